package search

import (
	"fmt"
	"slices"

	"polgo/internal/sym"
	"polgo/remark"
	"polgo/schedule/cost"
	"polgo/schedule/plan"
)

// A builder makes the nodes of one plan. It keeps beside them what only the search needs
// to know, until the plan is finished.
type builder struct {
	*nest
	steps     []remark.Step
	actions   []string
	lanes     int
	planned   cost.Cost
	forecasts *cost.Comparison // once the plan has its conditions, if it can be counted

	origins   map[*plan.Leaf]*member
	grains    map[*plan.Loop]cost.Grain
	bodies    map[plan.Node]cost.Body // of loops, and of the phases that share them
	parallel  map[*plan.Loop]bool
	minTrips  map[*plan.Loop]cost.MinTrips
	carries   map[*plan.Loop]cost.Carries
	journaled *plan.Loop
	// shared holds the loops that threads share, and the tasks that they have become.
	shared map[plan.Node]*sharing

	// decisions collects those of the subtree that is being built, unless quiet is set.
	decisions []Decision
	quiet     bool
}

func newBuilder(n *nest) *builder {
	return &builder{
		nest: n, origins: map[*plan.Leaf]*member{}, grains: map[*plan.Loop]cost.Grain{}, parallel: map[*plan.Loop]bool{},
		minTrips: map[*plan.Loop]cost.MinTrips{}, shared: map[plan.Node]*sharing{}, carries: map[*plan.Loop]cost.Carries{},
		bodies: map[plan.Node]cost.Body{},
	}
}

// did records a step of the plan that needs no words of its own.
func (b *builder) did(step remark.Step) {
	if !slices.Contains(b.steps, step) {
		b.steps = append(b.steps, step)
	}
}

// note records a step of the plan, in words too.
func (b *builder) note(step remark.Step, format string, args ...any) {
	b.did(step)
	if action := fmt.Sprintf(format, args...); !slices.Contains(b.actions, action) {
		b.actions = append(b.actions, action)
	}
}

// leaf returns a leaf that runs some code for the instances of a member.
func (b *builder) leaf(m *member, code *plan.Stmt, copy *plan.Copy) *plan.Leaf {
	leaf := &plan.Leaf{Source: m.source, Instances: m.domain, Code: code, Copy: copy}
	b.origins[leaf] = m
	return leaf
}

// leaves runs the members of a group in turn.
func (b *builder) leaves(g *group) plan.Node {
	nodes := make([]plan.Node, len(g.members))
	for i := range g.members {
		nodes[i] = b.leaf(&g.members[i], g.members[i].Stmt, nil)
	}
	return plan.Sequence(nodes...)
}

// loop returns a loop along a dimension, without its body. Tile and share may be zero.
func (b *builder) loop(g *group, d dim, tile int64, share *sharing) *plan.Loop {
	loop := &plan.Loop{Schedule: g.schedule(d), Tile: tile}
	b.grains[loop], b.bodies[loop] = g.body().Grain(d, tile), g.body()
	if share != nil {
		b.shared[loop] = share
	}
	return loop
}

// lockstep returns such a loop that runs in blocks.
func (b *builder) lockstep(g *group, d dim, copies, lanes int, share *sharing) *plan.Loop {
	b.lanes++
	loop := b.loop(g, d, 0, share)
	loop.Lockstep = plan.NewLockstep(copies, lanes, b.lanes)
	return loop
}

// require says that a loop pays only if a position has some values.
func (b *builder) require(loop *plan.Loop, depth int, trips int64) {
	least := b.minTrips[loop]
	least[depth] = max(least[depth], trips)
	b.minTrips[loop] = least
}

func outermostLoops(n plan.Node) (loops []*plan.Loop) {
	if loop, ok := n.(*plan.Loop); ok {
		return []*plan.Loop{loop}
	}
	for _, child := range n.Children() {
		loops = append(loops, outermostLoops(child)...)
	}
	return loops
}

// finish completes the plan that root stands for.
func (b *builder) finish(root plan.Node) (*plan.Plan, *remark.Refusal) {
	if len(b.shared) > 0 {
		root = intoPhases(b, root)
	}
	root, refusal := contractPrivates(b, root)
	if refusal != nil {
		return nil, refusal
	}
	plan.Walk(root, func(n plan.Node, path plan.Path) {
		loop, ok := n.(*plan.Loop)
		switch {
		case !ok || loop.Lockstep == nil || loop.Lockstep.Aligned:
		case isDeferred(loop, path): // single iterations would have to wait for the task's turn
			loop.Lockstep.ScalarRemainder = false
		default:
			b.model.ChooseRemainder(loop.Lockstep, outermostLoops(loop.Body) == nil && !diverges(loop))
		}
	})
	noteReciprocals(b, root)
	if len(b.actions) == 0 {
		b.note(remark.SourceOrder, "kept the order of the loops")
	}
	p := plan.New(b.scop, b.coordinates, root)
	p.Steps, p.Actions = b.steps, b.actions
	return p, nil
}

func noteReciprocals(b *builder, root plan.Node) {
	for _, site := range plan.Sites(root) {
		if len(site.Code.Reciprocals) > 0 && slices.ContainsFunc(site.Path.Loops(), func(l *plan.Loop) bool { return l.Lockstep != nil && l.Lockstep.Lanes > 1 }) {
			b.note(remark.ExactReciprocals, "divided by multiplying, with the same bits")
		}
	}
}

// requireSizes gives a plan the conditions on sizes under which it, and its threads, pay.
func (b *builder) requireSizes(p *plan.Plan, whole, input *group) {
	sites := keep(plan.Sites(p.Root), func(site plan.Site) bool { return site.Copy == nil })
	hot := b.hottest(p, sites)
	if p.Threaded {
		b.requireWork(p, sites, whole)
	}
	promise := cost.Promise{
		Plan: p, Planned: b.planned, Original: asWritten(input).cost, Hot: hot, MinTrips: b.minTrips, Requires: b.transforms.pay(hot),
	}
	if forecasts, ok := b.forecaster(p, input)(&cost.Fitted); ok {
		promise.Forecasts, b.forecasts = &forecasts, &forecasts
	}
	p.Profitable, p.Long, p.Faster = b.model.Conditions(promise)
	p.SortPays = b.model.SortPays(promise)
	p.Faster = sym.And(p.Faster, b.model.RangesMeet(b.draft(p.Root)), hot.ProbesPay(p), cost.TransposedFit(p.Root))
	p.Profitable = sym.And(p.Profitable, hot.SamplesPay(p.Densities))
	if len(p.Densities) == 1 && b.forecasts != nil && !p.Threaded {
		p.Densities[0].Fixed, p.Densities[0].Saved = b.forecasts.BreakEven(p)
	}
}

// draft returns a tree that b has built, with what it knows of the parts.
func (b *builder) draft(root plan.Node) cost.Draft {
	return cost.Draft{Root: root, Carries: b.carries, Work: func(leaf *plan.Leaf) *cost.Work { return &b.origins[leaf].Work }}
}

// forecaster returns a function that prices a plan and the input, whose statements are in a group.
func (b *builder) forecaster(p *plan.Plan, input *group) Forecaster {
	planned, own := b.draft(p.Root), newBuilder(input.nest)
	written := own.draft(asWritten(input).build(own))
	planned.Buffers, written.IsInput = p.Buffers, true
	return func(prices *cost.Prices) (f cost.Comparison, ok bool) {
		if f.Planned, ok = b.model.Forecast(planned, prices); ok {
			f.Input, ok = input.model.Forecast(written, prices)
		}
		return f, ok
	}
}

func (b *builder) hottest(p *plan.Plan, sites []plan.Site) cost.Hot {
	body := b.bodyOf(sites)
	return b.model.NewHot(p, sites[body.Busiest()], body[body.Busiest()])
}

func (b *builder) bodyOf(sites []plan.Site) cost.Body {
	body := make(cost.Body, len(sites))
	for i, site := range sites {
		body[i] = &b.origins[site.Leaf].Work
	}
	return body
}
