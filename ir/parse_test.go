package ir_test

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"
	"unicode/utf16"

	"polgo/ir"
)

const loopModule = `define i32 @sum(ptr noalias dereferenceable(8) align 4 %a, i32 %n) #0 {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i32 %i
  %x = load i32, ptr %p, align 4
  %next = add nuw nsw i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop

exit:
  ret i32 %x
}

define i32 @twice(ptr %a) #0 {
  %1 = call i32 @sum(ptr %a, i32 2) cold
  %2 = call i32 @llvm.smax.i32(i32 %1, i32 0)
  %3 = call i32 @sum(ptr %a, i32 %2)
  ret i32 %3
}

declare i32 @llvm.smax.i32(i32, i32)

attributes #0 = { nounwind memory(argmem: read) "target-cpu"="x86-64" }
`

// firstError reads a module and all its bodies.
func firstError(src string) error {
	m, err := ir.Parse("in.ll", []byte(src))
	if err != nil {
		return err
	}
	for _, g := range m.Definitions() {
		if _, err := m.Body(g); err != nil {
			return err
		}
	}
	return nil
}

// inFunction puts instructions on line 2 of a function.
func inFunction(instructions string) string {
	return "define void @f(i32 %a, ptr %p) {\n" + instructions + "\nret void\n}\n"
}

func TestSyntaxErrors(t *testing.T) {
	for src, want := range map[string]string{
		"hello":                            `1:1: expected a definition or a declaration, found "hello"`,
		"define void @f() {\n  ret void\n": "3:1: expected '}', found the end of the file",
		"define void @f() {\nret void\ndefine void @g()":        `3:1: expected '}', found "define"`,
		"define void @f() {\n}":                                 `2:1: expected an instruction, found "}"`,
		"@s = constant [1 x i8] c\"a":                           "1:25: expected a string, found a string that never ends",
		"declare void @f()\ndeclare void @f()":                  "2:14: @f is defined twice",
		"@g = global %T zeroinitializer":                        "1:13: undefined type %T",
		"%T = type { [2 x %T] }":                                "1:1: the type contains itself",
		"!0 = !{!1}":                                            "1:8: undefined metadata !1",
		`target datalayout = "e-p:x"`:                           `1:21: malformed data layout entry "p:x"`,
		inFunction("%x = add i32 %a, %y"):                       "2:18: undefined value %y",
		inFunction("br label %nowhere\nnext:"):                  "2:10: undefined label %nowhere",
		inFunction("br label %7\nnext:"):                        "2:10: undefined label %7",
		inFunction("call void @g()"):                            "2:11: undefined global @g",
		inFunction("store i32 0, ptr %p, !tbaa !4"):             "2:28: undefined metadata !4",
		inFunction("%x = add i64 %a, 1"):                        "2:14: %a has type i32, but is used as i64",
		inFunction("%x = add i64 %y, 1\n%y = add i32 1, 1"):     "2:14: %y has type i32, but is used as i64",
		inFunction("%x = fadd i32 %a, %a"):                      "2:6: the types do not fit fadd",
		inFunction("%x = zext i32 %a to i8"):                    "2:6: the types do not fit zext",
		inFunction("%x = add i32 %a, 1.5"):                      `2:18: expected a value of type i32, found "1.5"`,
		inFunction("%x = add i32 %a 1"):                         `2:17: expected ',', found "1"`,
		inFunction("%a = add i32 1, 1"):                         "2:1: %a is defined twice",
		inFunction("%0 = add i32 1, 1"):                         "2:1: %0 is out of order",
		inFunction("%x = store i32 0, ptr %p"):                  "2:1: an instruction without a result cannot have a name",
		inFunction("%x = load i32, ptr %p, align 3"):            "2:30: an alignment must be a power of two",
		inFunction("%x = getelementptr {}, ptr %p, i8 0, i8 0"): "2:6: the operands of getelementptr do not fit",
		inFunction("ret i32 0"):                                 "2:1: the types do not fit ret",
	} {
		var syntaxError *ir.SyntaxError
		if err := firstError(src); !errors.As(err, &syntaxError) || !strings.HasPrefix(err.Error(), "in.ll:"+want) {
			t.Errorf("%s\ngot %v\nwant %s", src, err, want)
		}
	}
}

func TestLaterSyntaxIsUnsupported(t *testing.T) {
	for _, instructions := range []string{
		"%x = frobnicate i32 %a, 3",
		"%x = add wraps i32 %a, 3",
		"call void @f(i32 0, ptr %p)\nprefetch ptr %p",
	} {
		src := inFunction(instructions)
		if err := firstError(src); !errors.Is(err, ir.ErrUnsupported) {
			t.Errorf("%s: got %v", instructions, err)
		}
		wantEqual(t, "output", write(t, parse(t, src), nil), src)
	}
}

func TestNestingLimit(t *testing.T) {
	nest := func(open, middle, closing string) string {
		return strings.Repeat(open, 100_000) + middle + strings.Repeat(closing, 100_000)
	}
	var structs, aliases strings.Builder
	for n := range 2 * ir.MaxNesting {
		fmt.Fprintf(&structs, "%%t%d = type { %%t%d, %%t%[2]d }\n", n, n+1)
		fmt.Fprintf(&aliases, "%%t%d = type void (%%t%d*, %%t%[2]d*)\n", n+1, n)
	}
	for name, src := range map[string]string{
		"type":     "@g = external global " + nest("[1 x ", "i8", "]"),
		"pointer":  "@g = external global " + nest("", "i8", "*"),
		"metadata": "!0 = " + nest("!{", "", "}"),
		"constant": inFunction("store ptr " + nest("bitcast (ptr ", "null", " to ptr)") + ", ptr %p"),
		"structs":  structs.String() + fmt.Sprintf("%%t%d = type {}", 2*ir.MaxNesting),
		"aliases":  "%t0 = type i8\n" + aliases.String(),
	} {
		if err := firstError(src); err == nil || !strings.Contains(err.Error(), "than the limit") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestFileSizeLimit(t *testing.T) {
	untouched := make([]byte, ir.MaxFileSize+1) // its pages take no memory
	if _, err := ir.Parse("in.ll", untouched); err == nil || !strings.Contains(err.Error(), "larger than the limit") {
		t.Errorf("got %v", err)
	}
}

func TestForeignFiles(t *testing.T) {
	for src, want := range map[string]string{
		"BC\xC0\xDE\x35\x14\x00\x00":           "LLVM bitcode, not LLVM IR text; run llvm-dis in.ll",
		"\x7FELF\x02\x01\x01\x00":              "an ELF object file",
		"\x1F\x8B\x08\x00\x00":                 "a binary file",
		"// hi\n#include <stdio.h>\n":          "C or C++ source, not LLVM IR text; run clang -O2 -S -emit-llvm in.ll",
		"int main(void) { return 0; }\n":       "C or C++ source",
		"fn main() {\n}\n":                     "Rust source",
		"program p\nimplicit none\nend\n":      "Fortran source",
		"\t.text\n\t.globl main\nmain:\n\tret": "assembly",
	} {
		if err := firstError(src); err == nil || !strings.HasPrefix(err.Error(), "in.ll:1:1: this is "+want) {
			t.Errorf("%q: got %v", src, err)
		}
	}
}

func TestEncodings(t *testing.T) {
	clean := "; größe\n" + loopModule
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	encode := func(order binary.AppendByteOrder, text string) string {
		var out []byte
		for _, unit := range utf16.Encode([]rune(text)) {
			out = order.AppendUint16(out, unit)
		}
		return string(out)
	}
	for name, test := range map[string]struct{ in, out string }{
		"BOM":              {"\uFEFF" + clean, clean},
		"CRLF":             {crlf, crlf},
		"UTF-16LE":         {encode(binary.LittleEndian, "\uFEFF"+crlf), crlf},
		"UTF-16BE":         {encode(binary.BigEndian, "\uFEFF"+clean), clean},
		"no final newline": {strings.TrimSpace(clean), strings.TrimSpace(clean)},
		"empty":            {"", ""},
	} {
		m := parse(t, test.in)
		wantEqual(t, name, write(t, m, allBodies(t, m)), test.out)
	}
}

func TestMixedPointersAreOpaque(t *testing.T) {
	m := parse(t, "define void @f(i8* %p) {\nstore ptr %p, i32* %p\nret void\n}")
	wantEqual(t, "TypedPointers", m.TypedPointers, false)
	wantText(t, rewrite(t, body(t, m, "f")), "store ptr %p, ptr %p")
}

func TestModuleQueries(t *testing.T) {
	m := parse(t, loopModule)
	sum, twice := m.Global("sum"), m.Global("twice")
	wantEqual(t, "sum may loop", m.MayLoop(sum), true)
	wantEqual(t, "twice may loop", m.MayLoop(twice), false)
	wantEqual(t, "references", len(m.References(twice)), 2)
	wantEqual(t, "first reference", m.References(twice)[0], sum)
	for name, want := range map[string]string{"memory": "argmem: read", "target-cpu": "x86-64"} {
		got, _ := sum.Attrs.Get(name)
		wantEqual(t, name, got, want)
	}
	for name, want := range map[string]string{"dereferenceable": "8", "align": "4"} {
		got, _ := body(t, m, "sum").Params[0].Attrs.Get(name)
		wantEqual(t, name, got, want)
	}

	f := body(t, m, "twice")
	call := instr(t, f, "%1")
	wantEqual(t, "callee", call.Callee(), sum)
	wantEqual(t, "arguments", len(call.CallArgs()), 2)
	wantEqual(t, "cold and nounwind", call.HasFnAttr("cold") && call.HasFnAttr("nounwind"), true)
	wantEqual(t, "nounwind at the call site", call.CallAttrs().Has("nounwind"), false)
	wantEqual(t, "intrinsic", call.Intrinsic()+instr(t, f, "%2").Intrinsic(), "llvm.smax")
	wantEqual(t, "text", call.String(), "%1 = call i32 @sum(ptr %a, i32 2) cold")
}

func TestGlobals(t *testing.T) {
	m := parse(t, readFile(t, "testdata/exotic.ll"))
	wantEqual(t, "triple", m.Triple, "powerpc-unknown-linux-gnu")
	wantEqual(t, "@0 is constant", m.Global("0").IsConstant, true)
	wantEqual(t, "type of @größe", m.Global("größe").ValueType, ir.IntType(128))
	wantEqual(t, "@local is thread-local", m.Global("local").ThreadLocal, true)
	wantEqual(t, "@maybe is defined", m.Global("maybe").Defined, false)
	wantEqual(t, "@other is interposable", m.Global("other").Interposable, true)
	wantEqual(t, "@shared is interposable", m.Global("shared").Interposable, false)
	wantEqual(t, "@jump has its address taken", body(t, m, "jump").AddressTaken(), true)
	wantEqual(t, "bundles", instr(t, body(t, m, "throwing"), "%r").HasBundles(), true)

	cast := instr(t, body(t, m, "assorted"), "%k").Args[0].(*ir.Const).Expr
	wantEqual(t, "base of the expression", cast.Args[0].(*ir.Const).Expr.Args[0], ir.Value(m.Global("0")))
	wrapped, _ := ir.IntValue(instr(t, body(t, m, "shared"), "%2").Args[1])
	wantEqual(t, "i32 4294967295", wrapped, -1)

	compare := instr(t, body(t, m, "vectors"), "%z")
	nan, _ := ir.FloatValue(compare.Args[1])
	wantEqual(t, "is NaN", math.IsNaN(nan), true)
	wantEqual(t, "-0.0 is 0.0", ir.Same(compare.Args[0], ir.Zero(ir.Double)), false)
}

func TestLayout(t *testing.T) {
	exotic, typed := parse(t, readFile(t, "testdata/exotic.ll")), parse(t, readFile(t, "testdata/typed.ll"))
	padded := ir.StructOf(ir.I8, ir.I64, ir.I16)
	for _, test := range []struct {
		m           *ir.Module
		t           *ir.Type
		size, store int64
		align       int
	}{
		{exotic, exotic.Global("far").ValueType, 12, 12, 4},
		{exotic, exotic.Global("far").Type(), 8, 8, 8},
		{typed, typed.Global("head").ValueType, 32, 32, 8},
		{typed, padded, 24, 24, 8},
		{parse(t, ""), padded, 16, 16, 4},
		{typed, ir.IntType(24), 4, 3, 4},
		{typed, ir.IntType(128), 16, 16, 8},
		{typed, ir.VectorOf(3, ir.Float), 16, 12, 16},
		{typed, ir.VectorOf(8, ir.I1), 1, 1, 1},
		{typed, ir.ArrayOf(5, ir.IntType(24)), 20, 20, 4},
	} {
		wantEqual(t, "size of "+test.t.String(), test.m.Layout.SizeOf(test.t), test.size)
		wantEqual(t, "store size of "+test.t.String(), test.m.Layout.StoreSize(test.t), test.store)
		wantEqual(t, "alignment of "+test.t.String(), test.m.Layout.AlignOf(test.t), test.align)
	}
	wantEqual(t, "field offset", typed.Layout.FieldOffset(padded, 2), 16)
	wantEqual(t, "big-endian", exotic.Layout.BigEndian, true)
	wantEqual(t, "pointer bits", [2]int{exotic.Layout.PointerBits(0), exotic.Layout.PointerBits(1)}, [2]int{32, 64})
	wantEqual(t, "index bits", exotic.Layout.IndexBits(1), 32)
}
