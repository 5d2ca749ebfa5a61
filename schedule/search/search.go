package search

import (
	"cmp"
	"slices"

	"polgo/remark"
	"polgo/schedule/cost"
	"polgo/schedule/plan"
	"polgo/scop"
	"polgo/scop/deps"
)

// A search remembers the best candidate of each group of one nest.
type search struct {
	*nest
	whole *group
	rules []rule
	memo
}

// newSearch starts a search in some coordinates. Without sizes, it takes nominal ones.
func newSearch(model *scop.Scop, d *deps.Dependences, opts Options, t transforms, sizes cost.Sizes) *search {
	n := newNest(model, opts, t)
	return &search{nest: n, whole: n.wholeGroup(d, sizes), rules: rules(), memo: newMemo()}
}

// A candidate is a priced way to run a group. Only the winner is built. The zero value
// stands for no way at all, and so does all that is derived from it.
type candidate struct {
	rule  remark.Step
	cost  cost.Cost
	build func(*builder) plan.Node
}

func (c candidate) exists() bool { return c.build != nil }

// derive returns a candidate that has c as a part.
func (c candidate) derive(price cost.Cost, build func(*builder) plan.Node) candidate {
	if !c.exists() {
		return c
	}
	return candidate{cost: price, build: build}
}

// noting returns c as a step of the plan.
func (c candidate) noting(step remark.Step, format string, args ...any) candidate {
	return c.derive(c.cost, func(b *builder) plan.Node {
		b.note(step, format, args...)
		return c.build(b)
	})
}

// requiring returns c for sizes at which a position has enough values for its outermost loops.
func (c candidate) requiring(depth int, trips func(*plan.Loop) int64) candidate {
	return c.derive(c.cost, func(b *builder) plan.Node {
		node := c.build(b)
		for _, loop := range outermostLoops(node) {
			b.require(loop, depth, trips(loop))
		}
		return node
	})
}

func atLeast(trips int64) func(*plan.Loop) int64 { return func(*plan.Loop) int64 { return trips } }

// A chooser finds a way to run a group, as best and asWritten do.
type chooser func(*group) candidate

// best returns the cheapest way to run g.
func (s *search) best(g *group) candidate {
	key := s.keyOf(g)
	best, known := s.known[key]
	if !known {
		all, declined := s.candidates(g)
		best = s.reported(g, s.cheapest(all), all, declined)
		s.known[key] = best
	}
	return best
}

// cheapest prefers earlier candidates, unless a later one is clearly better.
func (s *search) cheapest(all []candidate) (best candidate) {
	for _, c := range all {
		if !best.exists() || s.model.Beats(c.cost, best.cost) {
			best = c
		}
	}
	return best
}

// ranked returns the candidate some places after the best one, if there is one; for
// several loops in a row, that of each.
func (s *search) ranked(g *group, places int) candidate {
	if places == 0 {
		return s.best(g)
	}
	if parts := g.siblings(); len(parts) > 1 {
		found := false
		all := sequence(g, parts, func(part *group) candidate {
			if c := s.ranked(part, places); c.exists() {
				found = true
				return c
			}
			return s.best(part)
		})
		if !found {
			return candidate{}
		}
		return all
	}
	all, declined := s.candidates(g)
	slices.SortStableFunc(all, func(a, b candidate) int { return cmp.Compare(s.model.Cycles(a.cost), s.model.Cycles(b.cost)) })
	if places >= len(all) {
		return candidate{}
	}
	return s.reported(g, all[places], all, declined)
}

// candidates tries each rule on g.
func (s *search) candidates(g *group) (all []candidate, declined []Declined) {
	s.effort += groupEffort
	form, explores := g.form(), !s.opts.Original && s.effort < maxEffort
	if g.waitsAtBarriers() {
		form = barriers
	}
	var parallel []dim
	if explores && form == oneLoop {
		parallel = g.parallelDims()
	}
	for _, r := range s.rules {
		var result outcome
		switch {
		case r.on&form == 0:
			continue
		case r.when != always && s.opts.Original:
			result = decline(keepsOrder)
		case r.when != always && !explores || r.when == muchToWin && s.effort >= maxEffort:
			result = decline("the search has used up its effort")
		case r.when >= inBudget && g.isLarge():
			result = decline("the body is too large")
		case r.when == muchToWin && len(all) > 0 && !s.model.LeavesMuchToWin(s.cheapest(all).cost, g.body(), s.whole.body()):
			result = decline("little is left to win")
		default:
			result = r.propose(s, g, parallel)
		}
		for _, c := range result.candidates {
			c.rule = r.name
			all = append(all, c)
		}
		if result.declined != "" {
			declined = append(declined, Declined{r.name, result.declined})
		}
	}
	return all, declined
}
