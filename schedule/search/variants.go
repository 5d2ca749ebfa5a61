package search

import (
	"fmt"
	"maps"
	"slices"

	"polgo/internal/sym"
	"polgo/remark"
	"polgo/schedule/cost"
	"polgo/schedule/plan"
	"polgo/scop/deps"
)

// Each variant costs a search, and as much code again.
const (
	maxVariants      = 2
	maxVariantsDepth = 4
	maxVariantsStmts = 4
	variantQuota     = 400_000 // isl operations
)

// addVariants gives p other plans for the sizes at which one of its loops is short, as in
// a product with two columns, whose vectors should go down the rows.
func (s *search) addVariants(b *builder, p *plan.Plan, d *deps.Dependences, input *group) {
	// In other coordinates, the loops are none of the source's.
	if s.transforms != nil || s.scop.IsSteered() || s.opts.Tuning != (cost.Tuning{}) || s.opts.Force || s.opts.Original {
		return
	}
	if slices.Contains(p.Steps, remark.SkewedVectors) || slices.Contains(p.Steps, remark.SkewedJam) {
		_ = s.table.Ctx.Try(variantQuota, func() { s.addUnskewed(p, input) })
	}
	if b.forecasts == nil || len(s.scop.Stmts) > maxVariantsStmts || s.whole.depth() > maxVariantsDepth {
		return
	}
	hot := b.hottest(p, keep(plan.Sites(p.Root), func(site plan.Site) bool { return site.Copy == nil }))
	for _, depth := range hot.MayBeShort() {
		if len(p.Variants) == maxVariants {
			break
		}
		// A variant is not worth losing the nest for.
		_ = s.table.Ctx.Try(variantQuota, func() {
			if v := s.variant(b, p, d, input, hot, depth); v != nil {
				p.Variants = append(p.Variants, v)
				p.Actions = append(p.Actions, fmt.Sprintf("added a plan for a short %s", b.origins[hot.Leaf].name(depth)))
			}
		})
	}
	if len(p.Variants) > 0 {
		p.Steps = append(p.Steps, remark.Versioning)
	}
}

// variant returns the plan for a short loop, unless that is no gain or is there already.
func (s *search) variant(main *builder, p *plan.Plan, d *deps.Dependences, input *group, hot cost.Hot, depth int) *plan.Plan {
	sizes, opts := maps.Clone(input.sizes), s.opts
	sizes[hot.Source.Loops[depth]], opts.Report = cost.ShortTrips, nil
	short := newSearch(s.scop, d, opts, nil, sizes)
	written, best := short.whole.with(func(_ int, m *member) { m.AsInput() }), short.best(short.whole)
	if !best.exists() || !short.model.Gains(best.cost, asWritten(written).cost) {
		return nil
	}
	b := newBuilder(short.nest)
	b.planned = best.cost
	v, refusal := b.finish(best.build(b))
	if refusal != nil || p.Threaded && !v.Threaded ||
		slices.ContainsFunc(append(slices.Clip(p.Variants), p), func(known *plan.Plan) bool { return known.String() == v.String() }) {
		return nil
	}
	if b.requireSizes(v, short.whole, written); b.forecasts == nil {
		return nil
	}
	v.Profitable, v.Long = hot.IsShort(depth), sym.Cond{}
	v.Faster = sym.And(s.model.Displaces(*b.forecasts, main.forecasts.Planned, len(p.Variants)+2), v.Faster)
	if v.Profitable.IsFalse() || v.Faster.IsFalse() {
		return nil
	}
	return v
}

// addUnskewed gives a plan that skews each of many instances one that runs them side by
// side, for loops too short for its ramps.
func (s *search) addUnskewed(p *plan.Plan, input *group) {
	if s.whole.form() != oneLoop {
		return
	}
	parallel := s.whole.parallelDims()
	best := s.cheapest(slices.Concat(registerTiling(s, s.whole, parallel).candidates, transposition(s, s.whole, parallel).candidates))
	if !best.exists() || !s.model.Gains(best.cost, asWritten(input).cost) {
		return
	}
	b := newBuilder(s.nest)
	b.planned = best.cost
	v, refusal := b.finish(best.build(b))
	if refusal != nil {
		return
	}
	b.requireSizes(v, s.whole, input)
	long, unskewed := p.Profitable, sym.And(v.Profitable, s.opts.presumed.Holds)
	v.Profitable, v.Long = sym.And(long.Not(), unskewed), sym.Cond{}
	if !v.Profitable.IsFalse() && !v.Faster.IsFalse() {
		p.Profitable, p.Faster = sym.Or(long, unskewed), sym.And(long, p.Faster)
		p.Variants, p.Steps = append(p.Variants, v), append(p.Steps, remark.Versioning)
		p.Actions = append(p.Actions, "added a plan for short loops")
	}
}
