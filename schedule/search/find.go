// Package search chooses a plan for a nest: loop order, tiles, vectors, buffers and threads.
//
// It works on a group: some statements, the loops that they still need, and the
// dependences that no outer loop carries. Each rule of a table proposes ways to turn a
// group into smaller ones, package cost prices them, and the cheapest is remembered.
// Rules only propose: package verify checks the result without taking their word.
package search

import (
	"fmt"

	"polgo/internal/sym"
	"polgo/internal/target"
	"polgo/remark"
	"polgo/schedule/cost"
	"polgo/schedule/plan"
	"polgo/scop"
	"polgo/scop/deps"
)

// Options steer the search.
type Options struct {
	Machine target.Machine
	// Original keeps the order of the source; Force accepts a plan without gain.
	Original, Force bool
	Parallel        bool
	// MayProbe and MayUndo say that new code can ask the system for memory before it
	// accesses that, and take back floating-point exceptions.
	MayProbe, MayUndo bool
	Tuning            cost.Tuning
	// Report, if set, is filled with the choices that led to the plan.
	Report *Report
	// GainsInParts, if set, learns whether a nest without gain has a loop that is worth taking alone.
	GainsInParts *bool

	presumed cost.Presumption
}

// Find returns the best plan for a nest. It must be called inside Try.
func Find(model *scop.Scop, d *deps.Dependences, opts Options) (*plan.Plan, *remark.Refusal) {
	opts.Parallel = opts.Parallel && model.ErrnoSurvivesThreads()
	s := newSearch(model, d, opts, nil, nil)
	if !model.Imported.IsNil() {
		b := newBuilder(s.nest)
		p, refusal := b.finish(imported(b, s.whole))
		opts.Report.fill(b, p, refusal)
		return p, refusal
	}
	s, input := inBestCase(s, d)
	b := newBuilder(s.nest)
	p, refusal := s.decide(b, input)
	if refusal == nil {
		s.addVariants(b, p, d, input)
	}
	if opts.Report != nil {
		opts.Report.Input = s.model.Cycles(asWritten(input).cost)
		if p != nil {
			opts.Report.Forecast = b.forecaster(p, input)
		}
		opts.Report.fill(b, p, refusal)
	}
	if refusal != nil {
		return nil, refusal
	}
	return p, nil
}

// decide builds the chosen plan. For a report it does so even if it then refuses it.
func (s *search) decide(b *builder, input *group) (*plan.Plan, *remark.Refusal) {
	rank, original := s.opts.Tuning.Choice, asWritten(input).cost
	chosen := s.ranked(s.whole, rank)
	if !chosen.exists() {
		return nil, noGain(s.scop, fmt.Sprintf("the nest has no plan number %d", rank), "choose a lower number")
	}
	forced := s.opts.Force || s.opts.Original
	loses := !forced && rank == 0 && !s.pays(chosen.cost, original)
	if loses && s.opts.GainsInParts != nil {
		*s.opts.GainsInParts = s.gainsInParts(input)
	}
	if loses && s.opts.Report == nil {
		return nil, whyNoGain(s.whole)
	}
	b.planned = chosen.cost
	noteCoalesced(b, s.whole.hot())
	noteTransforms(b, s.whole)
	p, refusal := b.finish(chosen.build(b))
	if refusal == nil && len(s.scop.Exits) > 0 {
		refusal = b.addRecovery(p, s.whole)
	}
	if refusal == nil {
		b.guardRows(p, original)
		refusal = b.guardPredicates(p, original)
	}
	switch {
	case loses:
		return p, whyNoGain(s.whole)
	case refusal != nil || forced:
		return p, refusal
	}
	b.requireSizes(p, s.whole, input)
	p.Profitable = sym.And(p.Profitable, s.opts.presumed.Holds)
	if p.Profitable.IsFalse() || p.Long.IsFalse() {
		if b.forecasts == nil { // thresholds also ask for whole blocks, and for data that outgrow a cache
			return p, noGain(s.scop, "a loop is too short for the blocks of the faster order, or the data fit the cache as they are", "")
		}
		return p, noGain(s.scop, "the nest is too small to win back the cost of its guard", "")
	}
	if p.Faster.IsFalse() {
		return p, noGain(s.scop, "at its sizes, no order is predicted to be clearly faster than the one written", "")
	}
	return p, nil
}

func (s *search) pays(planned, input cost.Cost) bool {
	return s.model.Gains(planned, input) || s.model.GainsInCache(planned, input) || len(s.whole.members) > 1 && s.model.SavesTraffic(planned, input)
}

// gainsInParts reports whether one of several loops in a row would gain on its own.
func (s *search) gainsInParts(input *group) bool {
	parts, written := s.whole.siblings(), input.siblings()
	for i := 0; len(parts) > 1 && i < len(parts); i++ {
		best, original := s.best(parts[i].expandedWithin(s.whole)), asWritten(written[i]).cost
		if best.exists() && s.pays(best.cost, original) && s.model.Matters(original, asWritten(input).cost) {
			return true
		}
	}
	return false
}

func noteCoalesced(b *builder, m *member) {
	for d, loop := range m.Loops {
		if inside := len(loop.Coalesced); inside > 0 {
			b.note(remark.Coalescing, "coalesced %d loops into %s", inside+1, m.name(d))
		}
	}
}
