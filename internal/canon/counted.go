package canon

import (
	"slices"

	"polgo/internal/cfg"
	"polgo/ir"
)

// A countedLoop runs its counter by ones from start up to, but not including, bound + beyond,
// provided that those are not negative, and in that order.
type countedLoop struct {
	loop         *cfg.Loop
	counter      *ir.Instr
	start, bound ir.Value
	beyond       int64
}

// asCounted recognizes such a loop, if its one exit is a test at the bottom.
func asCounted(l *cfg.Loop) (c countedLoop, ok bool) {
	if l.Preheader() == nil || jumpTarget(l.Preheader()) == nil || len(l.Latches()) != 1 || len(l.Exits()) != 1 || l.Exits()[0].From != l.Latches()[0] {
		return c, false
	}
	back := l.Latches()[0].Terminator()
	if !isConditional(back) || definedBy(back.Args[0], ir.OpICmp) == nil {
		return c, false
	}
	test := back.Args[0].(*ir.Instr)
	tested, bound, pred := test.Args[0], test.Args[1], test.Pred
	if inLoop(bound, l) {
		tested, bound, pred = bound, tested, pred.Swapped()
	}
	if back.Blocks[0] != l.Header {
		pred = pred.Inverse()
	}
	if narrowed := definedBy(tested, ir.OpTrunc); narrowed != nil {
		tested = narrowed.Args[0]
	}
	c = countedLoop{loop: l, bound: bound}
	switch {
	case inLoop(bound, l) || bound.Type() != ir.I32 && bound.Type() != ir.I64:
		return c, false
	case pred == ir.SLE || pred == ir.ULE:
		c.beyond = 1
	case pred != ir.NE && pred != ir.SLT && pred != ir.ULT:
		return c, false
	}
	for _, phi := range l.Header.Phis() {
		next := definedBy(phi.Incoming(l.Latches()[0]), ir.OpAdd)
		if next == nil || phi.Type().Bits > 64 || !slices.EqualFunc(next.Args, []ir.Value{phi, ir.Int(phi.Type(), 1)}, ir.Same) || tested != phi && tested != next {
			continue
		}
		if tested == phi {
			c.beyond++
		}
		c.counter, c.start = phi, phi.Incoming(l.Preheader())
		return c, true
	}
	return c, false
}

func (c countedLoop) location() *ir.Metadata { return c.loop.Latches()[0].Terminator().Meta("dbg") }

// surround starts a loop around c's, which entry then leads to. It passes the header's phis on
// from one run to the next. The caller must end top, which goes on to the header, and bottom,
// which goes back to top or on to exit.
func (c countedLoop) surround(entry *ir.Block, suffix string) (top, bottom, exit *ir.Block) {
	header, latch := c.loop.Header, c.loop.Latches()[0]
	top, bottom = header.Func.NewBlock(header.Label()+suffix), header.Func.NewBlock(header.Label()+suffix+".end")
	entry.Terminator().SetBlock(0, top)
	for _, phi := range header.Phis() {
		carried := builderAtEnd(top, nil).Phi(phi.Type())
		carried.Name = phi.Name
		carried.AddIncoming(phi.Incoming(entry), entry)
		carried.AddIncoming(phi.Incoming(latch), bottom)
		phi.RemoveIncoming(entry)
		phi.AddIncoming(carried, top)
	}
	back := latch.Terminator()
	out := 1 - slices.Index(back.Blocks, header)
	exit = back.Blocks[out]
	exit.RenameIncoming(latch, bottom)
	back.SetBlock(out, bottom)
	return top, bottom, exit
}
