package schedule

import (
	"errors"
	"fmt"
	"strings"

	"polgo/internal/isl"
	"polgo/scop"
	"polgo/scop/deps"
)

// A Violation is a dependence that a schedule does not respect.
type Violation struct {
	// First must run before Second. Both are written like Stmt_body[0, 1].
	First, Second string
	// Params gives the parameter values of the example, if there are any.
	Params string
}

func (v *Violation) Error() string {
	text := fmt.Sprintf("%s must run before %s, but does not", v.First, v.Second)
	if v.Params != "" {
		text += " (for " + v.Params + ")"
	}
	return text
}

// Check verifies, without trusting the search, that a plan runs every instance
// once and respects every dependence. On the way it finds the parallel loops.
// It must be called inside Try.
func Check(plan *Plan, d *deps.Dependences) error {
	ctx := plan.Scop.Table.Ctx
	c := &checker{plan: plan, move: ctx.UnionMapEmptyCtx()}
	for _, stmt := range plan.Scop.Stmts {
		c.move = c.move.AddMap(plan.positions[stmt])
	}
	if err := c.covers(); err != nil {
		return err
	}
	reductions := ctx.UnionMapEmptyCtx()
	for _, r := range d.Reductions {
		reductions = reductions.AddMap(r.Pairs)
	}
	moved := func(pairs isl.UnionMap) isl.UnionMap { return pairs.ApplyDomain(c.move).ApplyRange(c.move).Coalesce() }
	return c.check(plan.Root, moved(d.Validity()), moved(reductions), nil)
}

type checker struct {
	plan *Plan
	move isl.UnionMap // from counters to positions
}

func (c *checker) covers() error {
	s := c.plan.Scop
	covered := map[*scop.Stmt]isl.Set{}
	for _, stmt := range s.Stmts {
		covered[stmt] = stmt.Domain.Space().SetEmpty()
	}
	for _, leaf := range c.plan.Root.Leaves() {
		if source := leaf.part.source; !leaf.added {
			if !covered[source].IntersectParams(s.Assumed).IsDisjoint(leaf.part.domain) {
				return errors.New("the schedule runs instances of " + source.Name + " twice")
			}
			covered[source] = covered[source].Union(leaf.part.domain)
		}
	}
	for _, stmt := range s.Stmts {
		if !stmt.Domain.IntersectParams(s.Assumed).Apply(c.plan.positions[stmt]).IsSubset(covered[stmt]) {
			return errors.New("the schedule leaves out instances of " + stmt.Name)
		}
	}
	return nil
}

// check verifies a subtree against the pairs that no node above it orders.
// Between a phase and its tasks, phase is set.
func (c *checker) check(n *Node, pairs, reductions isl.UnionMap, phase *Node) error {
	switch n.Kind {
	case Leaf:
		return c.forbid(pairs)
	case Sequence:
		return c.checkSequence(n, pairs, reductions)
	case Phase:
		phase = n
	case Task:
		phase = nil
	case Loop:
		value := c.value(n)
		if err := c.forbid(pairs.LexGtAtMultiUnionPwAff(value)); err != nil {
			return err
		}
		carried, broken := pairs.LexLtAtMultiUnionPwAff(value), reductions.LexLtAtMultiUnionPwAff(value).Union(reductions.LexGtAtMultiUnionPwAff(value))
		n.Parallel = carried.IsEmpty() && broken.IsEmpty()
		// Copies of a statement take turns, and partial results are private.
		partials := phase != nil && n.has(func(task *Node) bool { return task.Kind == Task && task.share != nil && len(task.share.partials) > 0 })
		if n.Lockstep != nil && n.Lockstep.Lanes > 1 && !n.separated || phase != nil && !partials {
			carried = carried.Union(broken)
		}
		if n.Lockstep != nil || phase != nil {
			if err := c.forbid(carried); err != nil {
				return err
			}
		}
		if !n.Parallel {
			pairs, reductions = pairs.EqAtMultiUnionPwAff(value), reductions.EqAtMultiUnionPwAff(value)
		}
	}
	return c.check(n.Children[0], pairs, reductions, phase)
}

func (c *checker) checkSequence(n *Node, pairs, reductions isl.UnionMap) error {
	earlier := c.plan.Scop.Table.Ctx.UnionSetEmptyCtx()
	for _, child := range n.Children {
		own := c.instances(child)
		leaving := pairs.IntersectDomain(own)
		backward := leaving.IntersectRange(earlier)
		for _, released := range c.plan.released {
			backward = backward.Subtract(released.UnionMapFromMap())
		}
		if err := c.forbid(backward); err != nil {
			return err
		}
		if err := c.check(child, leaving.IntersectRange(own), reductions.IntersectDomain(own).IntersectRange(own), nil); err != nil {
			return err
		}
		earlier = earlier.Union(own)
	}
	return nil
}

func (c *checker) instances(n *Node) isl.UnionSet {
	all := c.plan.Scop.Table.Ctx.UnionSetEmptyCtx()
	for _, leaf := range n.Leaves() {
		if !leaf.added {
			all = all.AddSet(leaf.part.domain)
		}
	}
	return all.Coalesce()
}

// value returns a loop's value in the statements under it.
func (c *checker) value(loop *Node) isl.MultiUnionPwAff {
	table := c.plan.Scop.Table
	value, seen := table.AnyParams().Space().UnionPwAffEmpty(), map[*scop.Stmt]bool{}
	for _, leaf := range loop.Leaves() {
		if source := leaf.part.source; !seen[source] {
			seen[source] = true
			value = value.UnionAdd(table.PwAff(loop.row(source), source.Domain.Space()).UnionPwAffFromPwAff())
		}
	}
	return value.MultiUnionPwAffFromUnionPwAff()
}

// forbid returns a violation with one of the pairs, if there are any.
func (c *checker) forbid(pairs isl.UnionMap) error {
	if pairs.IsEmpty() {
		return nil
	}
	for _, relation := range pairs.ApplyDomain(c.move.Reverse()).ApplyRange(c.move.Reverse()).Maps() {
		if !relation.IsEmpty() {
			return exampleOf(relation)
		}
	}
	return nil
}

func exampleOf(relation isl.Map) *Violation {
	point := relation.Wrap().SamplePoint()
	coordinates := func(kind isl.DimType, first, n int, name func(int) string) string {
		values := make([]string, n)
		for i := range values {
			values[i] = name(i) + point.CoordinateVal(kind, first+i).String()
		}
		return strings.Join(values, ", ")
	}
	unnamed := func(int) string { return "" }
	in := relation.Dim(isl.DimIn)
	return &Violation{
		First:  relation.TupleName(isl.DimIn) + "[" + coordinates(isl.DimSet, 0, in, unnamed) + "]",
		Second: relation.TupleName(isl.DimOut) + "[" + coordinates(isl.DimSet, in, relation.Dim(isl.DimOut), unnamed) + "]",
		Params: coordinates(isl.DimParam, 0, relation.Dim(isl.DimParam), func(i int) string { return relation.DimName(isl.DimParam, i) + " = " }),
	}
}
