package scev_test

import (
	"slices"
	"testing"

	"polgo/internal/cfg"
	"polgo/internal/scev"
	"polgo/ir"
	"polgo/test/irtest"
)

// plainScope is all the loops of a function, with nothing assumed.
type plainScope struct{ forest *cfg.Forest }

func (s plainScope) Contains(b *ir.Block) bool { return s.forest.Of(b) != nil }

func (s plainScope) Loops(b *ir.Block) (loops []*cfg.Loop) {
	if b == nil {
		return nil
	}
	for loop := s.forest.Of(b); loop != nil; loop = loop.Parent {
		loops = slices.Insert(loops, 0, loop)
	}
	return loops
}

func (plainScope) Opaque(*ir.Instr) bool                        { return false }
func (plainScope) Live(_, _ *ir.Block) bool                     { return true }
func (plainScope) Resolve(v ir.Value) ir.Value                  { return v }
func (plainScope) MayHoist(*ir.Instr, []*ir.Instr) bool         { return true }
func (plainScope) Fork(*ir.Block) (_ *ir.Block, _ [2]*ir.Block) { return }
func (plainScope) DescribesRow(*ir.Instr) bool                  { return false }
func (plainScope) StillHolds(*ir.Instr) bool                    { return false }

// inLoops analyses some code as the body of
//
//	for (i = 0; i < n; i++) for (j = 0; j < m; j++)
//
// It may begin with phis, whose edges come from %outer and %inner.
func inLoops(t *testing.T, body string) (*ir.Function, *scev.Analysis) {
	t.Helper()
	f := irtest.Functions(t, `
declare i32 @llvm.smin.i32(i32, i32)
declare i32 @llvm.smax.i32(i32, i32)
declare i32 @llvm.umin.i32(i32, i32)
declare i32 @llvm.umax.i32(i32, i32)
define void @f(i32 %n, i32 %m, ptr %a) {
entry:
  br label %outer
outer:
  %i = phi i32 [ 0, %entry ], [ %i.next, %latch ]
  br label %inner
inner:
  %j = phi i32 [ 0, %outer ], [ %j.next, %inner ]
`+body+`
  %j.next = add nuw nsw i32 %j, 1
  %j.more = icmp slt i32 %j.next, %m
  br i1 %j.more, label %inner, label %latch
latch:
  %i.next = add nuw nsw i32 %i, 1
  %i.more = icmp slt i32 %i.next, %n
  br i1 %i.more, label %outer, label %exit
exit:
  ret void
}`)[0]
	if err := ir.Verify(f); err != nil {
		t.Fatal(err)
	}
	return f, scev.New(plainScope{cfg.FindLoops(f, cfg.Dominators(f))}, f.Module.Layout)
}
