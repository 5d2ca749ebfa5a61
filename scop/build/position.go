package build

import (
	"cmp"
	"slices"

	"polgo/internal/affine"
	"polgo/internal/canon"
	"polgo/internal/cfg"
	"polgo/internal/scev"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
)

// A variable is a phi that may be the author's loop variable. The optimizer adds
// others, such as j + 1 for an inner loop to start from, or a count from zero.
type variable struct {
	phi      *ir.Instr
	position sym.Poly
	// votes is the evidence for it, weightiest first.
	votes []int
}

// loop returns the model's loop for a counted loop at a depth.
func (s *statements) loop(loop *cfg.Loop, depth int) *scop.Loop {
	if known := s.loops[loop]; known != nil {
		return known
	}
	counter := sym.CounterAt(depth)
	model := &scop.Loop{Header: loop.Header, Position: counter.Poly(), Collapsed: canon.HasHint(loop, canon.CollapsedHint)}
	var candidates []variable
	for _, phi := range loop.Header.Phis() {
		if candidate, ok := s.variable(phi, loop, counter); ok {
			candidates = append(candidates, candidate)
		}
	}
	if len(candidates) > 0 {
		best := slices.MaxFunc(candidates, func(x, y variable) int { return slices.Compare(x.votes, y.votes) })
		model.Position, model.Name = best.position, s.loopName(best.phi, loop)
	}
	s.values.Bound(model.Position)
	s.loops[loop] = model
	return model
}

// loopName names a loop after its variable. The phi may be known only as the
// start of an inner loop's variable: with i falling, j = i + 1 is the i before.
// The value for the next iteration then has the loop's own name.
func (s *statements) loopName(phi *ir.Instr, loop *cfg.Loop) string {
	name := ir.VariableName(phi)
	if !slices.ContainsFunc(phi.Users(), func(user *ir.Instr) bool {
		inner := s.region.LoopOf(user.Block)
		return user.Op == ir.OpPhi && inner != nil && inner != loop && inner.Header == user.Block && name != "" && ir.VariableName(user) == name
	}) {
		return name
	}
	for _, value := range phi.Args {
		if next, ok := value.(*ir.Instr); ok && slices.Contains(next.Args, ir.Value(phi)) {
			return cmp.Or(ir.VariableName(next), name)
		}
	}
	return name
}

func (s *statements) variable(phi *ir.Instr, loop *cfg.Loop, counter *sym.Atom) (variable, bool) {
	if !phi.Type().IsInt() || !scev.Tracks(phi.Type()) {
		return variable{}, false
	}
	e := s.values.Of(phi, loop.Header)
	step, start, ok := e.Poly.Linear(counter)
	if !ok || !step.Is(1) && !step.Is(-1) || !isPlainStart(start) {
		return variable{}, false
	}
	indexes, named := s.indexUses(phi), len(ir.VariableName(phi))
	v := variable{phi, e.Poly.Mul(step), []int{min(indexes, 1), min(named, 1), indexes, int(step.ConstTerm())}}
	if indexes == 0 && step.Is(-1) && !start.Varies() && !slices.ContainsFunc(phi.Users(), func(user *ir.Instr) bool {
		return user.Op != ir.OpAdd && user.Op != ir.OpICmp || s.region.LoopOf(user.Block) != loop
	}) {
		v.position = counter.Poly() // it only counts down the iterations that are left
	}
	return v, true
}

// isPlainStart reports whether a loop's start is worth keeping in its position:
// a constant, or something like i+1 that ties it to an outer loop.
func isPlainStart(start sym.Poly) bool {
	const largest = 4
	return affine.IsSmall(start) && start.Degree() <= 1 && start.Plus(-start.ConstTerm()).MaxCoeff() <= largest &&
		!start.Has(func(a *sym.Atom) bool { return !a.IsVar() })
}

// indexUses counts the accesses whose addresses are computed from v in a few steps.
func (s *statements) indexUses(v *ir.Instr) int {
	const reach, widest = 8, 32
	uses, level := 0, []*ir.Instr{v}
	for range reach {
		var next []*ir.Instr
		for _, instr := range level[:min(len(level), widest)] {
			for _, user := range instr.Users() {
				switch {
				case user.Op == ir.OpGEP || user.Op.IsBinary() || user.Op.IsCast():
					next = append(next, user)
				case instr.Type().IsPointer():
					uses += len(s.references[user])
				}
			}
		}
		level = next
	}
	return uses
}
