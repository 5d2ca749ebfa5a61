package canon

import (
	"slices"

	"polgo/internal/cfg"
	"polgo/ir"
)

// BoxesHint marks a loop that [CutIntoBoxes] has added.
const BoxesHint = "polgo.loop.boxes"

// CutIntoBoxes makes a thread's share of collapsed loops run in a few rounds: the rest of its
// first row, its whole rows, and the start of its last. Each is a box, for which plain loops
// can stand. The loop itself keeps its code.
//
// Unlike the passes, it is for the input's function as well as the trial copy, since the
// rounds are where new code is grafted. It gives both the same IDs.
func CutIntoBoxes(f *ir.Function) {
	if hasHiddenEdges(f) || !containsInstr(f, isDivision) {
		return
	}
	for _, l := range cfg.FindLoops(f, cfg.Dominators(f)).All() {
		if c := findCollapse(l); c != nil && isNotZero(c.start) && !HasHint(l.Parent, BoxesHint) {
			c.cutIntoBoxes()
			CutIntoBoxes(f)
			return
		}
	}
}

// HasHint reports whether a loop, which may be nil, has some metadata.
func HasHint(l *cfg.Loop, name string) bool {
	return l != nil && slices.ContainsFunc(l.Latches()[0].Terminator().Meta(loopID).Operands(), func(hint *ir.Metadata) bool {
		return len(hint.Operands()) > 0 && hint.Operands()[0].Str() == name
	})
}

func loopWithHint(name string) *ir.Metadata { return ir.MDSelfDistinct(ir.MDTuple(ir.MDString(name))) }

// sizes returns the lengths of the planes, rows and so on that the counter is divided by.
func (c *collapse) sizes() []ir.Value {
	sizes := []ir.Value{c.divisor}
	for parts := c.parts; ; {
		var finer []*ir.Instr
		for _, part := range parts {
			if !isQuotient(part) {
				finer = append(finer, divisionsOf(part, c.loop)...)
			}
		}
		if len(finer) == 0 {
			return sizes
		}
		sizes, parts = append(sizes, finer[0].Args[1]), withRemainders(finer)
	}
}

func (c *collapse) cutIntoBoxes() {
	sizes := c.sizes()
	top, bottom, exit := c.surround(c.loop.Preheader(), ".box")
	b, back := builderAtEnd(top, c.location()), c.loop.Latches()[0].Terminator()
	wide := func(v ir.Value) ir.Value { return b.IntCast(b.Freeze(v), ir.I64, true) }
	within := func(v ir.Value, least int64) ir.Value {
		return b.And(b.ICmp(ir.SGE, v, ir.Int(ir.I64, least)), b.ICmp(ir.SLT, v, ir.Int(ir.I64, 1<<62)))
	}
	start, bound := wide(c.counter.Incoming(top)), wide(c.bound)
	left := b.Sub(b.Add(bound, ir.Int(ir.I64, c.beyond)), start)
	isUsual := b.And(b.And(within(start, 0), within(bound, 0)), within(left, 1))
	for n, size := range sizes {
		sizes[n] = wide(size)
		isUsual = b.And(isUsual, within(sizes[n], 1))
	}
	for n, size := range sizes {
		sizes[n] = b.Select(isUsual, size, ir.Int(ir.I64, 1))
	}
	rest := b.Select(isUsual, b.Sub(left, boxLength(b, start, left, sizes)), ir.Zero(ir.I64))
	own := b.IntCast(b.Sub(bound, rest), c.bound.Type(), true)
	b.Br(c.loop.Header)

	test := back.Args[0].(*ir.Instr).Clone()
	test.Flags = 0
	test.SetArg(slices.Index(test.Args, c.bound), own)
	back.SetArg(0, builderBefore(back).Insert(test))
	b.SetBlock(bottom)
	b.CondBr(b.ICmp(ir.EQ, rest, ir.Zero(ir.I64)), exit, top).SetMeta(loopID, loopWithHint(BoxesHint))
}

// boxLength returns how many of the values that are left, from start on, make the largest box.
func boxLength(b *ir.Builder, start, left ir.Value, sizes []ir.Value) ir.Value {
	inWhole := func(unit ir.Value) ir.Value { return b.Sub(left, b.Binary(ir.OpURem, left, unit, 0)) }
	length := inWhole(sizes[0])
	for n, size := range sizes {
		finer := left
		if n+1 < len(sizes) {
			finer = inWhole(sizes[n+1])
		}
		passed := b.Binary(ir.OpURem, start, size, 0)
		room := b.Sub(size, passed)
		isPartial := b.Or(b.ICmp(ir.NE, passed, ir.Zero(ir.I64)), b.ICmp(ir.ULT, left, size))
		length = b.Select(isPartial, b.Select(b.ICmp(ir.ULT, room, finer), room, finer), length)
	}
	return length
}
