package unvector

import (
	"slices"

	"polgo/internal/alias"
	"polgo/internal/term"
	"polgo/ir"
)

// A guess is a scalar loop that may be the source's. It stands in blocks that nothing leads
// to, and has no test yet.
type guess struct {
	*loop
	source *loop
	width  int // of the source
}

// A slicer makes a guess from the first of the iterations that a loop does at once.
type slicer struct {
	*surroundings
	region *region
	source *loop
	width  int
	// survey has an iteration of the source at some position, with loads that see no stores.
	survey   *frame
	position *term.Term

	needed map[lane]bool
	// standIns gives each block the first from there on that the guess has.
	standIns map[*ir.Block]*ir.Block
	kept     map[*ir.Block]bool // the blocks whose branches stay
	nexts    map[lane]lane      // for the phis that stay

	before   map[*ir.Block]*ir.Block // on a way to the source
	prologue *ir.Builder
	body     *ir.Builder
	blocks   []*ir.Block
	ends     map[*ir.Block]*ir.Block // where the copy of a block ends
	copies   map[lane]ir.Value
	starts   map[lane]ir.Value // values for the first iteration, in the prologue
}

func guessBody(r *region, outside *surroundings, source *loop, width int) *guess {
	s := &slicer{
		surroundings: outside, region: r, source: source, width: width, position: outside.NewLeaf("position", positions, false),
		needed: map[lane]bool{}, standIns: map[*ir.Block]*ir.Block{}, kept: map[*ir.Block]bool{}, nexts: map[lane]lane{},
		before: r.directPath(source), ends: map[*ir.Block]*ir.Block{}, copies: map[lane]ir.Value{}, starts: map[lane]ir.Value{},
	}
	for _, mask := range r.masksOf(source) {
		for _, l := range lanesOf(mask) {
			s.copies[l] = ir.Bool(true)
		}
	}
	s.survey = s.surveyAt(0)
	s.needCarried()
	s.needEffects()
	s.needResults()
	s.needBranches()
	if s.keepsVectors() {
		refuse("one iteration cannot be told from the others")
	}
	return &guess{s.emit(), source, width}
}

// keepsVectors reports whether the guess would do a vectorized loop's work lane by lane.
// The cost model would take that for the code to beat.
func (s *slicer) keepsVectors() bool {
	for l := range s.needed {
		if i := l.instr(); l.at > 0 && isElementwise(i) && s.needed[lane{i, 0}] {
			isWider := func(other *loop) bool { return other.lanes > s.source.lanes }
			return isVectorized(s.source.latch.Terminator()) && !slices.ContainsFunc(s.region.loops, isWider)
		}
	}
	return false
}

// unit returns how far an induction moves in one iteration of the source.
func (s *slicer) unit(phi lane) *term.Term {
	unit := s.Divide(s.source.stride(s.seenFrom(s.region), phi), int64(s.width))
	if unit == nil {
		refuse("its versions take different steps")
	}
	return unit
}

func (s *slicer) surveyAt(offset int64) *frame {
	f := s.within(s.Algebra, s.region.has)
	f.opaque = func(l lane) *term.Term {
		i := l.instr()
		if a, ok := accessOf(i); ok {
			return f.Apply("load", valuesOf(i.Type()), f.placeOf(a, l.at).address, s.unknown(lane{s.source.latch.Terminator(), 0}, true))
		} else if slices.Contains(s.source.inductions, i) && !s.source.onlyCounts(i) {
			return f.typed(f.Add(f.of(s.source.first(l)), f.Mul(s.unit(l), f.Plus(s.position, offset))), i.Type())
		} else if from := s.before[i.Block]; from != nil && i.Op == ir.OpPhi {
			return f.of(lane{i.Incoming(from), l.at})
		}
		return nil
	}
	return f
}

// need marks a lane, and what it is computed from.
func (s *slicer) need(l lane) {
	l = s.origin(l)
	i := l.instr()
	if !s.source.defines(l.Value) || s.needed[l] || s.copies[l] != nil {
		return
	}
	s.needed[l] = true
	a, isAccess := accessOf(i)
	switch {
	case i.Op == ir.OpPhi && i.Block == s.source.header:
		if !slices.Contains(s.source.inductions, i) && s.nexts[l] == (lane{}) {
			refuse("a vector that it carries is no scalar's")
		}
	case isAccess:
		pointer, _ := a.place(l.at)
		s.need(pointer)
		for _, v := range []ir.Value{a.stored, a.mask, a.rest} {
			if v != nil {
				s.need(lane{v, l.at})
			}
		}
	case hasVector(i) && !isElementwise(i) && i.Op != ir.OpPhi:
		refuse("an operation mixes its lanes")
	default:
		for _, v := range operandsOf(i) {
			s.need(l.operand(v))
		}
	}
}

// firstOf returns the share of the first iteration in things that each iteration has.
func firstOf[T any](all []T, width int) []T { return all[:(len(all)+width-1)/width] }

func (s *slicer) needEffects() {
	var stores, others []lane
	for i := range s.source.instrs {
		if a, ok := accessOf(i); ok && a.stored != nil {
			for at := range laneCount(a.stored.Type()) {
				stores = append(stores, lane{i, at})
			}
		} else if isWrite(i) {
			others = append(others, lane{i, 0})
		}
	}
	if s.width > 1 && (s.source.vector || len(stores)%s.width != 0) {
		stores = s.earliest(stores)
	} else {
		stores = firstOf(stores, s.width)
	}
	for _, l := range slices.Concat(stores, firstOf(others, s.width)) {
		s.need(l)
	}
}

// earliest keeps the stores to places that no store reaches an iteration sooner.
func (s *slicer) earliest(stores []lane) []lane {
	address := func(f *frame, l lane) *term.Term {
		a, _ := accessOf(l.instr())
		return f.placeOf(a, l.at).address
	}
	first, sooner := map[*term.Term]lane{}, s.surveyAt(-1)
	for _, l := range slices.Backward(stores) {
		first[address(s.survey, l)] = l
	}
	return slices.DeleteFunc(stores, func(l lane) bool {
		other, found := first[address(sooner, l)]
		return found && other != l
	})
}

func (s *slicer) needCarried() {
	carriers := s.source.lanewise()
	if s.width > 1 && (s.source.vector || len(s.source.vectorwise()) < len(carriers)) && !s.unrollsLanes() {
		carriers = s.source.vectorwise()
	}
	for _, c := range carriers {
		next, found := s.firstNext(c, carriers)
		if !found {
			refuse("a value that it carries is not known after one iteration")
		}
		s.nexts[c.lanes[0]] = next
	}
	for _, c := range carriers {
		s.need(c.lanes[0])
		s.need(s.nexts[c.lanes[0]])
	}
}

// unrollsLanes reports whether the source's lanes are different statements, and not iterations.
func (s *slicer) unrollsLanes() bool {
	return slices.ContainsFunc(s.source.vectorwise(), func(c carrier) bool {
		next := s.source.next(c.lanes[0]).instr()
		return c.op == nil && c.lanes[0].Type().IsVector() && next != nil && s.dependents(c.lanes[0].instr())[next]
	})
}

// dependents returns what is computed from some phis within an iteration.
func (s *slicer) dependents(phis ...*ir.Instr) map[*ir.Instr]bool {
	found := map[*ir.Instr]bool{}
	for work := slices.Clone(phis); len(work) > 0; work = work[1:] {
		for _, user := range work[0].Users() {
			if s.source.has(user.Block) && !found[user] && (user.Op != ir.OpPhi || user.Block != s.source.header) {
				found[user], work = true, append(work, user)
			}
		}
	}
	return found
}

// firstNext finds what a carried scalar is after the first iteration.
func (s *slicer) firstNext(c carrier, all []carrier) (next lane, found bool) {
	last := s.source.next(c.lanes[0])
	if copies := s.width / len(c.lanes); copies <= 1 {
		return last, true
	} else if c.op != nil {
		return s.sameStep(last, s.dependents(c.lanes[0].instr()), copies-1, copies)
	} else if next, found = s.sooner(last, s.width-1); found {
		return next, true
	}
	// A window that slides: this phi takes what another held.
	for _, other := range all {
		if before, ok := s.sooner(s.source.next(other.lanes[0]), 1); ok && s.origin(before) == s.origin(last) && other.lanes[0] != c.lanes[0] {
			return other.lanes[0], true
		}
	}
	return lane{}, false
}

// sooner finds the value that the code had some iterations before it computed l.
func (s *slicer) sooner(l lane, iterations int) (lane, bool) {
	if l = s.origin(l); !s.source.defines(l.Value) || iterations == 0 {
		return l, true
	}
	if recurrent := s.dependents(s.source.carried...); recurrent[l.instr()] {
		return s.sameStep(l, recurrent, iterations, s.width)
	}
	if want := s.surveyAt(int64(-iterations)).of(l); want != s.survey.of(l) {
		for i := range s.source.instrs {
			if i.Type().Scalar() != l.scalarType() || s.source.steps[i] && !s.source.steps[l.instr()] {
				continue
			}
			if at := slices.IndexFunc(lanesOf(i), func(other lane) bool { return s.survey.of(other) == want }); at >= 0 {
				return lane{i, at}, true
			}
		}
		return lane{}, false
	}
	return s.sameStep(l, nil, iterations, s.width)
}

// sameStep counts back from l through the like instructions of unrolled copies.
func (s *slicer) sameStep(l lane, among map[*ir.Instr]bool, back, copies int) (lane, bool) {
	var like []*ir.Instr
	last := l.instr()
	for i := range s.source.instrs {
		if last != nil && (among == nil || among[i]) && i.Op == last.Op && i.Type() == last.Type() && i.Callee() == last.Callee() && (i.Op != ir.OpPhi || i.Block != s.source.header) {
			like = append(like, i)
		}
	}
	at := slices.Index(like, last) - len(like)/copies*back
	if at < 0 || len(like)%copies != 0 {
		return lane{}, false
	}
	return lane{like[at], l.at}, true
}

// needResults keeps what the code after the loop may use.
func (s *slicer) needResults() {
	for i := range s.source.instrs {
		if !slices.ContainsFunc(i.Users(), func(user *ir.Instr) bool { return !s.source.has(user.Block) && !isError(user.Block) }) {
			continue
		}
		if s.width == 1 {
			for _, l := range lanesOf(i) {
				s.need(l)
			}
		} else if phi := slices.IndexFunc(s.source.inductions, func(phi *ir.Instr) bool { return phi.Incoming(s.source.latch) == i }); phi >= 0 {
			s.need(lane{s.source.inductions[phi], 0})
		} else if l, found := s.sooner(lane{i, laneCount(i.Type()) - 1}, s.width-1); found && !s.source.vector {
			s.need(l)
		}
	}
}

// needBranches keeps the blocks that hold something needed or one of the first iteration's
// tests for errors, and the branches that choose between them. An inner loop stays or goes whole.
func (s *slicer) needBranches() {
	source := s.source
	checks := firstOf(slices.DeleteFunc(slices.Clone(source.blocks), func(b *ir.Block) bool {
		return b == source.latch || b == source.exiting || len(source.onward(b)) == len(b.Succs())
	}), s.width)
	feedsPhi := func(b *ir.Block) bool {
		return slices.ContainsFunc(source.onward(b), func(next *ir.Block) bool { return slices.ContainsFunc(next.Phis(), s.isNeeded) })
	}
	matters := func(b *ir.Block) bool {
		return slices.Contains(checks, b) || slices.ContainsFunc(b.Instrs, s.isNeeded) || feedsPhi(b)
	}
	s.standIns[source.header], s.standIns[source.latch] = source.header, source.latch
	for _, b := range slices.Backward(source.blocks[:len(source.blocks)-1]) {
		inner, onward := source.innerAround(b), source.onward(b)
		switch {
		case inner != nil && b != inner.latch:
		case inner != nil && slices.ContainsFunc(inner.blocks, matters):
			s.standIns[inner.preheader] = inner.preheader
			for _, member := range inner.blocks {
				s.keepBranch(member)
			}
		case inner != nil:
			s.standIns[inner.header] = s.standIns[inner.exit]
		case slices.Contains(checks, b), len(onward) > 1 && feedsPhi(b),
			slices.ContainsFunc(onward, func(next *ir.Block) bool { return s.standIns[next] != s.standIns[onward[0]] }):
			s.keepBranch(b)
		case matters(b) || s.standIns[b] == b:
			s.standIns[b] = b
		default:
			s.standIns[b] = s.standIns[onward[0]]
		}
	}
}

func (s *slicer) keepBranch(b *ir.Block) {
	s.standIns[b], s.kept[b] = b, true
	if args := b.Terminator().Args; len(args) > 0 {
		s.need(lane{args[0], 0})
	}
}

func (s *slicer) isNeeded(i *ir.Instr) bool {
	for at := range maxLanesOf(i) {
		if s.needed[lane{i, at}] {
			return true
		}
	}
	return false
}

func maxLanesOf(i *ir.Instr) int {
	if a, ok := accessOf(i); ok {
		return laneCount(a.moved().Type())
	}
	return laneCount(i.Type())
}

// mayMove reports whether an instruction of the region may be done before the recovered loop.
func mayMove(i *ir.Instr) bool { return isElementwise(i) && alias.Effects(i) == 0 }
