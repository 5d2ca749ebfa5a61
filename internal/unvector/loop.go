package unvector

import (
	"cmp"
	"slices"

	"polgo/internal/cfg"
	"polgo/internal/term"
	"polgo/ir"
)

// A loop is one that is left from one block, or for an error.
type loop struct {
	preheader, header, latch *ir.Block
	blocks                   []*ir.Block // each after those that lead to it
	members                  map[*ir.Block]bool
	exiting, exit            *ir.Block // the first is the latch, unless the last iteration is cut short
	inner                    []*loop
	height                   int // 0 without inner loops

	inductions []*ir.Instr // the header's phis that move by a fixed step
	carried    []*ir.Instr // its other phis
	steps      map[*ir.Instr]bool
	vector     bool
	lanes      int // of its longest vector
	size       int
}

// loopOf returns nil if a loop has another form, or an instruction that frames do not know.
func loopOf(natural *cfg.Loop) *loop {
	if !isPlain(natural) {
		return nil
	}
	l := newLoop(natural.Preheader(), natural.Blocks, natural.Latches()[0])
	if l.exit == nil {
		return nil
	}
	for i := range l.instrs {
		if !isSupported(i) {
			return nil
		}
		// An outer loop may have the dead broadcasts of inner ones.
		if l.size++; l.height == 0 && hasVector(i) && !isHint(i) {
			l.vector, l.lanes = true, max(l.lanes, maxLanesOf(i))
		}
	}
	return l
}

func isPlain(l *cfg.Loop) bool {
	if l.Preheader() == nil || len(l.Header.Preds()) != 2 || len(l.Blocks) > maxRegionBlocks {
		return false
	}
	latch := l.Blocks[len(l.Blocks)-1]
	exiting := exitingOf(l.Blocks, latch)
	return latch == l.Latches()[0] && exiting != nil && exiting.Terminator().Op == ir.OpBr &&
		(exiting == latch || len(l.Children) == 0 && len(l.Exits()) == 1) &&
		!slices.ContainsFunc(l.Exits(), func(e cfg.Edge) bool { return e.From != exiting && !isError(e.To) }) &&
		!slices.ContainsFunc(l.Children, func(inner *cfg.Loop) bool { return !isPlain(inner) || len(inner.Latches()[0].Succs()) == 1 })
}

// exitingOf returns a latch that tests, or else the end of the straight code at the loop's top.
func exitingOf(blocks []*ir.Block, latch *ir.Block) *ir.Block {
	if len(latch.Succs()) > 1 {
		return latch
	}
	for _, b := range blocks {
		if slices.ContainsFunc(b.Succs(), func(next *ir.Block) bool { return !slices.Contains(blocks, next) }) {
			return b
		} else if len(b.Succs()) > 1 {
			break
		}
	}
	return nil
}

func newLoop(preheader *ir.Block, blocks []*ir.Block, latch *ir.Block) *loop {
	l := &loop{preheader: preheader, header: blocks[0], latch: latch, blocks: blocks, members: setOf(blocks), steps: map[*ir.Instr]bool{}}
	l.exiting = cmp.Or(exitingOf(blocks, latch), latch)
	for _, next := range l.exiting.Succs() {
		if !l.has(next) {
			l.exit = next
		}
	}
	for _, phi := range l.header.Phis() {
		chain := stepsOf(phi, phi.Incoming(latch), l.has)
		if chain == nil {
			l.carried = append(l.carried, phi)
			continue
		}
		l.inductions = append(l.inductions, phi)
		for _, step := range chain {
			l.steps[step] = true
		}
	}
	for n := 1; n < len(blocks); n++ {
		if preds := blocks[n].Preds(); l.innerAround(blocks[n]) == nil {
			if back := slices.IndexFunc(preds, func(pred *ir.Block) bool { return slices.Contains(blocks[n:], pred) }); back >= 0 {
				l.addInner(preds[1-back], blocks[n:], preds[back])
			}
		}
	}
	return l
}

// addInner adds the loop that the first of some blocks starts.
func (l *loop) addInner(preheader *ir.Block, blocks []*ir.Block, latch *ir.Block) {
	members := setOf(blocks[:1])
	for work := []*ir.Block{latch}; len(work) > 0; work = work[1:] {
		if !members[work[0]] {
			members[work[0]], work = true, append(work, work[0].Preds()...)
		}
	}
	inner := newLoop(preheader, slices.DeleteFunc(slices.Clone(blocks), func(b *ir.Block) bool { return !members[b] }), latch)
	l.inner, l.height = append(l.inner, inner), max(l.height, inner.height+1)
}

func (l *loop) innerAround(b *ir.Block) *loop { return loopWith(l.inner, b) }

func loopWith(loops []*loop, b *ir.Block) *loop {
	if at := slices.IndexFunc(loops, func(l *loop) bool { return l.has(b) }); at >= 0 {
		return loops[at]
	}
	return nil
}

func setOf(blocks []*ir.Block) map[*ir.Block]bool {
	set := make(map[*ir.Block]bool, len(blocks))
	for _, b := range blocks {
		set[b] = true
	}
	return set
}

// stepsOf returns the additions of invariants that lead from a phi to its next value, or nil.
func stepsOf(phi *ir.Instr, next ir.Value, inLoop func(*ir.Block) bool) (chain []*ir.Instr) {
	varies := func(v ir.Value) bool {
		i, computed := v.(*ir.Instr)
		return computed && inLoop(i.Block)
	}
	for next != ir.Value(phi) {
		step, _ := next.(*ir.Instr)
		if !varies(next) || !slices.Contains([]ir.Op{ir.OpAdd, ir.OpSub, ir.OpGEP, ir.OpBitCast}, step.Op) || step.Op == ir.OpBitCast && !step.Type().IsPointer() {
			return nil
		}
		moving := 0
		if step.Op == ir.OpAdd && !varies(step.Args[0]) {
			moving = 1
		}
		for n, arg := range step.Args {
			if n != moving && varies(arg) {
				return nil
			}
		}
		chain, next = append(chain, step), step.Args[moving]
	}
	return chain
}

// isError reports whether a block leads straight to the end of the program, or to an exception.
func isError(b *ir.Block) bool {
	const reach = 4
	for range reach {
		switch last := b.Terminator(); {
		case last.Op == ir.OpUnreachable:
			return true
		case last.Op != ir.OpInvoke && len(last.Blocks) != 1:
			return false
		}
		b = b.Succs()[0]
	}
	return false
}

func (l *loop) has(b *ir.Block) bool { return l.members[b] }

func (l *loop) defines(v ir.Value) bool {
	i, computed := v.(*ir.Instr)
	return computed && l.has(i.Block)
}

func (l *loop) instrs(yield func(*ir.Instr) bool) {
	for _, b := range l.blocks {
		for _, i := range b.Instrs {
			if !yield(i) {
				return
			}
		}
	}
}

// onward returns the successors of a block that are no errors.
func (l *loop) onward(b *ir.Block) []*ir.Block {
	return slices.DeleteFunc(slices.Clone(b.Succs()), func(next *ir.Block) bool { return !l.has(next) })
}

func (l *loop) first(phi lane) lane { return lane{phi.instr().Incoming(l.preheader), phi.at} }

func (l *loop) next(phi lane) lane { return lane{phi.instr().Incoming(l.latch), phi.at} }

// onlyCounts reports whether nothing in the loop but its test depends on an induction.
func (l *loop) onlyCounts(phi *ir.Instr) bool {
	test := l.exiting.Terminator().Args[0]
	for work := []*ir.Instr{phi}; len(work) > 0; work = work[1:] {
		for _, user := range work[0].Users() {
			if l.steps[user] {
				work = append(work, user)
			} else if l.has(user.Block) && !isHint(user) && user != phi && (user != test || user.NumUses() > 1) {
				return false
			}
		}
	}
	return true
}

// stride returns how far a lane of an induction moves in an iteration, as seen from around the loop.
func (l *loop) stride(around *frame, phi lane) *term.Term {
	f := around.within(around.Algebra, l.has)
	f.values[phi] = f.Const(0)
	return f.of(l.next(phi))
}

// stores returns the instructions that write to the program's memory.
func (l *loop) stores() (stores []*ir.Instr) {
	for i := range l.instrs {
		if writtenPointer(i) != nil {
			stores = append(stores, i)
		}
	}
	return stores
}

func writtenPointer(i *ir.Instr) ir.Value {
	if a, ok := accessOf(i); ok && a.stored != nil {
		return a.pointer
	} else if _, ok := transferSize(i); ok {
		return i.CallArgs()[0]
	}
	return nil
}

// maxWidth is the most iterations of the source that one of the input may stand for.
const maxWidth = 512

// widths returns the numbers of the source's iterations that one of l may stand for, from the
// greatest down. Such a number divides the strides of all inductions that do more than
// count, and is about that of the accesses at most.
func (l *loop) widths(around *frame) (widths []int) {
	var common int64
	for _, phi := range l.inductions {
		for _, at := range lanesOf(phi) {
			if !l.onlyCounts(phi) {
				common = term.GCD(common, l.stride(around, at).Content())
			}
		}
	}
	loaded, stored := 0, 0
	for i := range l.instrs {
		if a, ok := accessOf(i); ok && l.defines(a.pointer) && a.stored == nil {
			loaded += laneCount(a.Type())
		} else if ok && l.defines(a.pointer) {
			stored += laneCount(a.stored.Type())
		} else if _, ok := transferSize(i); ok {
			stored++
		}
	}
	for k := min(maxWidth, max(loaded, stored, 1)); k > 0; k-- {
		if common%int64(k) == 0 && (k <= stored || stored == 0 || k == 1) {
			widths = append(widths, k)
		}
	}
	return widths
}

// A carrier is where a loop holds one scalar that the source carries from iteration to
// iteration: in a lane of a phi, or spread over many as partial results.
type carrier struct {
	lanes []lane
	op    *operator // joins the lanes, if there are several
}

func (c carrier) value(f *frame, at func(lane) lane) *term.Term {
	values := make([]*term.Term, len(c.lanes))
	for n, l := range c.lanes {
		values[n] = f.of(at(l))
	}
	if len(values) == 1 {
		return values[0]
	}
	return f.fold(c.op, c.lanes[0].Type(), values...)
}

// lanewise guesses that each lane of each phi carries a scalar of its own.
func (l *loop) lanewise() (carriers []carrier) {
	for _, phi := range l.carried {
		for _, at := range lanesOf(phi) {
			carriers = append(carriers, carrier{lanes: []lane{at}})
		}
	}
	return carriers
}

// vectorwise guesses that the phis which are joined after the loop hold partial results,
// and that any other holds a value of the last iteration in its last lane.
func (l *loop) vectorwise() (carriers []carrier) {
	var totals []*ir.Instr
	for _, phi := range l.carried {
		total, op := l.totalOf(phi.Incoming(l.latch))
		if at := slices.Index(totals, total); total != nil && at >= 0 {
			carriers[at].lanes = append(carriers[at].lanes, lanesOf(phi)...)
		} else if totals = append(totals, total); total != nil {
			carriers = append(carriers, carrier{lanesOf(phi), op})
		} else {
			carriers = append(carriers, carrier{lanes: lanesOf(phi)[laneCount(phi.Type())-1:]})
		}
	}
	return carriers
}

// totalOf follows a result of the loop through the operations that join it with others.
func (l *loop) totalOf(v ir.Value) (total *ir.Instr, op *operator) {
	if reduction := l.reductionAfter(v); reduction != nil {
		return reduction, reductionOf(reduction)
	}
	for i, _ := v.(*ir.Instr); i != nil; {
		users := i.Users()
		i = nil
		for _, user := range users {
			joins := operatorOf(user)
			switch {
			case user.Block != l.exit:
			case joins != nil && (op == nil || joins.name == op.name):
				i, total, op = user, user, joins
			case user.Op == ir.OpPhi && len(user.Args) == 1:
				i = user
			}
		}
	}
	return total, op
}

// reductionAfter finds where the lanes of a vector are joined. The remainder of an
// unrolled vector loop may lie on the way.
func (l *loop) reductionAfter(v ir.Value) *ir.Instr {
	first, computed := v.(*ir.Instr)
	seen := map[*ir.Instr]bool{}
	for work := []*ir.Instr{first}; computed && len(work) > 0; work = work[1:] {
		for _, user := range work[0].Users() {
			switch {
			case l.has(user.Block) && l.exiting == l.latch || seen[user]:
			case reductionOf(user) != nil:
				return user
			case user.Type() == v.Type() && v.Type().IsVector() && (user.Op == ir.OpPhi || isElementwise(user)):
				seen[user], work = true, append(work, user)
			}
		}
	}
	return nil
}
