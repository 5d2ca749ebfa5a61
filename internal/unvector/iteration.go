package unvector

import (
	"cmp"
	"slices"

	"polgo/internal/term"
	"polgo/ir"
)

// A match is the proof that an iteration of one of the input's loops, at any position, does
// what some iterations of the guess do from there.
type match struct {
	width    int
	position *term.Term
	// An induction is its base plus its unit times the position.
	bases, units map[lane]*term.Term
	// tallies are the counters that have no such form, since they count whole vectors.
	tallies  []*ir.Instr
	carriers []carrier // for each phi that the guess carries
	// input has the loop's iteration, and guessed the last one of the guess.
	input, guessed *frame
	hoisted        []lane // the loads before the loop that count as its own
	// owed has the last writes of running totals, which the loop leaves to the code after it.
	owed []*write
}

// A help is what the proof of an iteration may take for granted, and is made good later.
type help struct {
	steady bool
	tests  []rangeTest
}

// maxPairings bounds the ways that are tried to pair the phis of two loops.
const maxPairings = 6

// match finds the proof for a loop that a path has reached.
func (p *proof) match(l *loop, at *path, entry *frame) *match {
	algebra := p.factsAt(l)
	widths := l.widths(p.outside.within(algebra, p.region.has))
	if l == p.guess.source {
		widths = []int{p.guess.width}
	}
	helps := []help{{}, {steady: true}}
	if tests := p.failedTests(algebra); l.vector && len(tests) > 0 && !p.assumesApart {
		helps = append(helps, help{tests: tests}, help{true, tests})
	}
	var first error
	for _, width := range widths {
		if len(widths) > 1 && !p.keepsPace(l, width) {
			continue
		}
		for _, carriers := range p.pairings(l, at, entry) {
			for _, help := range helps {
				m := &match{width: width, position: algebra.NewLeaf("position", positions, false), carriers: carriers}
				err := attempt(func() { p.proveIteration(m, l, algebra, at, entry, help) })
				if err == nil {
					return m
				}
				first = cmp.Or(first, err)
			}
		}
	}
	if first == nil {
		refuse("its versions differ in their steps, or in the values that they carry")
	}
	panic(refusal{first})
}

// keepsPace is a quick test of a width: the loop's first store must move as one of the guess does.
func (p *proof) keepsPace(l *loop, width int) bool {
	position := p.algebra.NewLeaf("position", positions, false)
	pace := func(l *loop, store *ir.Instr) int64 {
		f := p.outside.within(p.algebra, func(b *ir.Block) bool { return p.region.has(b) || p.guess.has(b) || b == p.guess.preheader })
		for _, phi := range l.inductions {
			for _, v := range lanesOf(phi) {
				f.values[v] = f.typed(f.Mul(l.stride(f, v), position), phi.Type())
			}
		}
		return f.scalar(writtenPointer(store)).Coeff(position)
	}
	stores := l.stores()
	if len(stores) == 0 {
		return true
	}
	own := pace(l, stores[0])
	return own == 0 || slices.ContainsFunc(p.guess.stores(), func(store *ir.Instr) bool {
		its := pace(p.guess.loop, store)
		return its == 0 || its*int64(width) == own
	})
}

// factsAt returns the algebra that knows the branches which lead to a loop, such as a test for overlap.
func (p *proof) factsAt(l *loop) *term.Algebra {
	var facts []*term.Term
	f := p.outside.seenFrom(p.region)
	f.inherit = f.overlapTest
	for b := l.preheader; b != p.region.head; b = p.dom.Idom(b) {
		if from := p.soleEntry(b); from != nil && p.region.loopAround(from) == nil {
			facts = append(facts, f.taken(from, b))
		}
	}
	return cmp.Or(p.algebra.Assume(facts...), p.algebra)
}

// pairings returns the ways in which a loop may hold what the guess carries, given the
// values with which a path enters it.
func (p *proof) pairings(l *loop, at *path, entry *frame) (found [][]carrier) {
	var extend func(chosen, left []carrier)
	extend = func(chosen, left []carrier) {
		n := len(chosen)
		if n == len(p.guess.carried) {
			found = append(found, chosen)
			return
		}
		for pick, c := range left {
			t := p.guess.carried[n].Type()
			if len(found) < maxPairings && c.lanes[0].scalarType() == t && entry.Same(c.value(entry, l.first), at.carried[n], entry.width(t)) {
				extend(append(slices.Clip(chosen), c), slices.Delete(slices.Clone(left), pick, pick+1))
			}
		}
	}
	if lanewise := l.lanewise(); len(lanewise) == len(p.guess.carried) {
		extend(nil, lanewise)
	} else {
		extend(nil, l.vectorwise())
	}
	return found
}

func (p *proof) proveIteration(m *match, l *loop, algebra *term.Algebra, at *path, entry *frame, help help) {
	var steps *steadiness
	if help.steady {
		steps, algebra = p.assumeSteady(algebra, m)
	}
	input := p.outside.within(algebra, p.region.has)
	m.input, m.bases, m.units, input.steady = input, map[lane]*term.Term{}, map[lane]*term.Term{}, steps
	input.memory = newMemory(newOverlaps(algebra, l.blocks), algebra.NewLeaf("memory", term.Any, true))
	input.memory.tests, input.memory.defersGaps = func() []rangeTest { return help.tests }, true
	input.memory.assumes = p.assumesApart && l.vector
	input.opaque = func(v lane) *term.Term {
		value := p.hoistedLoad(input, l, v)
		if value != nil {
			m.hoisted = append(m.hoisted, v)
		}
		return value
	}
	// The bases must hold on other paths too, so this one's facts are left out.
	plain := p.replay(at, p.algebra, nil)
	for _, phi := range l.inductions {
		for _, v := range lanesOf(phi) {
			unit := algebra.Divide(l.stride(input, v), int64(m.width))
			if unit == nil && l.onlyCounts(phi) && !phi.Type().IsVector() {
				m.tallies, input.values[v] = append(m.tallies, phi), algebra.NewLeaf("tally", valuesOf(phi.Type()), false)
				continue
			} else if unit == nil {
				refuse("its versions take different steps")
			}
			m.units[v], m.bases[v] = unit, algebra.Sub(algebra.Simplify(plain.of(l.first(v))), algebra.Mul(unit, at.position))
			input.values[v] = input.typed(algebra.Add(m.bases[v], algebra.Mul(unit, m.position)), phi.Type())
		}
	}
	carried := make([]*term.Term, len(m.carriers))
	for n, c := range m.carriers {
		carried[n] = c.value(input, func(phi lane) lane { return phi })
	}
	for _, mask := range p.region.masksOf(l) {
		for _, v := range lanesOf(mask) {
			input.values[v] = algebra.Bool(true)
		}
	}
	input.iterate(l)
	var want []*term.Term
	for _, c := range m.carriers {
		want = append(want, c.value(input, l.next))
	}

	effects, later := input.memory.mirror(), p.laterStores(l, input)
	for n := range m.width {
		m.guessed, carried = p.runGuess(algebra, effects, input.steady, algebra.Plus(m.position, int64(n)), carried)
	}
	p.mayOverlap = p.mayOverlap || l.vector && effects.hasDoubt
	for n, value := range carried {
		if !algebra.Same(value, want[n], input.width(p.guess.carried[n].Type())) {
			refuseDifference(input.memory, effects, "its versions update a variable differently")
		}
	}
	if !p.assumesApart { // the check would miss what is withdrawn
		m.owed = effects.withdraw(later)
	}
	p.compare(input.memory, effects)
	p.steps, p.usesTests = append(p.steps, input.steady.used()...), p.usesTests || help.tests != nil
}

// laterStores returns the fixed places that are written just after a loop, and not accessed in it.
func (p *proof) laterStores(l *loop, input *frame) (places []place) {
	for _, i := range l.exit.Instrs {
		if a, ok := accessOf(i); ok && a.stored != nil && !hasVector(i) && !p.region.has(blockOf(a.pointer)) && blockOf(a.pointer) != l.exit {
			if where := input.placeOf(a, 0); input.memory.touched[where] == nil {
				input.memory.first[where], places = i, append(places, where)
			}
		}
	}
	return places
}

// withdraw takes out the writes to those of some places that nothing else can see.
func (m *memory) withdraw(places []place) (writes []*write) {
	for _, w := range slices.Clone(m.writes) {
		if slices.Contains(places, w.place) && w.when.Is(1) && !slices.ContainsFunc(m.agents[w.place], func(i *ir.Instr) bool { return i.Op != ir.OpStore }) &&
			!slices.ContainsFunc(m.places, func(other place) bool { return other != w.place && !m.apart(other, w.place) }) {
			writes = append(writes, w)
			m.writes = slices.DeleteFunc(m.writes, func(other *write) bool { return other == w })
			m.places = slices.DeleteFunc(m.places, func(other place) bool { return other == w.place })
			delete(m.agents, w.place)
		}
	}
	return writes
}

// hoistedLoad takes a load before a loop for one at the top of each iteration, if
// nothing that runs meanwhile can write its place.
func (p *proof) hoistedLoad(f *frame, l *loop, v lane) *term.Term {
	a, ok := accessOf(v.instr())
	if !ok || a.mask != nil || p.region.loopAround(a.Block) != nil {
		return nil
	}
	where := f.placeOf(a, v.at)
	if where.address.Data {
		return nil
	}
	for _, b := range p.region.blocks {
		for n, i := range b.Instrs {
			meanwhile := p.dom.Dominates(a.Block, b) && p.rank[b.ID] <= p.rank[l.latch.ID] && (b != a.Block || n > a.Index())
			if meanwhile && isWrite(i) && !f.memory.arePromisedApart(a.Instr, i) {
				return nil
			}
		}
	}
	f.touch(a.Instr, where, f.Bool(true))
	return f.load(where, a.elem(), nil)
}

// runGuess runs the iteration of the guess at a position, and returns what it carries on.
func (p *proof) runGuess(algebra *term.Algebra, effects *memory, steady *steadiness, position *term.Term, carried []*term.Term) (*frame, []*term.Term) {
	f := p.prologue.within(algebra, p.guess.has)
	f.memory, f.steady = effects, steady
	for n, phi := range p.guess.inductions {
		first := f.of(p.guess.first(lane{phi, 0}))
		f.values[lane{phi, 0}] = f.typed(f.Add(first, f.Mul(f.Simplify(p.units[n]), position)), phi.Type())
	}
	for n, value := range carried {
		f.values[lane{p.guess.carried[n], 0}] = value
	}
	f.iterate(p.guess.loop)
	nexts := make([]*term.Term, len(carried))
	for n := range carried {
		nexts[n] = f.of(p.guess.next(lane{p.guess.carried[n], 0}))
	}
	return f, nexts
}

// compare demands that the guess write what the input does, and run no risk of its own.
func (p *proof) compare(input, guessed *memory) {
	events := map[*term.Term]bool{}
	for _, w := range guessed.writes {
		events[w.event] = true
	}
	for _, w := range input.writes {
		if !events[w.event] {
			refuseDifference(input, guessed, "its versions write different values")
		}
	}
	if len(input.writes) != len(guessed.writes) {
		refuse("its versions write different elements")
	} else if !input.covers(guessed) {
		refuse("only the scalar version has an access, or an operation that may trap")
	} else if !input.algebra.Implies(input.fails, guessed.fails) {
		refuse("the scalar version lacks a check")
	}
	p.separate(guessed)
	for where, agents := range guessed.agents {
		for _, i := range agents {
			if !slices.ContainsFunc(input.agents[where], func(own *ir.Instr) bool { return own.Meta("tbaa") == i.Meta("tbaa") }) {
				p.untyped[i] = true
			}
		}
	}
}
