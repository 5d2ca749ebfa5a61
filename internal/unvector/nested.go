package unvector

import (
	"fmt"
	"slices"

	"polgo/internal/term"
)

// LLVM also unrolls small outer loops. The copies of an inner loop are compared whole: each
// becomes one term, in which its counter and its phis have names that depend only on its height.

// A summary stands for one run of an inner loop.
type summary struct {
	loop *loop
	term *term.Term
	body *frame // any iteration
}

// summarize runs an inner loop, if its preheader's block does.
func (f *frame) summarize(l *loop, when *term.Term) {
	if when.Is(0) || f.memory == nil {
		return
	}
	body := f.within(f.Algebra, l.has)
	body.memory = newMemory(newOverlaps(f.Algebra, nil), f.bound(l, "memory", term.Any, true))
	body.memory.ignoresPromises = true
	parts := []*term.Term{f.memory.epoch, f.events(f.memory.writes)}
	for _, phi := range l.inductions {
		for _, v := range lanesOf(phi) {
			body.values[v] = f.typed(f.Add(f.of(l.first(v)), f.Mul(l.stride(f, v), f.bound(l, "counter", positions, false))), phi.Type())
		}
	}
	carriers := l.lanewise()
	for n, c := range carriers {
		t := c.lanes[0].scalarType()
		body.values[c.lanes[0]] = f.typed(f.bound(l, fmt.Sprint(t, " phi ", n), valuesOf(t), true), t)
	}
	body.iterate(l)
	for _, c := range carriers {
		parts = append(parts, f.of(l.first(c.lanes[0])), body.of(l.next(c.lanes[0])))
	}
	parts = append(parts, body.taken(l.latch, l.exit), f.events(body.memory.writes), body.risks(), body.memory.fails)
	whole := place{f.Apply("loop", term.Any, parts...), anywhere}
	if len(body.memory.writes) > 0 {
		f.write(l.latch.Terminator(), whole, nil, when, whole.address)
	} else {
		f.touch(l.latch.Terminator(), whole, when)
	}
	if !body.memory.fails.Is(0) {
		f.memory.fails = f.Either(f.memory.fails, f.Both(when, f.IsZero(f.Apply("succeeds", term.Any, whole.address))))
	}
	f.summaries = append(f.summaries, summary{l, whole.address, body})
}

// bound returns the leaf that all loops of one height have for a purpose.
func (f *frame) bound(l *loop, name string, values term.Interval, data bool) *term.Term {
	name = fmt.Sprint(name, " at height ", l.height)
	if f.named[name] == nil {
		f.named[name] = f.NewLeaf(name, values, data)
	}
	return f.named[name]
}

// risks returns a term for all that the frame accesses and risks.
func (f *frame) risks() *term.Term {
	var all []*term.Term
	for _, where := range f.memory.places {
		all = append(all, f.Apply("access", term.Any, where.address, f.Const(where.size), f.memory.touched[where]))
	}
	for _, result := range f.memory.results {
		all = append(all, f.Apply("risk", term.Any, result, f.memory.risked[result]))
	}
	return f.Commute("risks", term.Any, len(all), all...)
}

// outcome returns the last value of a lane of an inner loop that the frame has run, or nil.
func (f *frame) outcome(l lane) *term.Term {
	at := slices.IndexFunc(f.summaries, func(s summary) bool { return s.loop.defines(l.Value) })
	if at < 0 {
		return nil
	}
	s := f.summaries[at]
	return f.typed(f.Apply("last", valuesOf(l.Type()), s.term, s.body.of(l)), l.Type())
}
