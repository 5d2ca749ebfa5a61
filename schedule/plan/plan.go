// Package plan describes, as data, a new order for the statements of a nest and the
// storage that it adds.
//
// A plan is a tree of five kinds of [Node], and every transformation is a way to
// build one:
//
//	permute, skew, shift, fuse   a Loop's Schedule
//	tile                         a Loop's Tile
//	unroll-and-jam, vectorize    a Loop's Lockstep
//	distribute                   a Seq
//	split an index set           the Instances of each Leaf
//	copy to a buffer and back    a Stage
//	fold a temporary             a Loop's Rings
//	run on threads               a Section
//
// Package search builds plans, verify checks them, and the later stages only read them.
package plan

import (
	"slices"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/remark"
	"polgo/scop"
)

// A Plan is a new order for the statements of a nest.
type Plan struct {
	Scop *scop.Scop
	// Coordinates gives the positions of each statement of the model.
	Coordinates map[*scop.Stmt]Coordinates
	Root        Node
	// Buffers describes the arrays of the tree's stages.
	Buffers map[*scop.Array]Buffer

	// Profitable holds at the sizes that are large enough for a gain, and takes a few compares.
	Profitable sym.Cond
	// Long says that the input is forecast to take so long that asking costs little, and
	// Faster that the plan is forecast to beat it.
	Long, Faster sym.Cond
	// SortPays says that it still does if the guard has to sort rows, to see that they lie apart.
	SortPays sym.Cond
	// Variants are plans for other shapes. The first whose conditions hold runs instead.
	Variants []*Plan
	// Recovery, if set, runs in the source's order what is [Plan.Unfinished] after an early exit.
	Recovery *Plan
	Journal  *Journal
	// Probed holds the arrays of which the plan may access more than the input does.
	Probed []*scop.Array
	// Densities of predicates, and mean Lengths of loaded loops, must all be reached for it to run.
	Densities, Lengths []Density

	// Threaded means that the tree has phases, and Team says when starting a
	// team of threads for them pays.
	Threaded bool
	Team     sym.Cond
	// NeedsTeam means that it would lose on one thread.
	NeedsTeam bool

	// Steps names what the plan does, and Actions says it in words.
	Steps   []remark.Step
	Actions []string
}

// Coordinates relate the counters of a statement to its positions.
type Coordinates struct {
	ToPositions isl.Map
	// Counters is the inverse: each counter in terms of the positions.
	Counters []sym.Poly
}

// Before is the model's Before, in positions.
func Before(model *scop.Scop, coordinates map[*scop.Stmt]Coordinates, first, second *scop.Stmt) isl.Map {
	return model.Before(first, second).ApplyDomain(coordinates[first].ToPositions).ApplyRange(coordinates[second].ToPositions)
}

// New returns the plan for a finished tree. A buffer that is staged inside a task
// becomes each thread's own.
func New(model *scop.Scop, coordinates map[*scop.Stmt]Coordinates, root Node) *Plan {
	p := &Plan{Scop: model, Coordinates: coordinates, Root: root, Buffers: map[*scop.Array]Buffer{}}
	Walk(root, func(n Node, path Path) {
		p.Threaded = p.Threaded || Is(n, Phase)
		if stage, ok := n.(*Stage); ok {
			for _, buffer := range stage.Buffers {
				placed := *buffer
				placed.PerThread = path.Inside(Task)
				p.Buffers[buffer.Array] = placed
			}
		}
	})
	return p
}

// Reorders reports whether the plan differs from the source's order.
func (p *Plan) Reorders() bool { return slices.ContainsFunc(p.Steps, remark.Step.Reorders) }

// Guard returns the model's guard, with the test of sizes first.
func (p *Plan) Guard() scop.Guard {
	guard := p.Scop.Guard
	if !p.Profitable.IsTrue() {
		guard.Checks = append([]scop.Check{{Kind: scop.Profitable, Holds: p.Profitable}}, guard.Checks...)
	}
	return guard
}

// Maps returns the time of each of the model's statements, all of one length.
func (p *Plan) Maps() []isl.Map {
	sites := Sites(p.Root)
	times, length := make([][]sym.Poly, len(sites)), 0
	for i, site := range sites {
		times[i] = site.time()
		length = max(length, len(times[i]))
	}
	maps := make([]isl.Map, len(p.Scop.Stmts))
	for at, stmt := range p.Scop.Stmts {
		all := p.Scop.Table.Map(stmt.Domain.Space().SetEmpty(), make([]sym.Poly, length)...)
		for i, site := range sites {
			if site.Source == stmt && site.Copy == nil {
				time := append(times[i], make([]sym.Poly, length-len(times[i]))...)
				all = all.Union(p.Coordinates[stmt].ToPositions.ApplyRange(p.Scop.Table.Map(site.Instances, time...)))
			}
		}
		maps[at] = all.GistDomain(stmt.Domain.IntersectParams(p.Scop.Assumed)).Coalesce()
	}
	return maps
}
