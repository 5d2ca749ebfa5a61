package astgen

import (
	"slices"
	"strconv"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/schedule/plan"
	"polgo/scop"
)

// isl finds the exact range of each loop, which for skewed tiles is integer
// programming without a useful bound on its time. Such a loop is therefore
// generated around a stand-in, over the rational shadow of its body, and the
// body apart, with the loops around it as parameters. A few tiles are then empty.

// isSkewedTile reports whether the loop at a depth around some statements counts tiles,
// and it or one inside it skewed ones.
func isSkewedTile(inside []*statement, depth int) bool {
	isTile := func(a *sym.Atom) bool { return a.Kind == sym.Quotient }
	isSkewed := func(a *sym.Atom) bool {
		moving, _ := a.A.Split(sym.Term.Varies)
		return isTile(a) && len(moving.Terms()) > 1
	}
	return slices.ContainsFunc(inside, func(s *statement) bool {
		return s.time[depth].Has(isTile) && slices.ContainsFunc(s.time[depth:], func(value sym.Poly) bool { return value.Has(isSkewed) })
	})
}

// standIn returns a statement with an instance for each run of a body, and a few more.
func (g *generator) standIn(body plan.Node, depth int) *statement {
	shadow := g.table.Universe(depth).Space().SetEmpty()
	for _, s := range g.under(body) {
		shadow = shadow.Union(g.table.Map(s.domain, s.time[:depth]...).Range().RemoveDivs().RemoveRedundancies())
	}
	name := "#body" + strconv.Itoa(g.standIns)
	g.standIns++
	return &statement{name: name, domain: shadow.Coalesce().SetTupleName(name), time: scop.Counters(depth), body: body}
}

func outerName(depth int) string { return "#outer" + strconv.Itoa(depth) }

// outerValues returns the point that the parameters of some outer loops give.
func (g *generator) outerValues(loops int) isl.Set {
	point := g.table.Universe(loops).AddDims(isl.DimParam, loops)
	for d := range loops {
		point = point.SetDimId(isl.DimParam, d, g.table.Ctx.ID(outerName(d)))
		point = point.Equate(isl.DimParam, d, isl.DimSet, d)
	}
	return point
}

// instances returns those of a statement that run for the parameters of some outer loops.
func (g *generator) instances(s *statement, outer int) isl.Set {
	if outer == 0 {
		return s.domain
	}
	return g.table.Map(s.domain, s.time[:outer]...).IntersectRange(g.outerValues(outer)).Domain()
}

// expand returns the body that the call of a stand-in runs.
func (g *generator) expand(standIn *statement, counters []sym.Poly, around surroundings) Node {
	inside := surroundings{loops: slices.Clone(around.loops), values: map[string]sym.Poly{}, outer: len(counters)}
	for d, value := range counters {
		inside.values[outerName(d)], inside.loops[d] = value, around.loops[d].begin(value, true)
	}
	known := g.instances(standIn, len(counters)).Params().SimpleHull().SetFromBasicSet()
	return g.generate(standIn.body, g.assumed.Intersect(known), inside)
}

// scheduleOf maps the instances of the plan's leaves to the values of some outer
// loops, and to the iterators of a build inside those.
func (g *generator) scheduleOf(build isl.AstBuild, outer int) isl.UnionMap {
	all := g.table.Ctx.UnionMapEmptyCtx()
	for _, time := range build.Schedule().Maps() {
		name := time.TupleName(isl.DimIn)
		s := g.statements[name]
		for d := range outer {
			time = time.ProjectOut(isl.DimParam, time.FindDimByName(isl.DimParam, outerName(d)), 1)
		}
		if outer > 0 {
			time = g.table.Map(s.domain, s.time[:outer]...).FlatRangeProduct(time)
		}
		if s.body == nil {
			all = all.AddMap(time)
			continue
		}
		for _, inner := range g.under(s.body) {
			all = all.AddMap(g.table.Map(inner.domain, inner.time[:len(s.time)]...).SetTupleName(isl.DimOut, name).ApplyRange(time))
		}
	}
	return all
}
