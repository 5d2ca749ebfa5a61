package unvector

import (
	"slices"

	"polgo/internal/term"
	"polgo/ir"
)

// The last iteration of a loop may do only a part of what the others do. An unrolled loop
// with a constant count may be left midway, and a folded tail is a vector under a mask. The
// proof takes that iteration for straight code after the loop.

// tailMasks returns the comparisons that may keep a vector loop's lanes within its count.
func (l *loop) tailMasks() (masks []*ir.Instr) {
	if l.exiting != l.latch || len(l.blocks) > 1 || !isVectorized(l.latch.Terminator()) {
		return nil
	}
	for _, i := range l.header.Instrs {
		if i.Op == ir.OpICmp && i.Pred == ir.ULE && i.Type().IsVector() && i.Args[0].Type().Scalar() == ir.I64 && !l.defines(i.Args[1]) {
			masks = append(masks, i)
		}
	}
	return masks
}

// masksOf returns those that the proof of a loop's iteration takes to be all true.
func (r *region) masksOf(l *loop) []*ir.Instr {
	if !r.isFolded {
		return nil
	}
	return l.tailMasks()
}

// leaveMidway returns the paths that do a loop's iterations before the last, and then its blocks.
func (p *proof) leaveMidway(l *loop, m *match, at *path, entry *frame, last *term.Term) (paths []*path) {
	width, cases := int64(m.width), []*term.Term{entry.Bool(true)}
	if masks := p.region.masksOf(l); masks != nil {
		cases = p.tailCases(l, m, at, entry, last, masks)
	} else if !entry.Sub(last, at.position).IsConst() {
		refuse("it is left midway")
	}
	blocks := append(slices.Clone(l.blocks[:slices.Index(l.blocks, l.exiting)+1]), l.exit)
	isFirst := entry.Equal(last, at.position, 64)
	for _, holds := range cases {
		first, later := *at, *at
		if first.algebra = at.algebra.Assume(holds, isFirst); first.algebra != nil {
			first.passed, first.epoch = entry, entry.NewLeaf("memory", term.Any, true)
			first.blocks, first.partial, first.idle = slices.Concat([]*ir.Block{l.preheader}, blocks), l, nil
			paths = append(paths, &first)
		}
		if later.algebra = at.algebra.Assume(holds, entry.Not(isFirst)); later.algebra != nil {
			after := p.leave(l, m, &later, entry, entry.Plus(last, -width))
			after.blocks, after.partial = slices.Concat([]*ir.Block{l.latch}, blocks), l
			paths = append(paths, after)
		}
	}
	return paths
}

// tailCases proves that masks are all true before the last iteration, and returns a
// condition for each number of lanes that are true in that.
func (p *proof) tailCases(l *loop, m *match, at *path, entry *frame, last *term.Term, masks []*ir.Instr) (cases []*term.Term) {
	u, width := entry.NewLeaf("advance", positions, false), int64(m.width)
	general := iterationAt(l, m, at, entry, entry.Add(at.position, u))
	var spare *term.Term // the iterations of the source after the one at last
	for _, mask := range masks {
		for _, v := range lanesOf(mask) {
			first, limit := entry.Sub(general.of(v.operand(mask.Args[0])), u), general.of(v.operand(mask.Args[1]))
			slack := entry.Sub(limit, entry.Add(first, entry.Sub(last, at.position)))
			if spare == nil {
				spare = slack
			}
			p.doubt(first, limit)
			if first.Mentions(u) || entry.Range(first).Lo < 0 || entry.Range(limit).Lo < 0 || !entry.Range(slack).Within(term.Interval{Lo: -width, Hi: width - 1}) {
				miscounted("a mask turns off more than its last lanes")
			}
		}
	}
	for n := entry.Range(spare).Lo; n <= entry.Range(spare).Hi; n++ {
		cases = append(cases, entry.Equal(spare, entry.Const(n), 64))
	}
	return cases
}

// resume prepares a frame for a path that starts with the last iteration of a loop.
func (p *proof) resume(f *frame, at *path) {
	l, straight := at.partial, f.opaque
	for _, phi := range l.header.Phis() {
		for _, v := range lanesOf(phi) {
			f.values[v] = f.Simplify(at.passed.of(lane{phi.Incoming(at.blocks[0]), v.at}))
		}
	}
	// What has been loaded for the loop is taken as loaded again, as in its other iterations.
	m := p.matches[l]
	f.redoes = func(v lane) bool {
		i, value := v.instr(), m.input.values[v]
		_, moves := f.step(v)
		return value != nil && value.Data && p.region.has(i.Block) && p.region.loopAround(i.Block) == nil &&
			(moves || isElementwise(i) || slices.Contains(m.hoisted, v))
	}
	f.opaque = func(v lane) *term.Term {
		if slices.Contains(m.hoisted, v) {
			return p.hoistedLoad(f, l, v)
		}
		return straight(v)
	}
}
