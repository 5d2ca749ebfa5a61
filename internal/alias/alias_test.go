package alias_test

import (
	"fmt"
	"testing"

	"polgo/internal/alias"
	"polgo/ir"
	"polgo/test/irtest"
)

const module = `
@g = global [4 x i32] zeroinitializer
@h = global i32 0
@other = alias i32, ptr @h
declare noalias ptr @malloc(i64)
declare void @unknown(ptr)
declare double @sqrt(double) nounwind
declare void @reader(ptr) nounwind willreturn memory(argmem: read)
declare void @oldReader(ptr) nounwind willreturn argmemonly readonly
declare void @allocator() nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @setsErrno() nounwind willreturn memory(errnomem: write)
declare void @mixed() nounwind memory(read, argmem: none)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare i32 @llvm.smax.i32(i32, i32)
declare void @llvm.assume(i1)

define void @f(ptr %%p, ptr %%q, ptr noalias %%only, i64 %%n, i32 %%x) {
  %%private = alloca [4 x i32]
  %%shared = alloca i32
  call void @unknown(ptr %%shared)
  %%heap = call ptr @malloc(i64 8)
  %%loaded = load ptr, ptr %%q
  %%either = select i1 true, ptr %%private, ptr %%only
  %%p2 = getelementptr i16, ptr %%p, i64 1
  %%p4 = getelementptr {i32, i32}, ptr %%p, i64 0, i32 1
  %%pn = getelementptr i32, ptr %%p, i64 %%n
  %s
  %s
  ret void
}
!0 = !{!"root"}
!1 = !{!"char", !0, i64 0}
!2 = !{!"int", !1, i64 0}
!3 = !{!"float", !1, i64 0}
!4 = !{!"pair", !2, i64 0, !2, i64 4}
!5 = !{!"other root"}
!6 = !{!"real", !5, i64 0}
!10 = !{!1, !1, i64 0}
!11 = !{!2, !2, i64 0}
!12 = !{!3, !3, i64 0}
!13 = !{!4, !2, i64 0}
!14 = !{!4, !2, i64 4}
!15 = !{!6, !6, i64 0}
`

func parse(t *testing.T, first, second string) (a, b *ir.Instr) {
	instrs := irtest.Functions(t, fmt.Sprintf(module, first, second))[0].Entry().Instrs
	return instrs[len(instrs)-3], instrs[len(instrs)-2]
}

func store(address string) string { return "store i32 0, ptr " + address }

func TestQuery(t *testing.T) {
	for _, c := range []struct {
		a, b string
		want alias.Result
	}{
		{store("%p"), store("%p"), alias.Must},
		{store("%p"), store("%p2"), alias.May},
		{store("%p"), store("%p4"), alias.No},
		{store("%p"), store("%pn"), alias.May},
		{store("%p"), store("%q"), alias.May},
		{store("%p"), store("@g"), alias.May},
		{store("@h"), store("@g"), alias.No},
		{store("@h"), store("@other"), alias.May},
		{store("@g"), store("getelementptr (i8, ptr @g, i64 4)"), alias.No},
		{store("%only"), store("%pn"), alias.No},
		{store("%only"), store("@g"), alias.No},
		{store("%only"), store("%either"), alias.May},
		{store("%heap"), store("%p"), alias.No},
		{store("%either"), store("%p"), alias.No},
		{store("%private"), store("%loaded"), alias.No},
		{store("%private"), store("%either"), alias.May},
		{store("%shared"), store("%loaded"), alias.May},
		{store("%private"), "call void @unknown(ptr %p)", alias.No},
		{store("%private"), "call void @unknown(ptr %either)", alias.May},
		{store("%shared"), "call void @unknown(ptr %p)", alias.May},
		{store("@h"), "call void @reader(ptr @g)", alias.No},
		{store("%p"), "call void @reader(ptr %p4)", alias.May},
		{store("%p"), "call void @setsErrno()", alias.May},
		{store("%p4"), "call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 4, i1 false)", alias.No},
		{store("%p4"), "call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 %n, i1 false)", alias.May},
		{store("@h"), "store atomic i32 0, ptr @g seq_cst, align 4", alias.May},
		{store("%p, !tbaa !11"), store("%q, !tbaa !12"), alias.No},
		{store("%p, !tbaa !11"), store("%q, !tbaa !10"), alias.May},
		{store("%p, !tbaa !11"), store("%q, !tbaa !14"), alias.May},
		{store("%p, !tbaa !13"), store("%q, !tbaa !14"), alias.No},
		{store("%p, !tbaa !11"), store("%q, !tbaa !15"), alias.May},
		{store("%p, !tbaa !11"), store("%q"), alias.May},
	} {
		a, b := parse(t, c.a, c.b)
		layout := a.Block.Func.Module.Layout
		if got, mirrored := alias.Query(layout, a, b), alias.Query(layout, b, a); got != c.want || mirrored != c.want {
			t.Errorf("%s; %s: got %v and %v, want %v", c.a, c.b, got, mirrored, c.want)
		}
	}
}

func TestEffects(t *testing.T) {
	const ordered = alias.Reads | alias.Writes | alias.Hidden
	for _, c := range []struct {
		text         string
		want         alias.Effect
		speculatable bool
	}{
		{"%v = add nsw i32 %x, 1", 0, true},
		{"%v = sdiv i32 %x, 3", 0, true},
		{"%v = sdiv i32 %x, -1", 0, false},
		{"%v = udiv i32 1, %x", 0, false},
		{"%v = call i32 @llvm.smax.i32(i32 %x, i32 0)", 0, true},
		{"call void @llvm.assume(i1 true)", 0, false},
		{"%v = load i32, ptr %p", alias.Reads, false},
		{"%v = load volatile i32, ptr %p", ordered, false},
		{"call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 4, i1 true)", ordered, false},
		{"call void @reader(ptr %p)", alias.Reads, false},
		{"call void @oldReader(ptr %p)", alias.Reads, false},
		{"call void @allocator()", alias.Reads | alias.Hidden, false},
		{"call void @mixed()", alias.Reads | alias.MayNotReturn, false},
		{"call void @setsErrno()", alias.WritesErrno, false},
		{"%v = call double @sqrt(double 2.0)", alias.WritesErrno, false},
		{"call void @unknown(ptr %p)", ordered | alias.MayNotReturn | alias.MayThrow, false},
		{`call void asm sideeffect "", ""() readnone`, ordered | alias.MayNotReturn | alias.MayThrow, false},
	} {
		i, _ := parse(t, c.text, store("%p"))
		if got, speculatable := alias.Effects(i), alias.Speculatable(i); got != c.want || speculatable != c.speculatable {
			t.Errorf("%s: effects %06b, speculatable %v; want %06b, %v", c.text, got, speculatable, c.want, c.speculatable)
		}
	}
}
