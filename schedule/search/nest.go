package search

import (
	"slices"

	"polgo/internal/affine"
	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/schedule/cost"
	"polgo/schedule/plan"
	"polgo/scop"
	"polgo/scop/deps"
)

// A nest is the model in positions, with the answers that isl has given about it.
type nest struct {
	scop        *scop.Scop
	table       *affine.Table
	model       *cost.Model
	opts        Options
	transforms  transforms
	coordinates map[*scop.Stmt]plan.Coordinates
	sizes       cost.Sizes
	fields      map[int]int

	effort, ids int
	met         map[meeting]isl.Map
	followers   map[followerKey]*follower
	accessed    map[*scop.Array]isl.Set
}

func newNest(model *scop.Scop, opts Options, t transforms) *nest {
	prices := cost.New(model, opts.Machine, opts.Parallel, opts.Tuning)
	prices.TakesRisks = opts.Force
	prices.Presume(opts.presumed)
	return &nest{
		scop: model, table: model.Table, model: prices, opts: opts, transforms: t, fields: plan.FieldCounts(model),
		coordinates: map[*scop.Stmt]plan.Coordinates{},
		met:         map[meeting]isl.Map{}, followers: map[followerKey]*follower{}, accessed: map[*scop.Array]isl.Set{},
	}
}

// wholeGroup returns the group of all statements.
func (n *nest) wholeGroup(d *deps.Dependences, sizes cost.Sizes) *group {
	profiles := make([]*cost.Profile, len(n.scop.Stmts))
	for i, stmt := range n.scop.Stmts {
		profiles[i] = n.model.WithReciprocals(n.inPositions(stmt))
	}
	if sizes == nil {
		sizes = cost.Nominal(profiles)
	}
	n.sizes = sizes
	g := &group{context: context{nest: n}}
	for i, p := range profiles {
		work, small := n.model.Whole(p, sizes)
		g.members = append(g.members, member{piece: &piece{n.scop.Stmts[i], p.Domain}, Work: work, bounded: small})
	}
	g.connect(d)
	return g
}

// inPositions returns the code of a statement with positions for counters.
func (n *nest) inPositions(stmt *scop.Stmt) *plan.Stmt {
	written, counters := make([]sym.Poly, stmt.Depth()), make([]sym.Poly, stmt.Depth())
	for d, loop := range stmt.Loops {
		position := n.positionOf(loop, d)
		start := position.Sub(sym.CounterAt(d).Poly())
		written[d], counters[d] = position, plan.Position(d).Sub(start.Subst(sym.BindCounters(counters[:d])))
	}
	positions := n.transforms.apply(stmt)
	for d := range positions {
		positions[d], counters[d] = positions[d].Subst(sym.BindCounters(written)), counters[d].Subst(sym.BindCounters(n.transforms.undo(stmt)))
	}
	move := n.table.Map(stmt.Domain.Space().SetUniverse(), positions...).SetTupleName(isl.DimOut, stmt.Name)
	n.coordinates[stmt] = plan.Coordinates{ToPositions: move, Counters: counters}

	code := (&plan.Stmt{Stmt: stmt}).Substituted(sym.BindCounters(counters))
	code.Domain = stmt.Domain.Apply(move)
	for i, access := range code.Accesses {
		code.Modes[access.ID] = plan.Mode{Beside: plan.ReadBeside(n.scop, stmt.Accesses[i]), Fields: n.fields[access.ID], Blends: code.IsWrittenAnyway(access)}
		access.New.Relation = access.New.Relation.ApplyDomain(move)
		if !access.Only.IsNil() {
			access.Only = access.Only.Apply(move)
		}
	}
	return code
}

// positionOf returns the variable to plan a loop in. That is the author's, except for a
// window that is only read, as in for (u = i; u < i + w; u++): neighbouring values of i
// have few of u in common, but all of u - i.
func (n *nest) positionOf(loop *scop.Loop, depth int) sym.Poly {
	counter := sym.CounterAt(depth).Poly()
	if !loop.Position.Sub(counter).Varies() {
		return loop.Position
	}
	for _, stmt := range n.scop.Stmts {
		if !slices.Contains(stmt.Loops, loop) {
			continue
		}
		writes := slices.ContainsFunc(stmt.Accesses, func(a *scop.Access) bool {
			return a.IsWrite() && !a.Place().Array.IsScalar() && plan.In(a.Place().Offset.Add(a.Place().Row)).Has(depth)
		})
		if writes || !n.hasFixedEnd(stmt.Domain, depth) {
			return loop.Position
		}
	}
	return counter
}

// hasFixedEnd reports whether a bound that no other dimension has a part in ends a dimension.
func (n *nest) hasFixedEnd(domain isl.Set, depth int) bool {
	own := domain.Eliminate(isl.DimSet, depth+1, domain.Dim(isl.DimSet)-depth-1).RemoveDivs()
	bounds := plan.Condition(n.table, n.assumed(own).SimpleHull().SetFromBasicSet().RemoveRedundancies()).Conjuncts()
	return slices.ContainsFunc(bounds, func(c sym.Cond) bool {
		slope, _ := plan.Slope(c.P, depth)
		return slope < 0 && plan.In(c.P) == plan.Only(depth) && c.P.ConstTerm() < 1<<24
	})
}

// assumed returns the part of a set for the parameter values that the guard lets through.
func (n *nest) assumed(set isl.Set) isl.Set { return set.IntersectParams(n.scop.Assumed) }

// values returns those that a function takes on some instances.
func (n *nest) values(instances isl.Set, f sym.Poly) isl.Set {
	return n.table.Map(instances, f).Range()
}

// valueIn maps the instances of a piece, whatever its domain, to some functions of them.
func (n *nest) valueIn(p *piece, fs ...sym.Poly) isl.Map {
	return n.table.Map(p.domain.Space().SetUniverse(), fs...)
}

// extremes returns the least and the greatest of some values.
func (n *nest) extremes(values isl.Set) (lo, hi sym.Poly) {
	values = n.assumed(values).Coalesce()
	return n.table.Poly(values.DimMin(0), n.scop.Assumed), n.table.Poly(values.DimMax(0), n.scop.Assumed)
}

// runTimeIndex has room for some values of a position, however many they are.
func (n *nest) runTimeIndex(values isl.Set, depth int) plan.Index {
	lo, hi := n.extremes(values)
	return plan.Index{Value: plan.Position(depth).Sub(lo), Size: 1, Length: sym.Max(hi.Sub(lo).Plus(1), sym.Poly{})}
}

func keep[T any](all []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(one T) bool { return !wanted(one) })
}
