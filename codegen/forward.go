package codegen

import (
	"slices"

	"polgo/astgen"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
)

// A forwarding follows the elements that the vectors of a loop's body hold, so
// that a load of scattered lanes can take them from registers. In
//
//	for (j...) for (i..., in lanes) a[i][j] = f(a[i][j-1], b[i][j], b[i+1][j]);
//
// the first operand is the last iteration's result, and the third is the second,
// moved by a lane, with one new element.
type forwarding struct {
	iv    *sym.Atom
	step  int64
	entry *ir.Block // before the loop
	// independent means that the loop itself is in lanes, and carries no dependence.
	independent bool

	available []availableVector
	written   []availableVector
	waiting   []waitingLoad
}

// An availableVector is a value with the element that each of its lanes equals.
type availableVector struct {
	array *scop.Array
	value ir.Value
	// An element is nil if it has been overwritten, or in a write if it is not known.
	elements []element
}

// A waitingLoad gets its lanes once all of the body is known.
type waitingLoad struct {
	availableVector
	// load emits the load of a lane.
	load func(lane int) ir.Value
	// before is what was available at the load, and untouched says which of its
	// elements are as the last iteration left them.
	before    []availableVector
	untouched []bool
	next      []element // what the next iteration loads
}

// isStraight reports whether a node runs each of its statements exactly once.
func isStraight(n astgen.Node) bool {
	switch n := n.(type) {
	case astgen.Block:
		return !slices.ContainsFunc(n, func(child astgen.Node) bool { return !isStraight(child) })
	case *astgen.For:
		return isOneBlock(n) && isStraight(n.Body)
	case *astgen.Call:
		return n.Code.Divergence == nil
	}
	return false
}

// An element is a list of subscripts.
type element []subscript

// A subscript is a polynomial without its constant, as text, and that constant.
type subscript struct {
	varying string
	shift   int64
}

func (e element) is(other element) bool { return e != nil && slices.Equal(e, other) }

// isApartFrom reports whether two elements are surely not the same.
func (e element) isApartFrom(other element) bool {
	for d := range min(len(e), len(other)) {
		if e[d].varying == other[d].varying && e[d].shift != other[d].shift {
			return true
		}
	}
	return false
}

// elementsOf returns the element that each lane accesses, some steps of the loop
// later, or nil if the model does not know.
func (s *instance) elementsOf(access *scop.Access, t *ir.Type, steps int64) []element {
	f := s.in.forwarding
	if f == nil {
		return nil
	}
	return s.elementsAt(access, t, sym.Bind(f.iv, f.iv.Poly().Plus(steps*f.step)))
}

// elementOf returns the element that the first lane accesses, or nil.
func (s *instance) elementOf(access *scop.Access, t *ir.Type) element {
	if all := s.elementsAt(access, t, s.copy.bind); all != nil {
		return all[0]
	}
	return nil
}

func (s *instance) elementsAt(access *scop.Access, t *ir.Type, later sym.Binding) []element {
	place := access.Place()
	if s.lanes == 1 || !place.Exact || len(place.Subscripts) == 0 || !place.Array.Space.InProgram() ||
		access.Size != s.Module.Layout.SizeOf(t) || !place.Array.Strides[len(place.Array.Strides)-1].Is(access.Size) {
		return nil
	}
	elements := make([]element, s.lanes)
	for _, p := range place.Subscripts {
		if p = s.inBlock(p).Subst(s.copy.bind).Subst(later); p.Has((*sym.Atom).IsData) {
			return nil
		}
		for lane := range elements {
			own := p.Subst(sym.Bind(laneOf(s.lanes), sym.Int(int64(lane))))
			elements[lane] = append(elements[lane], subscript{own.Plus(-own.ConstTerm()).String(), own.ConstTerm()})
		}
	}
	return elements
}

// gather returns the value of a load that all lanes do, each at its own address.
func (s *instance) gather(access *scop.Access, t *ir.Type, load func(lane int) ir.Value) ir.Value {
	f, vector, elements := s.in.forwarding, ir.VectorOf(s.lanes, t), s.elementsOf(access, t, 0)
	var placeholder *ir.Instr
	switch {
	case s.asField(access, nil):
		placeholder = s.field(access, t, nil, nil).placeholder
	case elements == nil:
		return gathered(s.b, t, s.lanes, load)
	default:
		placeholder = s.b.Insert(ir.NewInstr(ir.OpBitCast, vector, ir.Poison(vector)))
	}
	if elements == nil {
		return placeholder
	}
	w := waitingLoad{
		availableVector: availableVector{access.Place().Array, placeholder, elements},
		load:            load, before: slices.Clone(f.available), next: s.elementsOf(access, t, 1),
	}
	for _, e := range elements {
		w.untouched = append(w.untouched, !slices.ContainsFunc(f.written, func(write availableVector) bool { return write.mayHit(w.array, e) }))
	}
	f.waiting, f.available = append(f.waiting, w), append(f.available, w.availableVector)
	return w.value
}

// loadedOnce returns the value of a load that all lanes share. If all iterations of an
// independent loop share it too, none can write it, which LLVM would not know.
func (s *instance) loadedOnce(place *scop.Place, load func() ir.Value) ir.Value {
	f := s.in.forwarding
	moves := func(atom *sym.Atom) bool { return atom.IsData() || atom.Is(f.iv) }
	if f == nil || !f.independent || !place.Array.Space.InProgram() || s.inBlock(place.Offset).Has(moves) || s.inBlock(place.Row).Has(moves) {
		return load()
	}
	defer s.b.SetBlock(s.b.Block())
	s.b.SetBefore(f.entry.Terminator())
	return load()
}

func (write availableVector) mayHit(array *scop.Array, e element) bool {
	return write.array == array && (write.elements == nil || slices.ContainsFunc(write.elements, func(own element) bool { return !own.isApartFrom(e) }))
}

// overwrite records a write. Its value is nil unless all lanes store it.
func (f *forwarding) overwrite(write availableVector) {
	if f == nil {
		return
	}
	for i, h := range f.available {
		f.available[i].elements = slices.Clone(h.elements)
		for lane, e := range h.elements {
			if write.mayHit(h.array, e) {
				f.available[i].elements[lane] = nil
			}
		}
	}
	if f.written = append(f.written, write); write.value != nil && write.hasDistinctLanes() {
		f.available = append(f.available, write)
	}
}

func (write availableVector) hasDistinctLanes() bool {
	for lane, e := range write.elements {
		if slices.ContainsFunc(write.elements[:lane], func(other element) bool { return !other.isApartFrom(e) }) {
			return false
		}
	}
	return true
}

// A pick is the lane of a vector that each lane of a load takes, or -1.
type pick struct {
	from  ir.Value
	lanes []int
	// carried means that the vector is the last iteration's.
	carried bool
	score   int
}

// bestPick returns the vector that has most of the missing lanes of a load,
// preferring one that has them in place.
func (w *waitingLoad) bestPick(missing []bool, atLatch []availableVector) (best pick) {
	consider := func(available []availableVector, wanted []element, carried bool) {
		for _, h := range available {
			if h.array != w.array || h.value.Type() != w.value.Type() {
				continue
			}
			p := pick{h.value, slices.Repeat([]int{-1}, len(missing)), carried, 0}
			for lane := range missing {
				if missing[lane] && (!carried || w.untouched[lane]) {
					p.lanes[lane] = slices.IndexFunc(h.elements, wanted[lane].is)
				}
				if p.lanes[lane] == lane {
					p.score++
				}
				if p.lanes[lane] >= 0 {
					p.score += 2 * len(missing)
				}
			}
			if p.score > best.score {
				best = p
			}
		}
	}
	consider(w.before, w.elements, false)
	consider(atLatch, w.next, true)
	return best
}

// blend returns base with the picked lanes.
func (p pick) blend(b *ir.Builder, base ir.Value) ir.Value {
	order := make([]int, len(p.lanes))
	for lane, from := range p.lanes {
		if order[lane] = lane; from >= 0 {
			order[lane] = len(order) + from
		}
	}
	return b.Shuffle(base, p.from, order)
}

// forward gives the waiting loads their lanes. The builder is at the latch of the
// loop, whose induction variable is a phi that has only its first value yet.
func (g *generator) forward(f *forwarding, iv *ir.Instr) {
	b, latch, entry := g.b, g.b.Block(), f.entry
	iteration := func(value ir.Value) { g.variables[f.iv.String()] = variable{value, len(g.levels)} }
	for _, w := range f.waiting {
		var now []pick
		var next ir.Value = ir.Poison(w.value.Type())
		missing, carried := slices.Repeat([]bool{true}, len(w.elements)), make([]bool, len(w.elements))
		for p := w.bestPick(missing, f.available); p.score > 0; p = w.bestPick(missing, f.available) {
			for lane, from := range p.lanes {
				if from >= 0 {
					missing[lane], carried[lane] = false, p.carried
				}
			}
			if p.carried {
				next = p.blend(b, next)
			} else {
				now = append(now, p)
			}
		}
		placeholder := w.value.(*ir.Instr)
		if g.fields[placeholder] != nil && !slices.Contains(missing, false) {
			continue // it comes with its neighbours
		}
		delete(g.fields, placeholder)
		var value ir.Value = ir.Poison(w.value.Type())
		if slices.Contains(carried, true) {
			iteration(iv.Args[0])
			b.SetBefore(entry.Terminator())
			first := w.loadInto(b, value, carried)
			b.SetBlock(iv.Block)
			phi := b.Phi(value.Type())
			phi.AddIncoming(first, entry)
			phi.AddIncoming(next, latch)
			value = phi
		}
		iteration(iv)
		b.SetBefore(placeholder)
		for _, p := range now {
			value = p.blend(b, value)
		}
		placeholder.SetArg(0, w.loadInto(b, value, missing))
		b.SetBlock(latch)
	}
}

func (w *waitingLoad) loadInto(b *ir.Builder, vector ir.Value, lanes []bool) ir.Value {
	for lane, wanted := range lanes {
		if wanted {
			vector = b.InsertLane(vector, w.load(lane), lane)
		}
	}
	return vector
}
