package plan

import (
	"math/bits"
	"slices"
	"strconv"

	"polgo/internal/affine"
	"polgo/internal/isl"
	"polgo/internal/sym"
)

// MaxDepth is more than the loops around any statement of a model.
const MaxDepth = 12

// Position returns the variable of the loop at a depth, as the author wrote it.
// Plans are made in positions, not counters: in for (j = i; ...) the counter is
// j-i, and tiles of it would not line up with those of i or with the arrays.
func Position(depth int) sym.Poly { return positionVars[depth] }

// FirstPositions returns the variables of the outermost loops.
func FirstPositions(loops int) []sym.Poly { return slices.Clone(positionVars[:loops]) }

// A copy has a dimension for some loops of the plan too.
var positionVars = func() (vars [4 * MaxDepth]sym.Poly) {
	for depth := range vars {
		atom := sym.Var(sym.Counter, "x"+strconv.Itoa(depth), sym.Unbounded)
		atom.Index = depth
		vars[depth] = atom.Poly()
	}
	return vars
}()

// Positions is a set of depths.
type Positions uint32

// Only returns the set of one depth.
func Only(depth int) Positions { return 1 << depth }

// Below returns the depths less than depth.
func Below(depth int) Positions { return Only(depth) - 1 }

// In returns the positions that p mentions.
func In(p sym.Poly) Positions { return Positions(p.Loops()) }

// Has reports whether a depth is in the set.
func (p Positions) Has(depth int) bool { return p&Only(depth) != 0 }

// Count returns the size of the set.
func (p Positions) Count() int { return bits.OnesCount32(uint32(p)) }

// First returns the outermost depth of a set that has one.
func (p Positions) First() int { return bits.TrailingZeros32(uint32(p)) }

// Last returns the innermost depth of a set that has one.
func (p Positions) Last() int { return bits.Len32(uint32(p)) - 1 }

// All yields the depths, outermost first.
func (p Positions) All(yield func(int) bool) {
	for ; p != 0 && yield(p.First()); p &= p - 1 {
	}
}

// Slope returns the constant coefficient of a position in p, if it has one.
func Slope(p sym.Poly, depth int) (int64, bool) {
	coeff, _, linear := p.Linear(Position(depth).Atom())
	n, constant := coeff.Const()
	return n, linear && constant
}

// IsShifted reports whether p is a position plus a constant.
func IsShifted(p sym.Poly, depth int) bool { return p.Sub(Position(depth)).Degree() == 0 }

// Equate returns the pairs of instances at which a function of the first equals one of the second.
func Equate(table *affine.Table, pairs isl.Map, first, second sym.Poly) isl.Map {
	if x, y := first.Atom(), second.Atom(); x != nil && x.IsCounter() && y != nil && y.IsCounter() {
		return pairs.Equate(isl.DimIn, x.Index, isl.DimOut, y.Index)
	}
	from, to := table.Map(pairs.Space().Domain().SetUniverse(), first), table.Map(pairs.Space().Range().SetUniverse(), second)
	return pairs.Intersect(from.ApplyRange(to.Reverse()))
}

// Condition returns the condition on positions that describes a set.
func Condition(table *affine.Table, set isl.Set) sym.Cond {
	var alternatives []sym.Cond
	for _, convex := range set.ComputeDivs().BasicSets() {
		var all []sym.Cond
		for _, constraint := range convex.Constraints() {
			holds := sym.GE
			if constraint.IsEquality() {
				holds = sym.EQ
			}
			all = append(all, holds(Function(table, constraint.Aff()), sym.Poly{}))
		}
		alternatives = append(alternatives, sym.And(all...))
	}
	return sym.Or(alternatives...)
}

// Function converts a quasi-affine function of positions.
func Function(table *affine.Table, aff isl.Aff) sym.Poly {
	denominator := aff.DenominatorVal()
	whole := func(v isl.Val) int64 { return v.Mul(denominator).NumSi() }
	sum := sym.Int(whole(aff.ConstantVal()))
	for _, kind := range []isl.DimType{isl.DimParam, isl.DimIn, isl.DimDiv} {
		for d := range aff.Dim(kind) {
			switch coeff := whole(aff.CoefficientVal(kind, d)); {
			case coeff == 0:
			case kind == isl.DimParam:
				sum = sum.Add(table.Meaning(aff.DimName(kind, d)).Scale(coeff))
			case kind == isl.DimIn:
				sum = sum.Add(Position(d).Scale(coeff))
			default:
				sum = sum.Add(Function(table, aff.Div(d)).Scale(coeff))
			}
		}
	}
	return sym.FloorDiv(sum, denominator.NumSi())
}
