package unvector

import (
	"fmt"
	"slices"

	"polgo/internal/alias"
	"polgo/internal/term"
	"polgo/ir"
)

// A memory records the effects of a stretch of code, which starts at some epoch.
//
// A load is a function of its address, and of the earlier writes that it may see. A write
// names those that it may overwrite. So two stretches with the same set of writes have the
// same effect, in whatever order they do those that cannot meet.
type memory struct {
	*overlaps
	epoch  *term.Term
	writes []*write
	// touched and risked give the conditions under which a place is accessed, and under
	// which an operation is done that may trap or raise an exception.
	touched map[place]*term.Term
	risked  map[*term.Term]*term.Term
	places  []place // their keys, in order
	results []*term.Term
	fused   map[*term.Term]bool // those results that are products which a sum takes unrounded
	fails   *term.Term          // the condition under which an error path is taken
	// agents has the instructions that access each place.
	agents map[place][]*ir.Instr
	trails map[*ir.Instr][]*term.Term // the addresses of each
}

// A place is some bytes.
type place struct {
	address *term.Term
	size    int64
}

// The sizes of special places.
const (
	inErrno  = 0
	anywhere = -1 // all that an inner loop accesses
)

type write struct {
	place
	by          *ir.Instr
	kind        *ir.Type
	when, value *term.Term
	event       *term.Term // stands for all of that
}

func newMemory(o *overlaps, epoch *term.Term) *memory {
	return &memory{
		overlaps: o, epoch: epoch, touched: map[place]*term.Term{}, risked: map[*term.Term]*term.Term{}, fused: map[*term.Term]bool{},
		fails: o.algebra.Bool(false), agents: map[place][]*ir.Instr{}, trails: map[*ir.Instr][]*term.Term{},
	}
}

// mirror returns an empty memory for other code that starts at the same time.
func (m *memory) mirror() *memory { return newMemory(m.overlaps, m.epoch) }

// perform runs the effects of some instructions.
func (f *frame) perform(instrs []*ir.Instr) {
	for _, i := range instrs {
		if f.memory == nil {
			return
		}
		if a, ok := accessOf(i); ok {
			for _, l := range lanesOf(a.moved()) {
				f.access(a, l.at)
			}
		} else if size, ok := transferSize(i); ok {
			f.transfer(i, size)
		} else if i.Op == ir.OpCall && alias.Effects(i) == alias.WritesErrno && !hasVector(i) {
			f.callLibrary(i)
		} else if isRisky(i) {
			for _, l := range lanesOf(i) {
				f.of(l)
			}
		} else if !isSupported(i) {
			refuse("it holds a %v instruction", i.Op)
		}
	}
}

// isSupported reports whether frames know all that an instruction does.
func isSupported(i *ir.Instr) bool {
	_, accesses := accessOf(i)
	_, transfers := transferSize(i)
	return accesses || transfers || i.Op == ir.OpPhi || i.Op == ir.OpBr || i.Op == ir.OpSwitch || isElementwise(i) || reductionOf(i) != nil || isHint(i) ||
		i.Op >= ir.OpExtractElement && i.Op <= ir.OpShuffleVector || i.Op == ir.OpBitCast ||
		i.Op == ir.OpCall && alias.Effects(i) == alias.WritesErrno && !hasVector(i)
}

// isRisky reports whether an instruction without effects may trap, or raise an exception.
func isRisky(i *ir.Instr) bool {
	if reductionOf(i) != nil {
		return isOrdered(i)
	}
	return isElementwise(i) && (alias.MayRaise(i) && i.Flags&ir.Reassoc == 0 || !alias.Speculatable(i) && !i.Type().IsVector() && i.Op != ir.OpCall ||
		i.Type().IsVector() && i.Op >= ir.OpUDiv && i.Op <= ir.OpSRem || i.Type().Scalar().IsFloat() && i.Op == ir.OpCall && i.Flags&ir.Reassoc == 0)
}

func (f *frame) noteRisk(i *ir.Instr, result *term.Term) {
	if f.memory != nil && i.Block != nil && isRisky(i) && !f.when(i.Block).Is(0) {
		note(f.Algebra, f.memory.risked, &f.memory.results, result, f.when(i.Block))
	}
}

func note[K comparable](a *term.Algebra, conditions map[K]*term.Term, keys *[]K, key K, when *term.Term) {
	if earlier := conditions[key]; earlier != nil {
		when = a.Either(earlier, when)
	} else {
		*keys = append(*keys, key)
	}
	conditions[key] = when
}

func (f *frame) placeOf(a access, at int) place {
	pointer, offset := a.place(at)
	return place{f.Plus(f.of(pointer), offset), a.size()}
}

func (f *frame) access(a access, at int) {
	where, when := f.placeOf(a, at), f.when(a.Block)
	if a.mask != nil {
		when = f.Both(when, f.of(lane{a.mask, at}))
	}
	if a.stored != nil {
		f.write(a.Instr, where, a.elem(), when, f.of(lane{a.stored, at}))
		return
	}
	value := f.read(a.Instr, where, a.elem(), when)
	if a.mask != nil {
		value = f.choose(f.of(lane{a.mask, at}), value, f.of(lane{a.rest, at}))
	}
	f.values[lane{a.Instr, at}] = value
}

// transferSize recognizes a memcpy, memmove or memset of a fixed size.
func transferSize(i *ir.Instr) (size int64, ok bool) {
	if i.Op != ir.OpCall || !alias.IsMemoryTransfer(i) || !ir.Same(i.CallArgs()[3], ir.Bool(false)) {
		return 0, false
	}
	size, ok = ir.IntValue(i.CallArgs()[2])
	return size, ok && size > 0
}

func (f *frame) transfer(i *ir.Instr, size int64) {
	bytes, when, value := ir.ArrayOf(size, ir.I8), f.when(i.Block), f.scalar(i.CallArgs()[1])
	if i.CallArgs()[1].Type().IsPointer() {
		value = f.read(i, place{value, size}, bytes, when)
	} else {
		value = f.Apply("repeated", term.Any, value)
	}
	f.write(i, place{f.scalar(i.CallArgs()[0]), size}, bytes, when, value)
}

// callLibrary runs a function whose one effect is that it may set errno.
func (f *frame) callLibrary(i *ir.Instr) {
	var args []*term.Term
	for _, v := range i.CallArgs() {
		args = append(args, f.scalar(v))
	}
	errno, when, result := place{f.Apply("errno", term.Any), inErrno}, f.when(i.Block), f.call(i, args)
	f.values[lane{i, 0}] = result
	f.write(i, errno, ir.I32, when, f.Apply("error", term.Any, result, f.read(i, errno, ir.I32, when)))
}

func (f *frame) touch(by *ir.Instr, where place, when *term.Term) {
	m := f.memory
	if m.first[where] == nil {
		m.first[where] = by
	}
	m.agents[where], m.trails[by] = append(m.agents[where], by), append(m.trails[by], where.address)
	note(f.Algebra, m.touched, &m.places, where, when)
}

func (f *frame) read(by *ir.Instr, where place, kind *ir.Type, when *term.Term) *term.Term {
	if !when.Is(0) {
		f.touch(by, where, when)
	}
	seen := f.memory.meeting(where)
	if last := len(seen) - 1; last >= 0 && seen[last].place == where && seen[last].kind == kind {
		return f.If(seen[last].when, seen[last].value, f.load(where, kind, seen[:last]))
	}
	return f.load(where, kind, seen)
}

func (f *frame) load(where place, kind *ir.Type, seen []*write) *term.Term {
	return f.typed(f.Apply("load "+kind.String(), valuesOf(kind), where.address, f.memory.epoch, f.events(seen)), kind)
}

func (f *frame) write(by *ir.Instr, where place, kind *ir.Type, when, value *term.Term) {
	if when.Is(0) {
		return
	}
	f.touch(by, where, when)
	m := f.memory
	covered := m.meeting(where)
	if last := len(covered) - 1; last >= 0 && covered[last].place == where && covered[last].kind == kind {
		old := covered[last]
		value, when, covered = f.If(when, value, old.value), f.Either(when, old.when), covered[:last]
		m.writes = slices.DeleteFunc(m.writes, func(w *write) bool { return w == old })
	}
	value = f.If(when, value, f.Const(0))
	event := f.Apply(fmt.Sprint("store ", where.size), term.Any, where.address, when, value, f.events(covered))
	m.writes = append(m.writes, &write{where, by, kind, when, value, event})
}

// events returns a term for a set of writes.
func (f *frame) events(writes []*write) *term.Term {
	events := make([]*term.Term, len(writes))
	for n, w := range writes {
		events[n] = w.event
	}
	return f.Commute("writes", term.Any, len(events), events...)
}

// meeting returns the writes that may overlap a place, in order.
func (m *memory) meeting(where place) (writes []*write) {
	m.algebra.Spend(len(m.writes) / 16)
	for _, w := range m.writes {
		if !m.apart(w.place, where) {
			writes = append(writes, w)
		}
	}
	return writes
}

// covers reports whether m does all the accesses and risky operations that other does.
func (m *memory) covers(other *memory) bool {
	return coversAll(m.algebra, m.touched, other.touched, other.places) && coversAll(m.algebra, m.risked, other.risked, other.results)
}

func coversAll[K comparable](a *term.Algebra, own, others map[K]*term.Term, keys []K) bool {
	return !slices.ContainsFunc(keys, func(key K) bool { return own[key] == nil || !a.Implies(others[key], own[key]) })
}
