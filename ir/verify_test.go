package ir_test

import (
	"strings"
	"testing"

	"polgo/ir"
)

func wantFault(t *testing.T, f *ir.Function, want string) {
	t.Helper()
	if err := ir.Verify(f); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %q", err, want)
	}
}

func TestVerifyFindsBadEdits(t *testing.T) {
	m := parse(t, loopModule)
	for want, damage := range map[string]func(*ir.Function){
		"does not end in a terminator":  func(f *ir.Function) { f.Blocks[2].Terminator().Erase() },
		"is not last":                   func(f *ir.Function) { f.Blocks[2].Append(f.Blocks[2].Terminator().Clone()) },
		"not at the start":              func(f *ir.Function) { f.Blocks[1].InsertBefore(instr(t, f, "%i"), instr(t, f, "%x")) },
		"entry block has predecessors":  func(f *ir.Function) { f.Blocks[1].Terminator().SetBlock(0, f.Entry()) },
		"predecessors are [entry loop]": func(f *ir.Function) { instr(t, f, "%i").RemoveIncoming(f.Entry()) },
		"is erased":                     func(f *ir.Function) { instr(t, f, "%p").Erase() },
		"types do not fit":              func(f *ir.Function) { instr(t, f, "%next").SetArg(1, ir.Int(ir.I64, 1)) },
		"does not dominate":             func(f *ir.Function) { instr(t, f, "%p").SetArg(1, instr(t, f, "%next")) },
		"a flag":                        func(f *ir.Function) { instr(t, f, "%next").Flags |= ir.Exact },
		"use list":                      func(f *ir.Function) { instr(t, f, "%next").Args[0] = f.Params[1] },
		"not the blocks":                func(f *ir.Function) { f.Blocks[1].Terminator().Blocks[0] = f.Blocks[1] },
		"invalid IR in @added":          func(f *ir.Function) { f.NewFunction("added", ir.Void).NewBlock("") },
	} {
		f := body(t, m, "sum")
		damage(f)
		wantFault(t, f, want)
	}
}

func TestVerifyFindsBadInput(t *testing.T) {
	for instructions, want := range map[string]string{
		"br i1 true, label %l, label %j\nl: %x = add i32 1, 1\nbr label %j\nj: %y = add i32 %x, 1":         "does not dominate",
		"br i1 true, label %l, label %j\nl: %x = add i32 1, 1\nbr label %j\nj: phi i32 [%x, %0], [%x, %l]": "does not dominate",
		"%x = invoke i32 %p() to label %j unwind label %l\nl: br label %j\nj: %y = add i32 %x, 1":          "does not dominate",
		"br i1 true, label %j, label %j\nj: phi i32 [1, %0], [2, %0]":                                      "different values",
	} {
		wantFault(t, body(t, parse(t, inFunction(instructions)), "f"), want)
	}
}
