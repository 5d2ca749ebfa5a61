package unvector

import (
	"cmp"
	"errors"
	"slices"
	"sync"

	"polgo/internal/term"
	"polgo/ir"
)

// A proof follows all paths through a region with the guess in step.
type proof struct {
	*search
	region       *region
	outside      *surroundings
	algebra      *term.Algebra
	guess        *guess
	assumed      int
	assumesApart bool
	checks       []ir.Value // booleans of the prologue that the assumptions make false
	findings
}

// findings are what a proof gathers under one set of assumptions.
type findings struct {
	doubted, distances []*term.Term

	prologue *frame       // of the guess
	units    []*term.Term // of its inductions
	matches  map[*loop]*match
	finished []*path
	// exactBits is the width in which positions are known: a pointer tells fewer bits.
	exactBits   int
	steps       []steadyStep
	separations separations
	mayOverlap  bool               // a vector loop has failed, and some of its accesses may meet
	usesTests   bool               // for overlap, since a loop lacks alias scopes
	untyped     map[*ir.Instr]bool // the accesses of the guess whose types the input does not promise
}

// A path leads from the region's head to some block. Up to its last loop, the input has done
// the iterations of the guess before position.
type path struct {
	algebra  *term.Algebra
	position *term.Term
	carried  []*term.Term
	guessed  *frame // the last of those iterations, if any
	passed   *frame // the input's values up to there
	epoch    *term.Term
	// idle is the same path if it has also done an iteration without effects, as it may have.
	idle *path
	owed []*write // by the guess, which the input has yet to do
	// blocks has come since. The first is the one that was left: the head, or a latch.
	blocks []*ir.Block
	// partial is the loop whose last iteration they start with, if any.
	partial *loop
}

const maxPaths = 2000

// prove returns the number of iterations, with as few assumptions as it can.
func (p *proof) prove() (count *term.Term) {
	for {
		p.findings, p.region.tail = findings{matches: map[*loop]*match{}, exactBits: 64, untyped: map[*ir.Instr]bool{}}, 0
		p.separations.steps = map[*ir.Instr]int64{}
		err := attempt(func() {
			p.followPaths()
			count = p.count()
		})
		if err == nil {
			return count
		}
		more := p.moreAssumptions()
		if _, mendable := err.(miscount); !mendable || len(more) == 0 {
			if p.assumesApart || !p.mayOverlap {
				panic(refusal{err})
			}
			p.assumesApart, more = true, nil
		}
		for _, a := range more {
			p.assume(a)
		}
	}
}

func miscounted(why string) { panic(refusal{miscount{errors.New(why)}}) }

// start runs the prologue of the guess.
func (p *proof) start() *path {
	g := p.guess
	first := &path{
		algebra: p.algebra, position: p.algebra.Const(0), passed: p.outside.frame,
		epoch: p.algebra.NewLeaf("memory", term.Any, true), blocks: []*ir.Block{p.region.head},
	}
	p.prologue = p.outside.within(p.algebra, func(b *ir.Block) bool { return b == g.preheader })
	p.prologue.memory = newMemory(newOverlaps(p.algebra, nil), first.epoch)
	p.prologue.perform(g.preheader.Instrs)
	for _, phi := range g.inductions {
		p.units = append(p.units, g.stride(p.prologue, lane{phi, 0}))
	}
	for _, phi := range g.carried {
		first.carried = append(first.carried, p.prologue.of(g.first(lane{phi, 0})))
	}
	return first
}

// followPaths goes breadth first by loops, so that each is first met at its simplest.
func (p *proof) followPaths() {
	followed := 0
	for round := []*path{p.start()}; len(round) > 0; {
		var later []*path
		for ; len(round) > 0; round = round[1:] {
			if followed++; followed > maxPaths {
				refuse("there are too many paths")
			}
			at := round[0]
			switch last := at.blocks[len(at.blocks)-1]; {
			case last == p.region.exit:
				p.finish(at)
			case loopWith(p.region.loops, last) != nil:
				later = append(later, p.passLoop(at, p.loops[last])...)
			case loopWith(p.region.nested, last) != nil:
				longer := *at
				longer.blocks = slices.Concat(at.blocks, p.loops[last].blocks[1:], []*ir.Block{p.loops[last].exit})
				round = append(round, &longer)
			default:
				round = append(round, p.branch(at, last)...)
			}
		}
		round = later
	}
}

// replay runs the straight code of a path, as far as the top of its last block or through
// some of that block's instructions.
func (p *proof) replay(at *path, algebra *term.Algebra, last []*ir.Instr) *frame {
	blocks := at.blocks[1:]
	if len(blocks) > 0 && loopWith(p.region.loops, blocks[len(blocks)-1]) != nil {
		blocks = blocks[:len(blocks)-1]
	}
	f := at.passed.within(algebra, func(b *ir.Block) bool { return slices.Contains(blocks, b) })
	f.inherit = f.overlapTest
	f.opaque = func(l lane) *term.Term {
		if phi := l.instr(); phi.Op == ir.OpPhi {
			return f.of(lane{phi.Incoming(at.blocks[slices.Index(blocks, phi.Block)]), l.at})
		}
		return nil
	}
	f.memory = newMemory(newOverlaps(algebra, blocks), at.epoch)
	if at.partial != nil {
		p.resume(f, at)
	}
	f.memory.assumes = p.assumesApart && slices.ContainsFunc(blocks, func(b *ir.Block) bool { return slices.ContainsFunc(b.Instrs, hasVector) })
	if p.usesTests {
		f.memory.tests = sync.OnceValue(func() []rangeTest { return p.failedTests(algebra) })
	}
	for n, b := range at.blocks[:len(at.blocks)-1] {
		if inner := loopWith(p.region.nested, b); inner != nil && b == inner.header {
			f.summarize(inner, f.Bool(true))
		} else if inner == nil && n > 0 {
			f.perform(b.Instrs)
		}
		for _, next := range b.Succs() {
			if p.region.loopAround(b) == nil && !slices.Contains(p.onward(b), next) {
				f.memory.fails = f.Either(f.memory.fails, f.taken(b, next))
			}
		}
	}
	f.perform(last)
	return f
}

// branch returns the paths that go on from a block.
func (p *proof) branch(at *path, b *ir.Block) (paths []*path) {
	targets := p.onward(b)
	var f *frame
	for n, next := range targets {
		if slices.Index(targets, next) < n {
			continue
		}
		longer := *at
		if len(targets) > 1 {
			if f == nil && b == p.region.head {
				f = p.replay(at, at.algebra, nil)
			} else if f == nil {
				f = p.replay(at, at.algebra, b.Instrs)
			}
			if longer.algebra = at.algebra.Assume(f.taken(b, next)); longer.algebra == nil {
				continue
			}
		}
		longer.blocks = append(slices.Clip(at.blocks), next)
		paths = append(paths, &longer)
	}
	return paths
}

// catchUp runs as many iterations of the guess as some straight code has accesses for.
func (p *proof) catchUp(at *path, input *frame) (*path, *memory) {
	ahead, effects := p.runStraight(at, input, 0)
	count := 0
	for ; count < maxWidth && len(input.memory.places) > 0; count++ {
		known := len(effects.places)
		p.advance(ahead, input, effects)
		added := effects.places[known:]
		if len(added) == 0 || slices.ContainsFunc(added, func(where place) bool { return input.memory.touched[where] == nil }) {
			break
		}
	}
	return p.runStraight(at, input, count)
}

// keepUp is catchUp, and demands the same effects. Where there are others, the position may be in doubt.
func (p *proof) keepUp(at *path, input *frame) *path {
	after, effects := p.catchUp(at, input)
	if err := attempt(func() { p.compare(input.memory, effects) }); err != nil {
		for _, where := range input.memory.places[:min(1, len(input.memory.places))] {
			p.doubt(where.address)
		}
		panic(refusal{miscount{err}})
	}
	after.owed, after.idle = nil, nil
	if idle, effects := p.runStraight(after, input, 1); len(effects.places) == 0 && len(effects.results) == 0 {
		after.idle = idle
	}
	return after
}

func (p *proof) runStraight(at *path, input *frame, iterations int) (*path, *memory) {
	after, effects := *at, input.memory.mirror()
	after.carried = slices.Clone(at.carried)
	for n, value := range at.carried {
		after.carried[n] = input.Simplify(value)
	}
	owing := &frame{Algebra: input.Algebra, world: input.world, memory: effects}
	for _, w := range at.owed {
		owing.write(w.by, place{input.Simplify(w.address), w.size}, w.kind, w.when, input.Simplify(w.value))
	}
	for range iterations {
		p.advance(&after, input, effects)
	}
	return &after, effects
}

func (p *proof) advance(at *path, input *frame, effects *memory) {
	at.guessed, at.carried = p.runGuess(input.Algebra, effects, nil, input.Simplify(at.position), at.carried)
	at.position = input.Plus(at.position, 1)
}

// passLoop proves that a path enters a loop in step, and returns the paths that leave it.
func (p *proof) passLoop(at *path, l *loop) (after []*path) {
	entry := p.replay(at, at.algebra, nil)
	at = p.keepUp(at, entry)
	if at.idle == nil || attempt(func() { after = p.enterLoop(at, l, entry) }) != nil {
		after = p.enterLoop(cmp.Or(at.idle, at), l, entry)
	}
	return after
}

func (p *proof) enterLoop(at *path, l *loop, entry *frame) []*path {
	m := p.matches[l]
	if m == nil {
		m = p.match(l, at, entry)
		p.matches[l] = m
	}
	for n, c := range m.carriers {
		if first := c.value(entry, l.first); !entry.Same(first, at.carried[n], entry.width(c.lanes[0].Type())) {
			refuse("a version does not start from the last one's results")
		}
	}
	for _, phi := range l.inductions {
		if l.onlyCounts(phi) {
			continue
		}
		for _, v := range lanesOf(phi) {
			want := entry.Add(m.bases[v], entry.Mul(m.units[v], at.position))
			if !proveSame(entry.Algebra, entry.of(l.first(v)), want, entry.width(phi.Type()), maxSplits) {
				p.doubt(entry.of(l.first(v)), want)
				miscounted("a version does not start where the last one ends")
			}
		}
	}
	last := p.lastPosition(l, m, at, entry)
	p.doubt(last)
	p.proveGaps(m, entry.Algebra, at.position, last)
	if l.exiting != l.latch || p.region.masksOf(l) != nil {
		return p.leaveMidway(l, m, at, entry, last)
	}
	return []*path{p.leave(l, m, at, entry, last)}
}

// leave returns the path after the iteration of a loop at some position.
func (p *proof) leave(l *loop, m *match, at *path, entry *frame, last *term.Term) *path {
	algebra := at.algebra.Given(m.position, last).Assume()
	if algebra == nil {
		refuse("it does not end")
	}
	after := &path{
		algebra: algebra, position: algebra.Plus(last, int64(m.width)), guessed: m.guessed, passed: iterationAt(l, m, at, entry, last),
		epoch: algebra.NewLeaf("memory", term.Any, true), blocks: []*ir.Block{l.latch, l.exit}, owed: m.owed,
	}
	for _, phi := range p.guess.carried {
		after.carried = append(after.carried, m.guessed.of(p.guess.next(lane{phi, 0})))
	}
	return after
}

// iterationAt returns the values of the iteration of a loop at a position. Those that
// follow from its counters are computed from what the path has started them with.
func iterationAt(l *loop, m *match, at *path, entry *frame, position *term.Term) *frame {
	f := entry.within(entry.Algebra, l.has)
	f.inherit = func(v lane) *term.Term {
		if unit := m.units[v]; unit != nil {
			return f.typed(f.Add(f.of(l.first(v)), f.Mul(unit, f.Sub(position, at.position))), v.Type())
		} else if value := m.input.of(v); value.Data || !isElementwise(v.instr()) {
			return value
		}
		return nil
	}
	return f
}

// finish ends a path at the region's exit.
func (p *proof) finish(at *path) {
	r := p.region
	if r.mayHaveTail {
		r.tail = p.tailLength(at)
	}
	input := p.replay(at, at.algebra, r.exit.Instrs[:r.tail])
	at = p.keepUp(at, input)
	if at.passed = input; at.idle != nil {
		at.idle.passed = input
	}
	p.finished = append(p.finished, at)
}

// tailLength returns how many instructions at the top of the exit it takes to finish the
// iterations that begin there.
func (p *proof) tailLength(at *path) (length int) {
	instrs := p.region.exit.Instrs
	instrs = instrs[:slices.IndexFunc(instrs, func(i *ir.Instr) bool { return !isSupported(i) || i.Op.IsTerminator() })]
	before, _ := p.catchUp(at, p.replay(at, at.algebra, nil))
	input := p.replay(at, at.algebra, instrs)
	after, effects := p.catchUp(at, input)
	isDone := after.position == before.position && len(at.owed) == 0
	if isDone && !slices.ContainsFunc(instrs, func(i *ir.Instr) bool { return reductionOf(i) != nil }) {
		return 0
	}
	for n, i := range instrs {
		written := slices.ContainsFunc(input.memory.writes, func(own *write) bool {
			return own.by == i && slices.ContainsFunc(effects.writes, func(w *write) bool { return w.event == own.event })
		})
		if written && !isDone {
			length = n + 1
		}
	}
	for _, value := range after.carried {
		length = max(length, 1+slices.IndexFunc(instrs, func(i *ir.Instr) bool {
			return i.Type() != ir.Void && slices.ContainsFunc(lanesOf(i), func(l lane) bool { return input.of(l) == value })
		}))
	}
	if length <= len(p.region.exit.Phis()) {
		return 0
	}
	return length
}

// maxSplits bounds the nested case distinctions in the proof of an equation.
const maxSplits = 3

// proveSame shows two integers equal, if need be for each outcome of a choice within them.
func proveSame(a *term.Algebra, x, y *term.Term, width, splits int) bool {
	if a.Same(x, y, width) {
		return true
	}
	var test *term.Term
	a.Simplify(a.Sub(x, y)).Has(func(t *term.Term) bool {
		test = a.Decision(t)
		return test != nil
	})
	if test == nil || splits == 0 {
		return false
	}
	return !slices.ContainsFunc([]*term.Algebra{a.Assume(test), a.Assume(a.Not(test))}, func(side *term.Algebra) bool {
		return side != nil && !proveSame(side, x, y, width, splits-1)
	})
}
