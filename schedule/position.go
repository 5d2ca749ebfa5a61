package schedule

import (
	"math/bits"
	"slices"
	"strconv"

	"polgo/internal/isl"
	"polgo/internal/scev"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
	"polgo/scop/widen"
)

// maxDepth is more than the loops around any statement of a model.
const maxDepth = 12

// position returns the variable of the loop at a depth, as the author wrote it.
// Plans are made in positions, not counters: in for (j = i; ...) the counter is
// j-i, and tiles of it would not line up with those of i or with the arrays.
func position(depth int) sym.Poly { return positionVars[depth] }

// Added statements have a dimension for some loops of the plan too.
var positionVars = func() (vars [4 * maxDepth]sym.Poly) {
	for depth := range vars {
		atom := sym.Var(sym.Counter, "x"+strconv.Itoa(depth), sym.Unbounded)
		atom.Index = depth
		vars[depth] = atom.Poly()
	}
	return vars
}()

// positions is a set of depths.
type positions uint32

func only(depth int) positions { return 1 << depth }

// below returns the depths less than depth.
func below(depth int) positions { return only(depth) - 1 }

func (p positions) has(depth int) bool { return p&only(depth) != 0 }

func (p positions) size() int { return bits.OnesCount32(uint32(p)) }

// first and last return the outermost and innermost depth of a set that has one.
func (p positions) first() int { return bits.TrailingZeros32(uint32(p)) }
func (p positions) last() int  { return bits.Len32(uint32(p)) - 1 }

// each yields the depths, outermost first.
func (p positions) each(yield func(int) bool) {
	for ; p != 0 && yield(p.first()); p &= p - 1 {
	}
}

func positionsIn(p sym.Poly) positions { return positions(p.Loops()) }

// slope returns the constant coefficient of a position in p, if it has one.
func slope(p sym.Poly, depth int) (int64, bool) {
	coeff, _, linear := p.Linear(position(depth).Atom())
	n, constant := coeff.Const()
	return n, linear && constant
}

// extremes returns the least and the greatest of some values of one position.
func (s *search) extremes(values isl.Set) (lo, hi sym.Poly) {
	values = values.IntersectParams(s.scop.Assumed).Coalesce()
	return s.table.Poly(values.DimMin(0), s.scop.Assumed), s.table.Poly(values.DimMax(0), s.scop.Assumed)
}

// copyOf returns a statement whose accesses can be changed without changing stmt's.
func copyOf(stmt *scop.Stmt) *scop.Stmt {
	own := *stmt
	own.Accesses = make([]*scop.Access, len(stmt.Accesses))
	for i, access := range stmt.Accesses {
		clone := *access
		clone.Stmt, own.Accesses[i] = &own, &clone
	}
	return &own
}

// substituted returns a copy of stmt with a binding applied to its addresses.
func substituted(stmt *scop.Stmt, with sym.Binding) *scop.Stmt {
	own := copyOf(stmt)
	for _, access := range own.Accesses {
		place := *access.Place()
		place.Row, place.Offset = place.Row.Subst(with), place.Offset.Subst(with)
		place.Subscripts = slices.Clone(place.Subscripts)
		for d, subscript := range place.Subscripts {
			place.Subscripts[d] = subscript.Subst(with)
		}
		access.New = &place
	}
	own.Closed = map[*ir.Instr]scev.Expr{}
	for phi, e := range stmt.Closed {
		e.Poly = e.Poly.Subst(with)
		own.Closed[phi] = e
	}
	return own
}

// countersOf returns the counters of stmt in terms of its positions.
func (s *search) countersOf(stmt *scop.Stmt) []sym.Poly {
	counters := make([]sym.Poly, stmt.Depth())
	for d, loop := range stmt.Loops {
		start := loop.Position.Sub(sym.CounterAt(d).Poly())
		counters[d] = position(d).Sub(start.Subst(sym.BindCounters(counters[:d])))
	}
	for d := range counters {
		counters[d] = counters[d].Subst(s.basis.bind(stmt, turn.backward))
	}
	return counters
}

// inPositions returns a copy of stmt whose dimensions are positions.
func (s *search) inPositions(stmt *scop.Stmt) *scop.Stmt {
	written := make([]sym.Poly, stmt.Depth())
	for d, loop := range stmt.Loops {
		written[d] = loop.Position
	}
	forward := make([]sym.Poly, stmt.Depth())
	for d := range forward {
		forward[d] = position(d).Subst(s.basis.bind(stmt, turn.forward)).Subst(sym.BindCounters(written))
	}
	move := s.table.Map(stmt.Domain.Space().SetUniverse(), forward...).SetTupleName(isl.DimOut, stmt.Name)
	s.plan.positions[stmt] = move

	own := substituted(stmt, sym.BindCounters(s.countersOf(stmt)))
	own.Domain = stmt.Domain.Apply(move)
	for i, access := range own.Accesses {
		access.Beside = widen.ReadBeside(s.scop, stmt.Accesses[i])
		access.New.Relation = access.New.Relation.ApplyDomain(move)
		if !access.Only.IsNil() {
			access.Only = access.Only.Apply(move)
		}
	}
	return own
}
