package explain

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"polgo/internal/affine"
	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/scop"
	"polgo/scop/deps"
)

// A space is a sample of the iterations of a nest's deepest statement, at fixed
// sizes, and projected onto two of its loops.
type space struct {
	down, across string // the loops' names; down is empty if there is one loop
	sizes        string // such as "n = 1000"
	whole, close view
	arrows       []arrow // in close
}

// A cell is a column and a row of a view.
type cell struct{ x, y int }

// A view is a grid of iterations.
type view struct {
	first, last cell // the iterations at the corners
	step, size  cell // the distance between cells, and their number
	// tiles holds the cells that are iterations, each with the number of its tile.
	tiles map[cell]int
	tiled bool
}

// An arrow is a dependence.
type arrow struct{ from, to cell }

// A sampler evaluates the model on a plane of two loops.
type sampler struct {
	ctx    *isl.Ctx
	params isl.Set
	// variables maps the instances of each deepest statement to its loops' variables.
	variables map[string]isl.Map
	domain    isl.Set // of the statement that is drawn, in those variables
	schedule  isl.Map
	// down and across are the loops' depths. With one loop, down is -1.
	down, across int
}

// sampleSpace returns nil if no sizes can be found that make the nest run.
func sampleSpace(s *scop.Scop, d *deps.Dependences, schedules []isl.Map) *space {
	main := mainStatement(s)
	domain, sizes := fixSizes(s, main)
	if main.Depth() == 0 || domain.IsEmpty() {
		return nil
	}
	m := &sampler{ctx: s.Table.Ctx, params: domain.Params(), variables: map[string]isl.Map{}}
	for _, stmt := range s.Stmts {
		if stmt.Depth() == main.Depth() {
			m.variables[stmt.Name] = m.fix(variablesOf(s, stmt))
		}
	}
	m.domain = m.variables[main.Name].Range()
	m.schedule = m.fix(schedules[slices.Index(s.Stmts, main)]).ApplyDomain(m.variables[main.Name])
	dependences := m.dependences(d)
	m.choosePlane(dependences)
	result := &space{across: loopName(main, m.across), sizes: sizes}
	if m.down >= 0 {
		result.down = loopName(main, m.down)
	}
	result.whole, result.close = m.views()
	result.arrows = m.arrows(dependences, result.close)
	return result
}

// variablesOf undoes the counting from 0, so that the picture has the shape
// that the author has in mind.
func variablesOf(s *scop.Scop, stmt *scop.Stmt) isl.Map {
	variables := scop.Counters(stmt.Depth())
	for d, loop := range stmt.Loops {
		step, _, _ := loop.Position.Linear(sym.CounterAt(d))
		if step.Is(1) && affine.Is(loop.Position) {
			variables[d] = loop.Position
		}
	}
	return s.Table.Map(stmt.Domain, variables...)
}

// fix returns a relation at the chosen sizes.
func (m *sampler) fix(relation isl.Map) isl.Map {
	return relation.IntersectParams(m.params).ProjectOutAllParams()
}

func loopName(stmt *scop.Stmt, depth int) string {
	return cmp.Or(stmt.Loops[depth].Name, fmt.Sprint("loop ", depth+1))
}

// fixSizes gives each parameter the first of some typical values that leaves
// the statement with iterations, and names those that its loops depend on.
func fixSizes(s *scop.Scop, stmt *scop.Stmt) (domain isl.Set, sizes string) {
	domain = stmt.Domain.IntersectParams(s.Assumed).IntersectParams(variablesOf(s, stmt).Params())
	var named []string
	for d := range domain.Dim(isl.DimParam) {
		if domain.IsEmpty() {
			break
		}
		sample := coordinate(domain.SamplePoint(), isl.DimParam, d)
		for _, value := range []int{1000, 2000, 1, sample} {
			if fixed := domain.FixSi(isl.DimParam, d, value); !fixed.IsEmpty() {
				if name := domain.DimName(isl.DimParam, d); bounds(stmt.Domain, name) {
					named = append(named, fmt.Sprint(s.Table.Meaning(name), " = ", value))
				}
				domain = fixed
				break
			}
		}
	}
	return domain, strings.Join(named, ", ")
}

func bounds(domain isl.Set, param string) bool {
	for d := range domain.Dim(isl.DimParam) {
		if domain.DimName(isl.DimParam, d) == param {
			return domain.InvolvesDims(isl.DimParam, d, 1)
		}
	}
	return false
}

func coordinate(p isl.Point, kind isl.DimType, d int) int {
	return int(p.CoordinateVal(kind, d).NumSi())
}

// dependences returns those among the deepest statements, as if all were one.
func (m *sampler) dependences(d *deps.Dependences) isl.Map {
	relations := d.Validity().Maps()
	for _, reduction := range d.Reductions {
		relations = append(relations, reduction.Pairs)
	}
	all := m.domain.Identity() // it draws nothing, and gives the space
	for _, pairs := range relations {
		from, to := m.variables[pairs.TupleName(isl.DimIn)], m.variables[pairs.TupleName(isl.DimOut)]
		if !from.IsNil() && !to.IsNil() {
			all = all.Union(m.fix(pairs).ApplyDomain(from).ApplyRange(to))
		}
	}
	return all
}

// choosePlane takes the two loops that most dependences move along. Of equals,
// it prefers long ones, then the outermost.
func (m *sampler) choosePlane(dependences isl.Map) {
	deltas := dependences.Deltas()
	scores := make([]int, m.domain.Dim(isl.DimSet))
	order := make([]int, len(scores))
	for d := range scores {
		const long = 16
		order[d], scores[d] = d, min(long, int(m.domain.DimMaxVal(d).NumSi()-m.domain.DimMinVal(d).NumSi()))
		if !deltas.IsSubset(deltas.FixSi(isl.DimSet, d, 0)) {
			scores[d] += long / 2
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(scores[b], scores[a]) })
	m.down, m.across = -1, order[0]
	if len(order) > 1 {
		m.down, m.across = min(order[0], order[1]), max(order[0], order[1])
	}
}

// plane maps an iteration to its column and row.
func (m *sampler) plane() isl.Map {
	counters := make([]string, m.domain.Dim(isl.DimSet))
	for d := range counters {
		counters[d] = fmt.Sprint("i", d)
	}
	row := "0"
	if m.down >= 0 {
		row = counters[m.down]
	}
	return m.ctx.MapReadFromStr(fmt.Sprintf("{ [%s] -> [%s, %s] }", strings.Join(counters, ", "), counters[m.across], row))
}

// grid maps an iteration to its cell in a view.
func (m *sampler) grid(v view) isl.Map {
	return m.plane().ApplyRange(m.ctx.MapReadFromStr(fmt.Sprintf(
		"{ [a, b] -> [x, y] : a = %d + %d x and b = %d + %d y and 0 <= x < %d and 0 <= y < %d }",
		v.first.x, v.step.x, v.first.y, v.step.y, v.size.x, v.size.y)))
}

// views returns all of the plane, thinned out, and a part of it point by point.
func (m *sampler) views() (whole, close view) {
	const wholeSide, closeColumns, closeRows = 32, 28, 16
	shadow := m.domain.Apply(m.plane())
	low := cell{int(shadow.DimMinVal(0).NumSi()), int(shadow.DimMinVal(1).NumSi())}
	span := cell{int(shadow.DimMaxVal(0).NumSi()) - low.x + 1, int(shadow.DimMaxVal(1).NumSi()) - low.y + 1}
	step := cell{(span.x + wholeSide - 1) / wholeSide, (span.y + wholeSide - 1) / wholeSide}
	whole = m.fill(view{first: low, step: step, size: cell{(span.x + step.x - 1) / step.x, (span.y + step.y - 1) / step.y}})
	close = view{first: low, step: cell{1, 1}, size: cell{min(span.x, closeColumns), min(span.y, closeRows)}}
	if m.domain.Apply(m.grid(close)).IsEmpty() {
		corner := shadow.Lexmin().SamplePoint()
		close.first.y = max(low.y, coordinate(corner, isl.DimSet, 1)-close.size.y/2)
	}
	whole.last = cell{low.x + span.x - 1, low.y + span.y - 1}
	close.last = cell{close.first.x + close.size.x - 1, close.first.y + close.size.y - 1}
	return whole, m.fill(close)
}

// fill finds the time of the first iteration in each cell, and from the times, the tiles.
func (m *sampler) fill(v view) view {
	times := map[cell][]int{}
	firsts := m.grid(v).IntersectDomain(m.domain).Reverse().Lexmin()
	for _, point := range firsts.ApplyRange(m.schedule).Wrap().Points() {
		values := make([]int, 2+m.schedule.Dim(isl.DimOut))
		for d := range values {
			values[d] = coordinate(point, isl.DimSet, d)
		}
		times[cell{values[0], values[1]}] = values[2:]
	}
	coarse := slices.DeleteFunc(indices(m.schedule.Dim(isl.DimOut)), func(d int) bool { return !isCoarse(times, d) })
	v.tiles = map[cell]int{}
	numbers := map[string]int{}
	for _, c := range slices.SortedFunc(maps.Keys(times), func(a, b cell) int { return slices.Compare(times[a], times[b]) }) {
		tile := ""
		for _, d := range coarse {
			tile += fmt.Sprint(times[c][d], " ")
		}
		if _, known := numbers[tile]; !known {
			numbers[tile] = len(numbers)
		}
		v.tiles[c] = numbers[tile]
	}
	v.tiled = len(numbers) > 1
	return v
}

func indices(n int) []int {
	all := make([]int, n)
	for i := range all {
		all[i] = i
	}
	return all
}

// isCoarse reports whether a dimension of time counts tiles: along rows and
// along columns, it stays the same for a good part of all steps.
func isCoarse(times map[cell][]int, d int) bool {
	for _, step := range []cell{{1, 0}, {0, 1}} {
		steps, changes := 0, 0
		for c, time := range times {
			if next, ok := times[cell{c.x + step.x, c.y + step.y}]; ok {
				steps++
				if next[d] != time[d] {
					changes++
				}
			}
		}
		if 5*changes > 3*steps {
			return false
		}
	}
	return true
}

// arrows returns the dependences between neighbours, and the long ones of a
// single iteration: all of those would hide the picture.
func (m *sampler) arrows(dependences isl.Map, v view) []arrow {
	grid := m.grid(v)
	pairs := dependences.ApplyDomain(grid).ApplyRange(grid)
	shown := m.ctx.MapReadFromStr(fmt.Sprintf(
		"{ [x, y] -> [u, v] : (-1 <= u - x <= 1 and -1 <= v - y <= 1) or (u = %d and v = %d) }", 2*v.size.x/3, v.size.y/2))
	var arrows []arrow
	for _, point := range pairs.Intersect(shown).Wrap().Points() {
		at := func(d int) cell { return cell{coordinate(point, isl.DimSet, d), coordinate(point, isl.DimSet, d+1)} }
		if at(0) != at(2) {
			arrows = append(arrows, arrow{at(0), at(2)})
		}
	}
	slices.SortFunc(arrows, func(a, b arrow) int {
		return slices.Compare([]int{a.from.y, a.from.x, a.to.y, a.to.x}, []int{b.from.y, b.from.x, b.to.y, b.to.x})
	})
	return arrows
}
