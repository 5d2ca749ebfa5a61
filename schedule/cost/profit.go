package cost

import (
	"math"
	"slices"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/schedule/plan"
	"polgo/scop"
)

// Amounts of work, in statement instances, below which a rewrite cannot win back
// what it costs to start.
const (
	// guardWork is for the guard, times loopWork for each level of loops.
	guardWork, loopWork = 8, 8
	// bufferWork is for a plan with buffers in memory, and bounds the above.
	bufferWork = 1000
	// maskedWork is for a plan whose only block is partly filled.
	maskedWork = 4 * bufferWork
	// scanWork is for each row that the guard looks at, and sortWork for each that it sorts.
	scanWork, sortWork = 16, 400
)

const (
	// A plan that saves only traffic pays once the data are several times the cache that
	// it was made for, since the next level is nearly as fast for a while.
	outgrowsL1, outgrowsL2 = 4, 2
	// longOverlap is the iterations that neighbouring elements of a gather need have in common.
	longOverlap = 64
)

// A Hot is the heaviest leaf of a plan, or of its threaded part, which decides at what
// sizes the plan pays.
type Hot struct {
	plan.Site
	Work *Work
	// Trips gives the number of values of each of its positions, as the run will have them.
	Trips []sym.Poly
}

// NewHot returns a leaf with its trip counts.
func (m *Model) NewHot(p *plan.Plan, site plan.Site, w *Work) Hot {
	domain := site.Source.Domain.IntersectParams(m.scop.Assumed).Apply(p.Coordinates[site.Source].ToPositions)
	context := domain.Params()
	trips := make([]sym.Poly, site.Source.Depth())
	for d := range trips {
		values := domain.ProjectOut(isl.DimSet, d+1, len(trips)-d-1).ProjectOut(isl.DimSet, 0, d)
		trips[d] = m.scop.Table.Poly(values.DimMax(0).Sub(values.DimMin(0)), context).Plus(1)
	}
	return Hot{site, w, trips}
}

func (h Hot) product(depths plan.Positions) sym.Poly {
	// Factors stay whole, since multiplying them out makes many terms.
	result := sym.Int(1)
	for d := range depths.All {
		trips := h.Trips[d]
		if trips.Atom() == nil {
			trips = sym.Max(trips, sym.Poly{})
		}
		result = result.Mul(trips)
	}
	return result
}

func (h Hot) instances() sym.Poly { return h.product(plan.Below(len(h.Trips))) }

// GatherPays returns the condition that the outer loop of a scatter, which has become a
// gather, was not much the shorter. Otherwise neighbouring elements would have few
// iterations in common.
func (h Hot) GatherPays(outer, inner int) sym.Cond {
	return sym.GE(h.Trips[outer].Sub(h.Trips[inner]).Plus(1), sym.Min(h.Trips[inner], sym.Int(longOverlap)))
}

// MinTrips is the fewest values of each position for which a loop pays.
type MinTrips [plan.MaxDepth]int64

// A Promise is a plan, with what the search predicts and requires of it.
type Promise struct {
	*plan.Plan
	Planned, Original Cost
	Hot               Hot
	MinTrips          map[*plan.Loop]MinTrips
	Requires          sym.Cond
	// Forecasts is set if the steps of the plan can be counted.
	Forecasts *Comparison
}

const (
	// It takes declineCycles to call new code that then declines, and operationCycles more for
	// each operation of its forecasts. The input must take guardShares times as long.
	declineCycles, operationCycles, guardShares = 50, 0.9, 5
	// It must take unlikely times as long again if the plan has no loop to fill its vectors.
	unlikely = 4
	// instanceOverhead is what a short loop adds to each instance, unless LLVM has vectorized it.
	instanceOverhead = 2.5
	// A forecast must stay under fasterParts of 16 of the input's. The rest covers its error.
	fasterParts = 12
	// A plan that saves traffic between loops may compute for fusedParts of 16 of the time. The
	// prices of its vectors and of LLVM's alone make that 19.
	fusedParts = 21
	// Two threads take teamParts of 16 of the time of one, which must be under threadedParts of
	// the input's. More threads would widen that margin.
	teamParts, threadedParts = 10, 14
)

// Conditions returns those on sizes under which the predicted gain arises, as a plan has them.
func (m *Model) Conditions(p Promise) (profitable, long, faster sym.Cond) {
	if p.Forecasts == nil {
		return m.thresholds(p), long, faster
	}
	planned, input := p.Forecasts.Planned, p.Forecasts.Input
	onThreads := sym.Bool(false)
	if p.Threaded {
		onThreads = sym.And(p.Team, sym.LE(sym.FloorDiv(planned.Time(), 16).Scale(teamParts*16), input.Time().Scale(threadedParts)))
	}
	if input.Bodies > 1 && (p.Planned.cycles > MaxProfitableShare*p.Original.cycles || p.Planned.hidden > 0) {
		// A forecast does not see what one loop leaves in the cache for the next, or what a wait hides.
		return m.thresholds(p), long, sym.Or(sym.LE(planned.Compute.Scale(16), input.Compute.Scale(fusedParts)), onThreads)
	}
	under := func(x, y sym.Poly) sym.Cond { return sym.LE(x.Scale(16), y.Scale(fasterParts)) }
	// Data that L1 holds need only the shorter sums.
	small := sym.LE(input.Bytes, sym.Int(int64(m.capacity(l1))))
	faster = sym.Or(sym.And(small, under(planned.Compute, input.Compute)), sym.And(small.Not(), under(planned.Time(), input.Time())))
	faster = sym.And(sym.Or(faster, onThreads), p.Hot.spreadsLanes())
	each := max(p.Hot.Work.busyCycles(), leastCycles)
	if !input.Vectorized {
		each += instanceOverhead
	}
	least := worthAsking(sym.And(small, under(planned.Compute, input.Compute)))
	profitable = sym.GE(p.Hot.instances(), sym.Int(int64(worthAsking(input.takes(least))/each)))
	return profitable, sym.And(input.takes(least), sym.Or(p.Hot.hasLanes(), input.takes(least*unlikely))), faster
}

// hasLanes returns the condition that one of the leaf's lockstep loops fills half a vector.
func (h Hot) hasLanes() sym.Cond {
	var lanes int
	var trips []sym.Poly
	for _, loop := range h.Path.Loops() {
		if loop.Lockstep != nil {
			lanes, trips = max(lanes, loop.Lockstep.Lanes), append(trips, h.Trips[depthOf(loop, h.Source)])
		}
	}
	return sym.GE(sym.MaxOfAll(append(trips, sym.Poly{})), sym.Int(int64(lanes/2)))
}

// worthAsking returns the cycles of an input that can afford some tests which then fail.
func worthAsking(tests ...sym.Cond) (cycles float64) {
	for _, test := range tests {
		cycles += guardShares * (declineCycles + operationCycles*float64(test.Operations()))
	}
	return cycles
}

func (f Forecast) takes(cycles float64) sym.Cond {
	return sym.GE(f.Compute, sym.Int(int64(cycles*Ticks)))
}

// SortPays returns the condition that a plan gains although the guard sorts all rows.
func (m *Model) SortPays(p Promise) (pays sym.Cond) {
	var cycles sym.Poly
	for _, extent := range m.scop.Guard.Scan {
		if rows := extent.Rows; rows != nil {
			count := sym.FloorDiv(rows.Last.Sub(rows.First), rows.Step).Plus(1)
			cycles = cycles.Add(count.Scale(sortedRowCycles)).Add(sym.Max(count.Plus(-fewRows), sym.Poly{}).Scale(lateRowCycles))
			pays = sym.And(pays, sym.GE(p.Hot.instances(), count.Scale(sortWork)))
		}
	}
	if p.Forecasts == nil || cycles.IsZero() {
		return pays
	}
	planned, input := p.Forecasts.Planned.Time().Add(cycles.Scale(Ticks)), p.Forecasts.Input.Time()
	return sym.Or(pays, sym.LE(planned.Scale(16), input.Scale(fasterParts)))
}

const (
	// ShortTrips is the length at which a short loop is planned: that of a pixel, or a point in space.
	ShortTrips = 3
	// shortLimit is the length from which a loop fills most of a block.
	shortLimit = 12
)

// MayBeShort returns the positions of the leaf whose trips only the run knows, and on
// whose length the plan counts: those that it runs in blocks, and then those that it tiles.
func (h Hot) MayBeShort() (depths []int) {
	rank := func(l *plan.Loop) int {
		switch {
		case l.Lockstep == nil:
			return 2
		case l.Lockstep.Lanes > 1:
			return 0
		}
		return 1
	}
	loops := slices.DeleteFunc(h.Path.Loops(), func(l *plan.Loop) bool { return l.Lockstep == nil && l.Tile == 0 })
	slices.SortStableFunc(loops, func(a, b *plan.Loop) int { return rank(a) - rank(b) })
	for _, loop := range loops {
		if d := depthOf(loop, h.Source); h.Trips[d].Degree() > 0 && !slices.Contains(depths, d) {
			depths = append(depths, d)
		}
	}
	return depths
}

// IsShort returns the condition under which a plan for a short loop is worth asking.
func (h Hot) IsShort(depth int) sym.Cond { return sym.LT(h.Trips[depth], sym.Int(shortLimit)) }

// Displaces returns the condition that a variant is faster than the plan that it belongs to,
// and that the input can afford to ask all of its plans.
func (m *Model) Displaces(variant Comparison, main Forecast, plans int) sym.Cond {
	faster := sym.LT(variant.Planned.Compute, main.Compute)
	return sym.And(variant.Input.takes(worthAsking(slices.Repeat([]sym.Cond{faster}, plans)...)), faster)
}

// thresholds stands in for the forecasts where statements are split or loops are skewed.
func (m *Model) thresholds(p Promise) sym.Cond {
	hot := p.Hot
	least := min(guardWork*int64(math.Pow(loopWork, float64(len(hot.Trips)))), bufferWork)
	for _, buffer := range p.Buffers {
		if !buffer.Register {
			least = bufferWork
		}
	}
	large := []sym.Cond{sym.GE(hot.instances(), sym.Int(least)), p.Requires}
	for _, loop := range hot.Path.Loops() {
		for d, trips := range hot.Trips {
			if fewest := p.MinTrips[loop][d]; fewest > 0 {
				large = append(large, sym.GE(trips, sym.Int(fewest)))
			}
		}
		if depths := plan.In(loop.Schedule[hot.Source]); loop.Lockstep != nil && depths.Count() == 1 {
			large = append(large, m.fillsBlock(hot, loop.Lockstep, depths.First()), hot.spreadsRows(loop.Lockstep, depths.First()))
		}
	}
	for _, extent := range m.scop.Guard.Scan {
		if rows := extent.Rows; rows != nil {
			large = append(large, sym.GE(hot.instances(), sym.FloorDiv(rows.Last.Sub(rows.First), rows.Step).Scale(scanWork)))
		}
	}
	if p.Planned.cycles > MaxProfitableShare*p.Original.cycles {
		// The gain is all from caches or from threads.
		reason := sym.Bool(false)
		if m.GainsAlone(p.Planned, p.Original) {
			reason = m.outgrowsCache(p)
		}
		if p.Threaded {
			reason = sym.Or(reason, p.Team)
		}
		large = append(large, reason)
	}
	return sym.And(large...)
}

// fillsBlock returns the condition that enough lanes of a lockstep loop do work.
// Half a block will do if there is much else to do, and every lane has the same
// bounds, but for the edge of a window. In a triangle the first block is all masks.
func (m *Model) fillsBlock(hot Hot, l *plan.Lockstep, depth int) sym.Cond {
	domain, trips := hot.Work.Domain, hot.Trips[depth]
	along := domain.Eliminate(isl.DimSet, depth+1, len(hot.Trips)-depth-1).Eliminate(isl.DimSet, 0, depth)
	prism := domain.Eliminate(isl.DimSet, depth, 1).Intersect(along)
	window := hot.Work.Has((*Ref).IsWindow)
	if l.Lanes > 1 && !window && !prism.IntersectParams(m.scop.Assumed).IsSubset(domain) {
		return sym.GE(trips, sym.Int(2*l.Size()))
	}
	half := sym.Int(max(min(l.Size()/2, int64(2*l.Lanes)), 2))
	return sym.And(sym.GE(trips, half), sym.Or(sym.GE(trips, sym.Int(l.Size())), sym.GE(hot.instances(), sym.Int(maskedWork))))
}

// collidingRows is the fewest rows that, with those above and below, overfill a set of L1.
const collidingRows = 7

// spreadsRows returns the condition that the rows of a skewed jam do not fall into one
// set of L1, as they do if each starts a page after the one before.
func (h Hot) spreadsRows(l *plan.Lockstep, row int) (holds sym.Cond) {
	for _, outer := range h.Path.Loops() {
		steps := outer.Schedule[h.Source]
		lag, constant := plan.Slope(steps, row)
		if l.Size() < collidingRows || !constant || outer.Tile > 0 || plan.In(steps).Count() != 2 || lag == 0 {
			continue
		}
		for _, ref := range h.Work.Refs {
			if ref.IsWrite() && (ref.Varies &^ ref.Near).Has(row) {
				gap := strideAlong(ref, row).Plus(-lag * ref.Size)
				holds = sym.And(holds, sym.GE(sym.Mod(gap.Plus(ref.Size), page), sym.Int(2*ref.Size+1)))
			}
		}
	}
	return holds
}

// collidingLanes is the most lanes that two sets of L1 hold.
const collidingLanes = 16

// spreadsLanes returns the condition that the rows which a wide block gathers from do not
// all fall into those, as the planes of an image of 64 by 64 would.
func (h Hot) spreadsLanes() (holds sym.Cond) {
	for _, loop := range h.Path.Loops() {
		along := plan.In(loop.Schedule[h.Source])
		if l := loop.Lockstep; l == nil || l.Lanes == 1 || l.Size() <= collidingLanes || along.Count() != 1 {
			continue
		}
		for _, access := range h.Code.Accesses {
			at := slices.IndexFunc(h.Work.Refs, func(ref *Ref) bool { return ref.ID == access.ID })
			if at >= 0 && access.Place().Array.Space.InProgram() && (h.Work.Refs[at].Varies&^h.Work.Refs[at].Near)&along != 0 {
				holds = sym.And(holds, sym.GE(sym.Mod(strideAlong(h.Work.Refs[at], along.First()), page/2), sym.Int(1)))
			}
		}
	}
	return holds
}

// outgrowsCache returns the condition that the data exceed the cache whose traffic the plan cuts.
func (m *Model) outgrowsCache(p Promise) sym.Cond {
	capacity := outgrowsL2 * m.machine.Caches.L2
	if p.Planned.traffic[l1] < p.Original.traffic[l1]/2 {
		capacity = outgrowsL1 * m.machine.Caches.L1
	}
	if p.Planned.hidden > 0 {
		capacity = outgrowsL1 * m.machine.Caches.L1
	}
	bytes, seen := p.Hot.bytes()
	// The arrays of neighbouring loops are taken to be like the leaf's.
	all := slices.Clone(seen)
	for _, site := range plan.Sites(p.Root) {
		for _, access := range site.Source.Accesses {
			if place := access.Place(); place.Array.Space.InProgram() && !slices.Contains(all, place.Array) &&
				site.Source.Depth() == p.Hot.Source.Depth() && place.Offset.Loops() == 1<<site.Source.Depth()-1 {
				all = append(all, place.Array)
			}
		}
	}
	return sym.GE(bytes.Scale(int64(len(all))), sym.Int(int64(capacity*max(len(seen), 1))))
}

// bytes returns the data of the leaf, and the arrays that hold them.
func (h Hot) bytes() (bytes sym.Poly, arrays []*scop.Array) {
	for _, ref := range h.Work.Refs {
		if !ref.Array.IsScalar() && !slices.Contains(arrays, ref.Array) {
			arrays = append(arrays, ref.Array)
			bytes = bytes.Add(h.product(ref.Varies &^ ref.swaps).Scale(max(ref.Size, 1) * int64(len(ref.Array.Bases))))
		}
	}
	return bytes, arrays
}
