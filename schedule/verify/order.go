package verify

import (
	"errors"
	"slices"

	"polgo/internal/isl"
	"polgo/schedule/plan"
	"polgo/scop"
	"polgo/scop/deps"
)

// An order follows the dependences down the tree. At each node it holds the pairs that
// no node above orders, in positions.
type order struct {
	*checker
	dependences *deps.Dependences
	stages      map[*scop.Array]*stage
	snapshots   *snapshots
	toPositions isl.UnionMap
	onlyErrno   isl.UnionMap // in positions, or nil
	parallel    map[*plan.Loop]bool
}

// pending is what a subtree has to order.
type pending struct {
	pairs      isl.UnionMap
	reductions []reduction
	// concurrent is set between a phase and its tasks.
	concurrent bool
	// ordered is set in a phase whose serial parts keep their order.
	ordered bool
}

// restricted applies a function to all pairs.
func (p pending) restricted(restrict func(isl.UnionMap) isl.UnionMap) pending {
	p.pairs, p.reductions = restrict(p.pairs), slices.Clone(p.reductions)
	for i := range p.reductions {
		p.reductions[i].pairs = restrict(p.reductions[i].pairs)
	}
	p.reductions = slices.DeleteFunc(p.reductions, func(r reduction) bool { return r.pairs.NMap() == 0 })
	return p
}

// checkOrder returns the loops that carry no dependence.
func checkOrder(c *checker, d *deps.Dependences, stages []*stage) (map[*plan.Loop]bool, error) {
	o := &order{
		checker: c, dependences: d, stages: map[*scop.Array]*stage{}, snapshots: findSnapshots(c, stages),
		toPositions: c.table.Ctx.UnionMapEmptyCtx(), parallel: map[*plan.Loop]bool{},
	}
	for _, s := range stages {
		o.stages[s.Array] = s
	}
	for _, stmt := range c.Scop.Stmts {
		o.toPositions = o.toPositions.AddMap(c.Coordinates[stmt].ToPositions)
	}
	if !d.OnlyErrno.IsNil() {
		o.onlyErrno = d.OnlyErrno.ApplyDomain(o.toPositions).ApplyRange(o.toPositions)
	}
	all := pending{pairs: d.Validity()}
	for _, r := range d.Reductions {
		all.reductions = append(all.reductions, reduction{r.Write, r.Pairs.UnionMapFromMap()})
	}
	all = all.restricted(func(pairs isl.UnionMap) isl.UnionMap {
		return pairs.ApplyDomain(o.toPositions).ApplyRange(o.toPositions).Coalesce()
	})
	all.pairs = all.pairs.Union(o.snapshots.pairs)
	return o.parallel, o.check(c.Root, all)
}

func (o *order) check(n plan.Node, p pending) error {
	switch n := n.(type) {
	case *plan.Leaf:
		return o.forbid(p.pairs)
	case *plan.Seq:
		return o.checkSeq(n, p)
	case *plan.Loop:
		return o.checkLoop(n, p)
	case *plan.Section:
		p.concurrent = n.Kind == plan.Phase || p.concurrent && n.Kind != plan.Task
		if n.Kind == plan.Phase && n.Ordered {
			if err := o.checkOrderedPhase(n); err != nil {
				return err
			}
			p.ordered = true
		}
	}
	return o.check(n.Children()[0], p)
}

func (o *order) checkLoop(loop *plan.Loop, p pending) error {
	if loop.Lockstep != nil && loop.Lockstep.Overlaps && (p.concurrent || !plan.MayRunTwice(o.Scop, loop)) {
		return errors.New("the schedule repeats iterations that read what they write")
	}
	if p.pairs.NMap() == 0 && len(p.reductions) == 0 {
		o.parallel[loop] = !o.joinsPartials(loop)
		return o.check(loop.Body, p)
	}
	value := o.valueOf(loop)
	if err := o.forbid(p.pairs.LexGtAtMultiUnionPwAff(value)); err != nil {
		return err
	}
	carried := p.pairs.LexLtAtMultiUnionPwAff(value)
	carries := !carried.IsEmpty()
	if carries && (loop.Lockstep != nil || p.concurrent) {
		if !p.concurrent {
			carried = besideSerial(loop, carried)
		} else if loop.Lockstep == nil && !o.onlyErrno.IsNil() {
			carried = carried.Subtract(o.onlyErrno) // they go forward, and the last task wins
		}
		if err := o.forbid(besideOrdered(p, loop, carried)); err != nil {
			return err
		}
	}
	for _, r := range p.reductions {
		r.pairs = r.pairs.LexLtAtMultiUnionPwAff(value).Union(r.pairs.LexGtAtMultiUnionPwAff(value))
		if r.pairs.IsEmpty() {
			continue
		}
		carries = true
		if !p.concurrent && besideSerial(loop, r.pairs).IsEmpty() || besideOrdered(p, loop, r.pairs).IsEmpty() {
			continue
		}
		if err := o.checkReduction(r, loop, p.concurrent); err != nil {
			return err
		}
	}
	o.parallel[loop] = !carries && !o.joinsPartials(loop)
	if carries {
		p = p.restricted(func(pairs isl.UnionMap) isl.UnionMap { return pairs.EqAtMultiUnionPwAff(value) })
	}
	return o.check(loop.Body, p)
}

func (o *order) checkSeq(seq *plan.Seq, p pending) error {
	earlier := o.table.Ctx.UnionSetEmptyCtx()
	for _, part := range seq.Parts {
		own := o.instancesUnder(part)
		leaving := p.restricted(func(pairs isl.UnionMap) isl.UnionMap { return pairs.IntersectDomain(own) })
		wrong := leaving.pairs.IntersectRange(earlier)
		if p.concurrent {
			// The parts have different tasks, and no barrier between them.
			wrong = leaving.pairs
			for _, r := range leaving.reductions {
				wrong = wrong.Union(r.pairs)
			}
			wrong = wrong.SubtractRange(own)
		}
		if err := o.forbid(wrong); err != nil {
			return err
		}
		if err := o.check(part, leaving.restricted(func(pairs isl.UnionMap) isl.UnionMap { return pairs.IntersectRange(own) })); err != nil {
			return err
		}
		earlier = earlier.Union(own)
	}
	return nil
}

// name returns what the pairs call the instances of a leaf, or "" if they have none.
func (o *order) name(leaf *plan.Leaf) string {
	if leaf.Copy != nil {
		return o.snapshots.names[leaf]
	}
	return leaf.Source.Name
}

func (o *order) instancesUnder(n plan.Node) isl.UnionSet {
	all := o.table.Ctx.UnionSetEmptyCtx()
	for _, site := range plan.Sites(n) {
		if name := o.name(site.Leaf); name != "" {
			all = all.AddSet(site.Instances.SetTupleName(name))
		}
	}
	return all.Coalesce()
}

// valueOf returns a loop's value in the instances under it.
func (o *order) valueOf(loop *plan.Loop) isl.MultiUnionPwAff {
	value, seen := o.table.AnyParams().Space().UnionPwAffEmpty(), map[string]bool{"": true}
	for _, site := range plan.Sites(loop) {
		if name := o.name(site.Leaf); !seen[name] {
			space := site.Source.Domain.Space().SetUniverse().SetTupleName(name).Space()
			value, seen[name] = value.UnionAdd(o.table.PwAff(loop.Value(site.Source), space).UnionPwAffFromPwAff()), true
		}
	}
	return value.MultiUnionPwAffFromUnionPwAff()
}

// forbid returns a violation with one of some pairs, if they have a conflict in the plan.
func (o *order) forbid(pairs isl.UnionMap) error {
	if pairs.IsEmpty() {
		return nil
	}
	toCounters := o.toPositions.Reverse().Union(o.snapshots.toCounters)
	for _, relation := range o.snapshots.conflicting(pairs).ApplyDomain(toCounters).ApplyRange(toCounters).Maps() {
		if !relation.IsEmpty() {
			return exampleOf(relation)
		}
	}
	return nil
}
