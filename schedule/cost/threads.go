package cost

import (
	"cmp"
	"math"

	"polgo/schedule/plan"
)

// Amounts of work, in statement instances of at least a cycle; a vector of them counts as
// one. They follow from the runtime's times, measured at 3 GHz.
const (
	// teamWork is 40 µs: a nest takes 2 to 3.5 µs to start and end, and a worker that
	// sleeps arrives after 25.
	teamWork = 120_000
	// phaseWork is twenty barriers of 0.4 µs, and taskWork twenty tickets of 0.2 µs. That
	// leaves room for the lines that move between caches.
	phaseWork = 24_000
	taskWork  = 12_000
	// More than largeTask is worth dividing, so that the threads end together.
	largeTask = 500_000
	// A heavy body makes a task even if its loops are shorterRows times shorter than nominal.
	shorterRows = 8
)

const (
	smallestTeam = 2
	// tasksPerThread keeps a team busy though its tasks are uneven.
	tasksPerThread = 2
	// efficiency is the part of the ideal saving that is left after barriers and shared caches.
	efficiency = 0.9
	// rampIdle is what a wavefront loses of that, as its first and last diagonals are short.
	rampIdle = 0.3
	// shortStep is the cycles below which moving a step's data between cores costs more than it saves.
	shortStep = 50_000
	// A serial part takes at least leastTurn cycles for each lane. Once it is put off, the
	// rest of the work no longer hides unhiddenTurn of that.
	leastTurn, unhiddenTurn = 1.5, 0.5
	// passedElement is for an element that such a part writes, whose line another core may have.
	passedElement = 6
)

// Tiles of the usual sizes make tasks enough for smallTeam threads, and are halved for each
// further factor of teamGrowth.
const smallTeam, teamGrowth = 8, 4

// fineness returns by what the sides of tasks are divided.
func (m *Model) fineness() int64 {
	switch {
	case m.cores <= smallTeam:
		return 1
	case m.cores <= smallTeam*teamGrowth:
		return 2
	}
	return 4
}

// A Share is how well a loop divides among threads.
type Share struct {
	// ideal is the part of the time that the other threads could take over, and idle
	// what is lost of it to waiting, beyond the usual.
	ideal, idle float64
	// inTurn is the cycles for which the tasks run one after another.
	inTurn float64
}

// shareOf returns the share of a phase with some tasks.
func (m *Model) shareOf(tasks float64) Share {
	return Share{ideal: 1 - 1/min(max(tasks/tasksPerThread, smallestTeam), m.cores)}
}

// PaysForPhase reports whether a loop has the work for a barrier, and the tasks for a team.
func (b Body) PaysForPhase(d Dim) bool { return b.instances() >= phaseWork && b.HasTasks(d, 1) }

// HasTasks reports whether a loop has enough runs of some iterations for the smallest team.
func (b Body) HasTasks(d Dim, size int) bool {
	return b.Fills(d, int64(smallestTeam*tasksPerThread*size))
}

// LoopShare returns the share of a loop that runs in blocks of some size.
func (m *Model) LoopShare(b Body, d Dim, size int) Share {
	return m.shareOf(b.trips(d) / float64(size))
}

// TileShare returns that of a loop over tiles, where all threads but one end half a tile early.
func (m *Model) TileShare(b Body, d Dim, size int64) Share {
	share := m.shareOf(tasksPerThread * b.trips(d) / float64(size)) // a thread may have a single tile
	share.idle = float64(size) / b.trips(d) * share.ideal / 2
	return share
}

// WavefrontShare returns that of skewed tiles, of which the first diagonals may be short.
func (m *Model) WavefrontShare(ramps bool) Share {
	share := m.shareOf(math.Inf(1))
	if ramps {
		share.idle = rampIdle * share.ideal
	}
	return share
}

// OrderedShare returns that of a loop whose tasks take turns at their serial parts.
func (m *Model) OrderedShare(b Body, d Dim) Share {
	share := m.LoopShare(b, d, 1)
	for _, w := range b {
		switch {
		case w.Serial == nil:
		case w.Serial.Settles(w.Stmt):
			share.inTurn += w.instances() * leastTurn
		default:
			share.inTurn += w.instances() * max(m.chain(b, w, plan.Only(w.Free.Last())), w.serialDemand().cycles(), leastTurn)
		}
	}
	return share
}

// serialDemand prices one lane of a serial part.
func (w *Work) serialDemand() (d demand) {
	for _, op := range w.ops {
		if op.serial {
			d.arithmetic, d.divider = d.arithmetic+op.Issue+op.laneCycles(), d.divider+op.Divider
		}
	}
	for _, ref := range w.Refs {
		if w.Serial.Does(ref.Access) && ref.IsWrite() && ref.Varies&w.Free != 0 {
			d.waiting += passedElement
		}
	}
	return d
}

// Shared returns a cost when threads share it.
func (m *Model) Shared(c Cost, share Share) Cost {
	c.cycles, c.inTurn = c.cycles+unhiddenTurn*share.inTurn, max(c.inTurn, share.inTurn/efficiency)
	c.saved = (efficiency*share.ideal - share.idle) * m.serial(c)
	return c
}

// StaysOnOneCore reports whether the steps of a serial loop are short, and use the
// same data again while a core's own cache holds most of them. Threads would lose more by
// moving those than they gain.
func (m *Model) StaysOnOneCore(b, step Body) bool {
	all, _ := m.footprint(b)
	own, _ := m.footprint(step)
	hot := step.hot()
	return own >= all/2 && own <= 2*float64(m.machine.Caches.L2) && m.peakCycles(step)*hot.instances()/hot.weight < shortStep
}

// RewritesColumns reports whether b writes the columns of a matrix, numbered by a loop,
// more than once. Neighbouring tiles of it would then fight over their common lines.
func (b Body) RewritesColumns(d Dim) bool {
	return b.Has(func(i int, ref *Ref) bool {
		others := b[i].Free &^ plan.Only(d[i])
		return ref.IsWrite() && !ref.Array.IsScalar() && ref.Near.Has(d[i]) && ref.Varies&others != 0 && others&^ref.Varies != 0
	})
}

// A Grain is the work in one iteration of a loop.
type Grain struct {
	instances float64
	// part is its share of all runs of the loop.
	part float64
}

// Grain returns that of a loop around b, over tiles if their size is positive.
func (b Body) Grain(d Dim, tile int64) Grain {
	part := float64(max(tile, 1)) / b.trips(d)
	return Grain{b.instances() * b.hot().rowLength() * part, part * b.hot().instances() / b.hot().weight}
}

// IsLarge reports whether an iteration is worth dividing into tasks.
func (g Grain) IsLarge() bool { return g.instances > largeTask }

// IsVast reports whether it still is if several of its loops are far shorter than nominal.
func (g Grain) IsVast() bool { return g.instances > largeTask*shorterRows*shorterRows }

// TaskIterations returns how many iterations, with vectors of some lanes, make a task of a loop
// that has some cost.
func (m *Model) TaskIterations(g Grain, lanes int, c Cost) int64 {
	cycles := max(g.instances/float64(lanes), c.cycles*g.part/shorterRows)
	return cmp.Or(int64(m.tuning.Height), int64(math.Ceil(taskWork/cycles)))
}
