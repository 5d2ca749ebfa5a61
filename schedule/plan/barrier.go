package plan

import (
	"slices"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/scop"
)

// A plan may part from the source's order at a barrier in two ways. It may delay work of
// earlier steps, which are the iterations of the outermost loop: that has to commute with
// each exchange, and the plan's recovery makes it up after an early exit. Or it may run
// ahead of exits within a block of steps, under a Journal.

// The parameters that the new code gives to the parts of such a plan. All count steps by
// their position.
var (
	// Stop is the step whose exit was taken.
	Stop = stepParameter("stop")
	// From and To bound the steps that run next under a journal, without To itself.
	From, To = stepParameter("from"), stepParameter("to")
	// Block is the number of the journal's tile that holds them, if they run ahead.
	Block = stepParameter("block")
)

func stepParameter(name string) *sym.Atom {
	return sym.Var(sym.Param, "polgo."+name, sym.Interval{Lo: -2 * sym.Limit, Hi: 2 * sym.Limit})
}

// A Journal lets the tiles of the outermost loop run as if no exit were taken. Before
// each, it saves what the tile will overwrite. If a test then holds, that is restored,
// and the recovery runs from the tile's first step.
type Journal struct {
	Loop *Loop
	// The steps go from First to Last. The recovery runs those before Start, so that an exit
	// there costs next to nothing. From then on, no more run ahead than have been done.
	First, Start, Last sym.Poly
	// Saves reads the elements that one Block writes, which take at most Bytes.
	Saves *Plan
	Bytes sym.Poly
}

// InBlock returns those of some instances that are in the running block.
func (j *Journal) InBlock(model *scop.Scop, instances isl.Set) isl.Set {
	if instances.Dim(isl.DimSet) == 0 {
		return instances
	}
	inRange := sym.And(sym.GE(Position(0), From.Poly()), sym.LT(Position(0), To.Poly()))
	return model.Table.Where(instances, sym.And(inRange, j.Holds()))
}

// Holds returns what the parameters of a running block satisfy.
func (j *Journal) Holds() sym.Cond {
	top := Block.Poly().Scale(j.Loop.Tile)
	return sym.And(sym.GE(From.Poly(), top), sym.GE(From.Poly(), j.Start), sym.LT(From.Poly(), To.Poly()),
		sym.LE(To.Poly(), top.Plus(j.Loop.Tile)), sym.LE(To.Poly(), j.Last.Plus(1)))
}

// DelayTile returns the size of the tiles of steps after which a site runs, when a barrier
// runs in each of their steps. It is 0 if the two share the loop over the steps, or no loop.
func DelayTile(barrier, site Site) (size int64) {
	for _, loop := range barrier.Path.Shared(site.Path).Loops() {
		if size = loop.Tile; size == 0 {
			break
		}
	}
	return size
}

// Unfinished returns the instances, in positions, that the recovery has to run.
func (p *Plan) Unfinished() map[*scop.Stmt]isl.Set {
	sites := slices.DeleteFunc(Sites(p.Root), func(site Site) bool { return site.Copy != nil })
	exit := sites[slices.IndexFunc(sites, func(site Site) bool { return site.Source.MayExit() })]
	all, step := map[*scop.Stmt]isl.Set{}, Position(0)
	for _, site := range sites {
		own := site.Instances
		switch size := DelayTile(exit, site); {
		case p.Journal != nil:
			own = site.Source.Domain.Apply(p.Coordinates[site.Source].ToPositions)
			if site.Source.Depth() > 0 {
				own = p.Scop.Table.Where(own, sym.And(sym.GE(step, From.Poly()), sym.LT(step, To.Poly())))
			}
		case size == 0:
			continue
		default:
			own = p.Scop.Table.Where(own, sym.And(sym.GE(step, sym.FloorDiv(Stop.Poly(), size).Scale(size)), sym.LT(step, Stop.Poly())))
		}
		if known, ok := all[site.Source]; ok && p.Journal == nil {
			own = own.Union(known).Coalesce()
		}
		all[site.Source] = own
	}
	return all
}

// OwnRow returns the position whose values are the rows that a statement writes in an
// exchanged array, with their subscript in positions, or -1.
func OwnRow(x *scop.Exchange, stmt *scop.Stmt, c Coordinates) (depth int, row sym.Poly) {
	for _, a := range stmt.Accesses {
		if place := a.Place(); a.IsWrite() && place.Array == x.Array && place.Exact {
			row = place.Subscripts[x.Dim].Subst(sym.BindCounters(c.Counters))
			if depths := In(row); depths.Count() == 1 && !depths.Has(0) && IsShifted(row, depths.First()) {
				return depths.First(), row
			}
		}
	}
	return -1, row
}

// Commutes reports whether some instances of a statement may run after the exchanges of
// later steps. They may if they do the same to each row that those can move, and touch
// only that row and rows that have their final place:
//
//	for (i = k+1; i < n; i++) a[i][j] -= a[i][k] * a[k][j];
//
// (Menon et al., "Fractal symbolic analysis", 2003, prove this of LU by other means.)
func Commutes(model *scop.Scop, x *scop.Exchange, stmt *scop.Stmt, c Coordinates, instances isl.Set) bool {
	if !slices.ContainsFunc(stmt.Accesses, func(a *scop.Access) bool { return a.Place().Array == x.Array }) {
		return true
	}
	depth, row := OwnRow(x, stmt, c)
	inPositions, table := sym.BindCounters(c.Counters), model.Table
	instances = instances.IntersectParams(model.Assumed)
	for _, closed := range stmt.Closed {
		if depth >= 0 && In(closed.Poly.Subst(inPositions)).Has(depth) {
			return false
		}
	}
	settled := x.Row.Subst(inPositions)
	if depth < 0 || slices.ContainsFunc(stmt.Accesses, func(a *scop.Access) bool {
		place := a.Place()
		if !place.Exact || !a.Only.IsNil() || place.Array.Private > 0 {
			return true
		}
		isOwn := false
		for d, subscript := range place.Subscripts {
			subscript = subscript.Subst(inPositions)
			switch isRow := place.Array == x.Array && d == x.Dim; {
			case isRow && subscript.Equal(row):
				isOwn = true
			case In(subscript).Has(depth), isRow && !table.Where(instances, sym.LT(settled, subscript)).IsEmpty():
				return true
			}
		}
		return a.IsWrite() && !isOwn || isOwn && !place.Relation.ApplyDomain(c.ToPositions).IntersectDomain(instances).Range().IsDisjoint(x.Missed)
	}) {
		return false
	}
	movable := table.Map(instances.Eliminate(isl.DimSet, depth, 1), row).IntersectRange(x.Rows).Domain()
	return table.Where(movable, sym.LT(settled, row)).IsSubset(instances)
}
