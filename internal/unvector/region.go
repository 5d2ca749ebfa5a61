package unvector

import (
	"cmp"
	"maps"
	"slices"

	"polgo/internal/alias"
	"polgo/internal/cfg"
	"polgo/ir"
)

// A region is the code that may stand for one loop of the source: all between the
// terminator of head and the block exit.
type region struct {
	head, exit *ir.Block
	blocks     []*ir.Block // in reverse postorder
	members    map[*ir.Block]bool
	loops      []*loop
	// nested has the loops that lie in unrolled iterations of an outer one.
	nested []*loop
	work   int // blocks that access memory
	// Where LLVM has unrolled the last few iterations, they lie at the top of exit. tail
	// asks to look for those, and is how many of its instructions belong to the region.
	mayHaveTail    bool
	tail           int
	isAssumedToRun bool
	isFolded       bool // its vector loop is taken to do the remainder too, under masks
}

// Limits on the search for regions.
const (
	maxClimb        = 10 // dominators above a loop
	maxRegionBlocks = 400
	maxRegionLoops  = 5
	maxAlike        = 2
	maxRegions      = 8
)

func (r *region) has(b *ir.Block) bool { return r.members[b] }

// defines also covers the tail, and the phis of exit if there is one.
func (r *region) defines(i *ir.Instr) bool {
	return r.has(i.Block) || i.Block == r.exit && i.Index() < r.tail
}

// regionsAround returns the regions that hold a loop, and only others like it. Those with
// the most work come first, and among them those that start latest.
func (s *search) regionsAround(seed *loop) (regions []*region) {
	level, arrays := s.forest.Of(seed.header).Parent, s.arraysOf(seed)
	head := seed.preheader
	for climbed := 0; head != nil && s.forest.Of(head) == level && !s.claimed[head] && climbed < maxClimb; climbed++ {
		found, alien := s.regionsFrom(head, seed, arrays)
		if !s.mayStart(head.Terminator()) {
			found = nil
		}
		if regions = append(regions, found...); alien {
			break
		}
		head = s.dom.Idom(head)
		for head != nil && s.forest.Of(head) != level && (level == nil || level.Contains(head)) {
			head = s.dom.Idom(head)
		}
	}
	slices.SortStableFunc(regions, func(x, y *region) int { return y.work - x.work })
	// An earlier head that adds no work is most often the test whether the loop runs at all.
	var kept []*region
	for _, r := range regions {
		alike := slices.DeleteFunc(slices.Clone(kept), func(other *region) bool { return other.work != r.work })
		if len(alike) < maxAlike && len(kept) < maxRegions {
			kept = append(kept, r)
		}
	}
	return kept
}

// regionsFrom walks from head to the later blocks that all paths pass. It reports whether
// something that cannot be part of a region lies before the seed.
func (s *search) regionsFrom(head *ir.Block, seed *loop, arrays arraySet) (regions []*region, alien bool) {
	r, level := region{head: head, members: map[*ir.Block]bool{}}, s.forest.Of(head)
	pending, closed, worked := s.onward(head), true, false
	for len(pending) > 0 && len(r.blocks) < maxRegionBlocks {
		slices.SortFunc(pending, func(x, y *ir.Block) int { return s.rank[x.ID] - s.rank[y.ID] })
		pending = slices.Compact(pending)
		b := pending[0]
		if len(pending) == 1 && r.has(seed.header) && closed && worked && s.loops[b] == nil && s.rank[b.ID] > s.rank[head.ID] {
			found := r
			found.exit, found.members, found.mayHaveTail = b, maps.Clone(r.members), r.isStraight() && len(b.Preds()) == 1 && seed.height == 0
			regions, worked = append(regions, &found), false
		}
		if !s.admits(b, level, seed, arrays) || s.rank[b.ID] <= s.rank[head.ID] || len(r.loops) == maxRegionLoops && s.loops[b] != nil {
			return regions, !r.has(seed.header) && len(pending) == 1
		}
		blocks, onward := []*ir.Block{b}, s.onward(b)
		if l := s.loops[b]; l != nil && l.height == seed.height {
			blocks, onward, r.loops = l.blocks, []*ir.Block{l.exit}, append(slices.Clip(r.loops), l)
		} else if l != nil {
			blocks, onward, r.nested = l.blocks, []*ir.Block{l.exit}, append(slices.Clip(r.nested), l)
		}
		for _, member := range blocks {
			if r.members[member] = true; slices.ContainsFunc(member.Instrs, touchesMemory) {
				r.work, worked = r.work+1, true
			}
		}
		if closed = !slices.ContainsFunc(b.Preds(), func(pred *ir.Block) bool { return pred != head && !r.has(pred) }); !closed {
			break
		}
		r.blocks, pending = slices.Concat(r.blocks, blocks), append(pending[1:], onward...)
	}
	return regions, false
}

// isStraight reports whether there is one path through the region.
func (r *region) isStraight() bool {
	return len(r.head.Succs()) == 1 && !slices.ContainsFunc(r.blocks, func(b *ir.Block) bool { return len(b.Succs()) > 1 && r.loopAround(b) == nil })
}

func (r *region) loopAround(b *ir.Block) *loop {
	return cmp.Or(loopWith(r.loops, b), loopWith(r.nested, b))
}

func touchesMemory(i *ir.Instr) bool { return alias.Effects(i)&(alias.Reads|alias.Writes) != 0 }

// onward returns the successors of a block outside the loops, without an error beside another.
func (s *search) onward(b *ir.Block) []*ir.Block {
	if op := b.Terminator().Op; op != ir.OpBr && op != ir.OpSwitch {
		return nil
	}
	if ordinary := slices.DeleteFunc(slices.Clone(b.Succs()), isError); len(ordinary) > 0 {
		return ordinary
	}
	return slices.Clone(b.Succs())
}

// admits reports whether a block, or the loop that it starts, may be part of a region.
func (s *search) admits(b *ir.Block, level *cfg.Loop, seed *loop, arrays arraySet) bool {
	// The store of a running total may be in the loop, or after it.
	isTotal := func(pointer ir.Value) bool {
		return slices.ContainsFunc(slices.Concat(seed.stores(), seed.exit.Instrs), func(i *ir.Instr) bool { return writtenPointer(i) == pointer })
	}
	isForeign := func(i *ir.Instr) bool {
		written := writtenPointer(i)
		return !isSupported(i) || written != nil && !arrays[s.arrayOf(written)] && !isTotal(written)
	}
	switch l := s.loops[b]; {
	case s.claimed[b] || s.heads[b]:
		return false
	case l == nil:
		return s.forest.Of(b) == level && !s.forest.Irreducible(b) && !slices.ContainsFunc(b.Instrs, isForeign)
	case s.forest.Of(b).Parent != level || l.height > seed.height:
		return false
	case l.height < seed.height:
		return l.exiting == l.latch && !slices.ContainsFunc(l.stores(), isForeign)
	default:
		return maps.Equal(s.arraysOf(l), arrays)
	}
}

// An arraySet has what a loop writes to, or else reads. Versions of one loop agree in it.
type arraySet map[ir.Value]bool

func (s *search) arraysOf(l *loop) arraySet {
	arrays := arraySet{}
	for _, store := range l.stores() {
		if pointer := writtenPointer(store); l.defines(pointer) {
			arrays[s.arrayOf(pointer)] = true
		}
	}
	if len(arrays) > 0 {
		return arrays
	}
	for i := range l.instrs {
		if a, ok := accessOf(i); ok && l.defines(a.pointer) {
			arrays[s.arrayOf(a.pointer)] = true
		}
	}
	return arrays
}

// arrayOf guesses where a pointer comes from. All that are loaded count as one.
func (s *search) arrayOf(pointer ir.Value) ir.Value {
	for l := (lane{pointer, 0}); ; {
		l = s.origin(l)
		i := l.instr()
		if c, ok := l.Value.(*ir.Const); ok {
			return alias.Underlying(c)
		}
		switch {
		case i == nil:
			return l.Value
		case i.Op == ir.OpGEP || i.Op == ir.OpBitCast:
			l = l.operand(i.Args[0])
		case i.Op == ir.OpPhi:
			from := slices.MinFunc(i.Blocks, func(x, y *ir.Block) int { return s.rank[x.ID] - s.rank[y.ID] })
			l = lane{i.Incoming(from), l.at}
		default:
			return nil
		}
	}
}

// directPath returns, for a way from the head to a loop that passes no other, the
// block before each of its blocks. It is nil if there is none.
func (r *region) directPath(to *loop) map[*ir.Block]*ir.Block {
	before := map[*ir.Block]*ir.Block{}
	for work := []*ir.Block{r.head}; len(work) > 0; work = work[1:] {
		for _, next := range work[0].Succs() {
			if next == to.header {
				return before
			} else if r.has(next) && before[next] == nil && r.loopAround(next) == nil && !slices.ContainsFunc(next.Instrs, isWrite) {
				before[next], work = work[0], append(work, next)
			}
		}
	}
	return nil
}

func isWrite(i *ir.Instr) bool { return alias.Effects(i).Has(alias.Writes | alias.WritesErrno) }
