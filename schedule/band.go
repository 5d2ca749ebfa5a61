package schedule

import (
	"errors"
	"slices"

	"polgo/internal/sym"
	"polgo/isl"
)

// bandQuota is the work that isl's scheduler may spend on one group.
const bandQuota = 400_000

// band asks isl's scheduler for the outermost permutable band of g: rows along
// which no dependence goes backward, so that they can be tiled. For a Jacobi
// sweep they are t, 2t+i and 2t+j, with the second statement shifted by one.
func (s *search) band(g *group) (band []rows) {
	ctx := s.table.Ctx
	domain, pairs := ctx.UnionSetEmptyCtx(), ctx.UnionMapEmptyCtx()
	// Fixed positions are left out, so that they do not come back as rows.
	free := map[int]isl.Map{}
	for i, m := range g.members {
		if slices.ContainsFunc(g.members[:i], func(other member) bool { return other.source == m.source }) {
			return nil
		}
		var kept []sym.Poly
		for d := range m.free.each {
			kept = append(kept, position(d))
		}
		free[m.id] = s.table.Map(m.domain.Space().SetUniverse(), kept...).SetTupleName(isl.DimOut, m.source.Name)
		domain = domain.AddSet(m.domain.IntersectParams(s.scop.Assumed).Apply(free[m.id]))
	}
	for _, e := range g.edges {
		pairs = pairs.AddMap(e.pairs.ApplyDomain(free[e.from.id]).ApplyRange(free[e.to.id]))
	}
	const maxSkew, maxShift = 8, 32
	ctx.OptionsSetScheduleMaxCoefficient(maxSkew)
	ctx.OptionsSetScheduleMaxConstantTerm(maxShift)
	ctx.OptionsSetScheduleMaximizeBandDepth(1)
	ctx.OptionsSetScheduleWholeComponent(1)
	err := ctx.Try(bandQuota, func() {
		pairs = pairs.RemoveDivs().Coalesce()
		top := domain.ScheduleConstraintsOnDomain().SetValidity(pairs).SetProximity(pairs).ComputeSchedule().Root().FirstChild()
		if top.Type() == isl.ScheduleNodeBand {
			band = s.rowsOf(g, top.BandPartialScheduleUnionMap(), top.BandNMember(), free)
		}
	})
	if err != nil && !errors.Is(err, isl.ErrAborted) {
		return nil
	}
	return band
}

// rowsOf converts a partial schedule of the free positions, if it is plain affine.
func (s *search) rowsOf(g *group, schedule isl.UnionMap, length int, free map[int]isl.Map) []rows {
	band := make([]rows, length)
	for d := range band {
		band[d] = rows{}
	}
	for _, time := range schedule.Maps() {
		m := g.members[slices.IndexFunc(g.members, func(m member) bool { return m.source.Name == time.TupleName(isl.DimIn) })]
		function := free[m.id].ApplyRange(time).PwMultiAffFromMap()
		for d := range band {
			pieces := function.PwAff(d).Pieces()
			if len(pieces) != 1 {
				return nil
			}
			band[d][m.source] = s.polyOf(pieces[0].Aff)
		}
	}
	return band
}

// polyOf converts a quasi-affine function of positions.
func (s *search) polyOf(aff isl.Aff) sym.Poly {
	denominator := aff.DenominatorVal()
	whole := func(v isl.Val) int64 { return v.Mul(denominator).NumSi() }
	sum := sym.Int(whole(aff.ConstantVal()))
	for _, kind := range []isl.DimType{isl.DimParam, isl.DimIn, isl.DimDiv} {
		for d := range aff.Dim(kind) {
			switch coeff := whole(aff.CoefficientVal(kind, d)); {
			case coeff == 0:
			case kind == isl.DimParam:
				sum = sum.Add(s.table.Meaning(aff.DimName(kind, d)).Scale(coeff))
			case kind == isl.DimIn:
				sum = sum.Add(position(d).Scale(coeff))
			default:
				sum = sum.Add(s.polyOf(aff.Div(d)).Scale(coeff))
			}
		}
	}
	return sym.FloorDiv(sum, denominator.NumSi())
}

// fusions runs the outer loops of several nests as one, each shifted as far as it
// has to be, so that a row is used while it is in cache.
func (s *search) fusions(g *group) []candidate {
	bytes, _ := g.footprint()
	const maxFused = 16
	if bytes <= s.capacity(1) || g.skewed || len(g.members) > maxFused ||
		slices.ContainsFunc(g.members, func(m member) bool { return m.free.size() < 2 }) || !g.isUniform() {
		return nil
	}
	band, a := s.band(g), make(axis, len(g.members))
	for i, m := range g.members {
		a[i] = m.free.first()
	}
	at := slices.IndexFunc(band, func(loop rows) bool {
		return !slices.ContainsFunc(g.members, func(m member) bool {
			sibling := g.members[slices.IndexFunc(g.members, func(other member) bool { return other.firstLoop() == m.firstLoop() })]
			return !shifted(loop[m.source], m.free.first()) || !loop[m.source].Equal(loop[sibling.source])
		})
	})
	if at < 0 {
		return nil
	}
	inner := s.inside(s.fix(g, a), &Node{Kind: Loop, rows: band[at]}, g)
	body := s.best(inner)
	return []candidate{{s.reusing(g, inner, body.cost), func() *Node {
		s.reordered("fused %s with its neighbours", g.name(a))
		return (&Node{Kind: Loop, rows: band[at]}).around(body.build())
	}}}
}

// isUniform reports whether the deepest members of g move through what g writes
// as stencils do: every loop but the first in a subscript of each access.
func (g *group) isUniform() bool {
	deepest := g.depth()
	return !g.hasReference(func(i int, ref *reference) bool {
		m := &g.members[i]
		written := slices.ContainsFunc(g.members, func(other member) bool { return other.writes(ref.array) })
		inner := m.free &^ only(m.free.first()) &^ m.bounded
		return m.free.size() == deepest && written && !ref.array.IsScalar() && inner&^ref.varies != 0 && ref.varies&m.free != 0 &&
			ref.dimensions() < inner.size()
	})
}
