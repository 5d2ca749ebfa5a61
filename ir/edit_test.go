package ir_test

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"polgo/ir"
)

const debugModule = `define i32 @f(i32 %a) !dbg !3 {
  %x = add i32 %a, 1, !dbg !5
    #dbg_value(i32 %x, !4, !DIExpression(), !5)
  %y = add i32 %a, 2
    #dbg_value(!DIArgList(i32 %y, i32 %a), !4, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus), !5)
  ret i32 %a
}

!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C99, file: !2, emissionKind: FullDebug)
!2 = !DIFile(filename: "a b.c", directory: "/")
!3 = distinct !DISubprogram(name: "f", file: !2, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !1)
!4 = !DILocalVariable(name: "total", scope: !3)
!5 = !DILocation(line: 7, column: 9, scope: !3)
`

const editModule = `@same = alias void (ptr), ptr @leaf

define void @leaf(ptr noundef captures(none) %p) local_unnamed_addr #0 align 16 {
  ret void
}

define void @bystander(ptr captures(none) %p) #0 {
  call void @leaf(ptr captures(none) %p) #1 ; stays
  call void @same(ptr %p) nosync
  call void @bystander(ptr @leaf) #1
  ret void
}

attributes #0 = { nosync nounwind memory(none) }
attributes #1 = { nosync cold }
`

func TestReplaceAndErase(t *testing.T) {
	f := body(t, parse(t, loopModule), "sum")
	i, p := instr(t, f, "%i"), instr(t, f, "%p")
	wantEqual(t, "users of %i", len(i.Users()), 2)
	ir.ReplaceAllUses(p, f.Params[0])
	p.Erase()
	wantEqual(t, "users of %i after erasing", i.NumUses(), 1)
	wantEqual(t, "user of %a", f.Params[0].Users()[0], instr(t, f, "%x"))

	clone := instr(t, f, "%next").Clone()
	wantEqual(t, "users of %i after cloning", i.NumUses(), 1)
	clone.Flags &^= ir.PoisonFlags
	f.Blocks[2].InsertBefore(clone, f.Blocks[2].Terminator())
	wantEqual(t, "ID of the clone", clone.ID, f.NumInstrIDs()-1)
	wantText(t, rewrite(t, f), "%x = load i32, ptr %a,", "%next.1 = add i32 %i, 1")
}

func TestEdgesAndPhis(t *testing.T) {
	f := body(t, parse(t, loopModule), "sum")
	entry, loop, phi := f.Entry(), f.Blocks[1], instr(t, f, "%i")
	b := ir.NewBuilder(f)
	detour := f.NewBlock("9 lives")
	b.SetBlock(detour)
	b.Br(loop)
	entry.Terminator().SetBlock(0, detour)
	phi.AddIncoming(f.Params[1], detour)
	phi.RemoveIncoming(entry)
	wantEqual(t, "predecessors", slices.Equal(loop.Preds(), []*ir.Block{loop, detour}), true)
	wantText(t, rewrite(t, f), `%i = phi i32 [ %next, %loop ], [ %n, %"9 lives" ]`)

	entry.Terminator().SetBlock(0, loop)
	phi.AddIncoming(ir.Int(ir.I32, 5), entry)
	f.RemoveBlocks(detour)
	wantEqual(t, "incoming from a removed block", phi.Incoming(detour), nil)
	wantText(t, rewrite(t, f), "%i = phi i32 [ %next, %loop ], [ 5, %entry ]")
}

func TestDebugRecords(t *testing.T) {
	intrinsics := strings.NewReplacer(
		"#dbg_value(", "call void @llvm.dbg.value(metadata ", ", !4, ", ", metadata !4, metadata ", ", !5)", "), !dbg !5",
	).Replace(debugModule) + "declare void @llvm.dbg.value(metadata, metadata, metadata)\n"
	for clang, src := range map[string]string{"clang-22": debugModule, "clang-14": intrinsics} {
		t.Run(clang, func(t *testing.T) {
			f := body(t, parse(t, src), "f")
			x, y := instr(t, f, "%x"), instr(t, f, "%y")
			wantEqual(t, "instructions", len(f.Entry().Instrs), 3)
			wantEqual(t, "uses", x.NumUses(), 0)
			wantEqual(t, "position", x.Pos(), ir.Pos{File: "a b.c", Line: 7, Column: 9, Dir: "/"})
			wantEqual(t, "missing position", y.Pos(), ir.Pos{})
			wantEqual(t, "variable", ir.VariableName(x), "total")

			ir.ReplaceAllUses(x, f.Params[0])
			f.Entry().RemoveIf(func(i *ir.Instr) bool { return i.Op == ir.OpAdd })
			f.Entry().Terminator().Erase()
			b := ir.NewBuilder(f)
			b.SetBlock(f.Entry())
			b.Ret(f.Params[0])
			out := rewrite(t, f)
			wantText(t, out, "i32 %a, ", "!DIArgList(i32 undef, i32 %a)")
			wantText(t, canonical(t, clang, out), "!DIArgList(")
		})
	}
}

func TestNewMetadata(t *testing.T) {
	f := body(t, parse(t, debugModule), "f")
	option := ir.MDTuple(ir.MDString("width"), ir.MDValue(ir.Int(ir.I32, 4)), nil)
	instr(t, f, "%x").SetMeta("note", ir.MDSelfDistinct(option))
	scope := ir.MDNode("DILexicalBlock", true, ir.MDField{Name: "scope", Value: f.Meta("dbg")})
	instr(t, f, "%x").SetMeta("dbg", ir.MDNode("DILocation", false,
		ir.MDField{Name: "line", Value: ir.MDLiteral("3")}, ir.MDField{Name: "scope", Value: scope}))
	f.SetMeta("copy", ir.MDNode("DIFile", false, f.Meta("dbg").Field("file").Fields()...))
	width, _ := option.Operands()[1].Int()
	wantEqual(t, "width", width, 4)
	wantEqual(t, "flags", f.Meta("dbg").Field("spFlags").Text(), "DISPFlagDefinition | DISPFlagOptimized")
	out := rewrite(t, f)
	wantText(t, out, `!6 = !DIFile(filename: "a b.c", directory: "/")`, "!7 = !DILocation(line: 3, scope: !9)",
		"!8 = distinct !{!8, !10}", `!10 = !{!"width", i32 4, null}`)
	canonical(t, "clang-22", out)
}

func TestFunctionAttrs(t *testing.T) {
	m := parse(t, loopModule)
	f := body(t, m, "sum")
	f.RemoveAttr("memory")
	f.SetAttr("target-cpu", "znver3")
	wantEqual(t, "the module's copy has memory", m.Global("sum").Attrs.Has("memory"), true)
	wantText(t, rewrite(t, f), "i32 %n) #1 {", "@twice(ptr %a) #0 {", `attributes #1 = { nounwind "target-cpu"="znver3" }`)
}

func TestAttrEdit(t *testing.T) {
	m := parse(t, editModule)
	edit := ir.AttrEdit{Function: m.Global("leaf"), Drop: []string{"nosync", "memory"}, DropParams: []string{"captures"}}
	want := strings.NewReplacer(
		"noundef captures(none) %p) local_unnamed_addr #0", "noundef %p) local_unnamed_addr #2",
		"@leaf(ptr captures(none) %p) #1", "@leaf(ptr %p) #3",
		"@same(ptr %p) nosync", "@same(ptr %p)",
	).Replace(editModule) + "\nattributes #2 = { nounwind }\nattributes #3 = { cold }\n"
	wantEqual(t, "copied", write(t, m, nil, edit), want)
	wantEqual(t, "reprinted", write(t, m, allBodies(t, m), edit), strings.Replace(want, " ; stays", "", 1))

	typed := parse(t, readFile(t, "testdata/typed.ll"))
	out := write(t, typed, nil, ir.AttrEdit{Function: typed.Global("method"), DropParams: []string{"nocapture"}})
	wantText(t, out, "@method(%node* readonly %n)", "@method(%node* @head)")
}

// outline moves the body of f into a new function, and calls that.
func outline(f *ir.Function) {
	fnType := f.Global.ValueType
	worker := f.NewFunction("worker", fnType.Elem, fnType.Fields...)
	worker.Adopt(f.Blocks)
	var args []ir.Value
	for n, param := range f.Params {
		ir.ReplaceAllUses(param, worker.Params[n])
		args = append(args, param)
	}
	b := ir.NewBuilder(f)
	b.SetBlock(f.NewBlock(""))
	b.Call(f.Declare("GOMP_barrier", ir.FuncOf(ir.Void), "nounwind"))
	b.Ret(b.Call(worker.Global, args...))
}

func TestOutlining(t *testing.T) {
	m := parse(t, loopModule)
	functions := allBodies(t, m)
	for _, f := range functions {
		outline(f)
	}
	out := write(t, m, functions)
	wantText(t, out, "define internal i32 @worker(ptr %0, i32 %1) #1 {", "call i32 @worker.1(ptr %a)", `#1 = { "target-cpu"="x86-64" }`)
	wantEqual(t, "declarations", strings.Count(out, "declare void @GOMP_barrier() nounwind"), 1)
	slices.Reverse(functions)
	wantEqual(t, "output in another order", write(t, m, functions), out)
	canonical(t, "clang-22", out)
}

func TestCloningAcrossFunctions(t *testing.T) {
	m := parse(t, loopModule)
	f := body(t, m, "twice")
	clone := instr(t, body(t, m, "sum"), "%x").Clone()
	f.Entry().InsertBefore(clone, f.Entry().Terminator())
	if ir.Verify(f) == nil || m.Write(io.Discard, []*ir.Function{f}) == nil {
		t.Error("an operand from another function was accepted")
	}
	clone.SetArg(0, f.Params[0])
	wantText(t, rewrite(t, f), "%x = load i32, ptr %a, align 4\n  ret i32 %3")
}

func TestRenumberingATakenLabelFails(t *testing.T) {
	f := body(t, parse(t, readFile(t, "testdata/exotic.ll")), "jump")
	instr(t, f, "%1").Name = "target"
	if err := f.Module.Write(io.Discard, []*ir.Function{f}); err == nil || !strings.Contains(err.Error(), "blockaddress") {
		t.Errorf("got %v", err)
	}
}

func TestUseListOrdersAreDropped(t *testing.T) {
	m := parse(t, loopModule+"uselistorder ptr @sum, { 1, 0 }\n")
	wantEqual(t, "output", write(t, m, allBodies(t, m)), loopModule+"\n")
}

func TestSummaryIsDropped(t *testing.T) {
	m := parse(t, loopModule+"^0 = module: (path: \"\", hash: (0, 0, 0, 0, 0))\n^1 = blockcount: 3\n")
	wantEqual(t, "output", write(t, m, allBodies(t, m)), loopModule+"\n\n")
}

func TestLargeFunction(t *testing.T) {
	const blocks = 20_000
	var src strings.Builder
	src.WriteString("define void @f(i1 %c) {\n")
	for n := range blocks {
		fmt.Fprintf(&src, "b%d:\n%%v%[1]d = xor i1 %%c, true\nbr i1 %%v%[1]d, label %%b%d, label %%b%d\n", n, n+1, blocks)
	}
	fmt.Fprintf(&src, "b%d:\nret void\n}\n", blocks)
	f := body(t, parse(t, src.String()), "f")
	for _, user := range f.Params[0].Users() {
		ir.ReplaceAllUses(user, f.Params[0])
		user.Erase()
	}
	wantEqual(t, "branches", strings.Count(rewrite(t, f), "br i1 %c"), blocks)
}
