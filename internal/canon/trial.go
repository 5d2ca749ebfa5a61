package canon

import (
	"slices"

	"polgo/internal/unvector"
	"polgo/ir"
)

// A Trial is a copy of a function that is canonicalized for analysis, and never runs.
// Its points say how to pass from the input to code made from the copy, and back.
//
// Instructions and blocks of the input go by their IDs, which the copy starts with too.
type Trial struct {
	*ir.Function
	Points []*Point
	Cuts   []Cut

	recoveries   []*unvector.Recovery // until they are applied
	hasRecovered bool
	isCallee     bool // it has no points
	unproved     map[*ir.Block]error

	inputInstrs  int                 // IDs from here on are the copy's own
	homes        map[*ir.Instr]Place // of the parts that slots were split into
	copied       map[*ir.Block]bool
	verify       bool
	idleReleased bool
	unused       instrSet // the dead work that stays; nil until settleUnused
}

func newTrial(f *ir.Function, opts Options) *Trial {
	return &Trial{
		Function: f, inputInstrs: f.NumInstrIDs(), homes: map[*ir.Instr]Place{}, copied: map[*ir.Block]bool{}, verify: opts.Verify,
		unproved: map[*ir.Block]error{},
	}
}

// A Point is a place at which the copy is in step with the input: it has had the same
// effects as the input has when it enters the block Target.
type Point struct {
	Kind   PointKind
	Target int
	// The point is in front of Block.Instrs[Index].
	Block *ir.Block
	Index int
	// State gives the input's variables that are live there. It leaves out the
	// registers, other than phis, that are set before the first loop.
	State []Binding

	marks []*ir.Instr // stand for the point while passes run
}

// A PointKind says by which edges the input gets to a point.
type PointKind uint8

// The kinds of point.
const (
	LoopEntry PointKind = iota // any edge into a loop's header from outside the loop
	BlockTop                   // any edge
)

// A Binding gives the value that a variable of the input has at a point.
type Binding struct {
	Variable
	// Value is one of the copy, which may have been erased as dead. It is nil if
	// the value is an address within a stack slot, which Address and Type then give.
	Value   ir.Value
	Address Place
	Type    *ir.Type

	mark *ir.Instr
	arg  int
}

// A Variable is where the input holds a value that the copy has in a register.
type Variable struct {
	Kind VariableKind
	// For a register, Place.ID alone is set.
	Place
	// Load, for a field, is an erased instruction of the copy that would read it.
	Load *ir.Instr
}

// A VariableKind classifies variables.
type VariableKind uint8

// The kinds of variable.
const (
	Register VariableKind = iota // an instruction; for a phi of Target, the value that it is about to take
	Slot                         // stack memory that the copy no longer has
	Field                        // memory that the copy still writes, but no longer reads
)

// A Place is an offset in the input's alloca with an ID.
type Place struct {
	ID     int
	Offset int64
}

// Binding returns the value of a variable at p, if it has one.
func (p *Point) Binding(v Variable) (Binding, bool) {
	if at := slices.IndexFunc(p.State, func(b Binding) bool { return b.Variable == v }); at >= 0 {
		return p.State[at], true
	}
	return Binding{}, false
}

// SameValue reports whether two bindings give one value.
func (b Binding) SameValue(other Binding) bool {
	return ir.Same(b.Value, other.Value) && b.Address == other.Address
}

// IsInput reports whether i has the ID of the input's instruction that it was.
func (t *Trial) IsInput(i *ir.Instr) bool { return 0 <= i.ID && i.ID < t.inputInstrs }

// IsCopy reports whether b repeats a block for only some of the iterations of its loop.
func (t *Trial) IsCopy(b *ir.Block) bool { return t.copied[b] }

// Home returns where the input keeps what a stack slot of the copy holds. The slots
// of inlined functions have no home.
func (t *Trial) Home(slot *ir.Instr) (Place, bool) {
	if t.IsInput(slot) {
		return Place{ID: slot.ID}, true
	}
	home, ok := t.homes[slot]
	return home, ok
}

// A mark is a call without effects whose operands are the values of a point's state.
// Since those are ordinary uses, every pass that keeps the function's behaviour also
// keeps them right, without knowing of points.
const markName = "llvm.polgo.point"

func isMark(i *ir.Instr) bool { return i.Op == ir.OpCall && i.Intrinsic() == markName }

func withoutMarks(instrs []*ir.Instr) []*ir.Instr {
	return slices.DeleteFunc(slices.Clone(instrs), isMark)
}

// newPoint adds a point in front of an instruction.
func (t *Trial) newPoint(kind PointKind, target int, before *ir.Instr, state []Binding) {
	p := &Point{Kind: kind, Target: target}
	p.bind(before, state)
	t.Points = append(t.Points, p)
}

// bind adds to the state.
func (p *Point) bind(before *ir.Instr, state []Binding) {
	var values []ir.Value
	for n := range state {
		if state[n].Value != nil {
			values = append(values, state[n].Value)
			state[n].arg = len(values)
		}
	}
	markType := ir.VariadicFuncOf(ir.Void)
	mark := builderBefore(before).Call(before.Block.Func.Declare(markName, markType, "nounwind willreturn readnone"), values...)
	for _, binding := range state {
		if binding.Value != nil {
			binding.mark = mark
		}
		p.State = append(p.State, binding)
	}
	p.marks = append(p.marks, mark)
}

// isLost reports whether a pass has done away with the point's place.
func (p *Point) isLost() bool {
	return slices.ContainsFunc(p.marks, func(mark *ir.Instr) bool { return mark.Block == nil })
}

// livePoints returns the points that are not lost, with their values up to date.
func (t *Trial) livePoints() []*Point {
	t.Points = slices.DeleteFunc(t.Points, (*Point).isLost)
	for _, p := range t.Points {
		for n, binding := range p.State {
			if binding.mark != nil {
				p.State[n].Value = binding.mark.Args[binding.arg]
			}
		}
	}
	return t.Points
}

// removeMarks fixes the points where their marks are, and erases what only those used.
func (t *Trial) removeMarks() {
	first := map[*ir.Instr]*Point{}
	for _, p := range t.livePoints() {
		first[p.marks[0]] = p
	}
	t.eachMark(func(mark *ir.Instr) {
		for n, arg := range mark.CallArgs() {
			mark.SetArg(n+1, ir.Undef(arg.Type()))
		}
	})
	t.removeDead()
	for _, b := range t.Blocks {
		index := 0
		b.RemoveIf(func(i *ir.Instr) bool {
			if p := first[i]; p != nil {
				p.Block, p.Index = b, index
			}
			if !isMark(i) {
				index++
			}
			return isMark(i)
		})
	}
}

func (t *Trial) eachMark(visit func(*ir.Instr)) {
	for _, b := range t.Blocks {
		for _, i := range b.Instrs {
			if isMark(i) {
				visit(i)
			}
		}
	}
}
