package cost

import (
	"slices"

	"polgo/internal/sym"
	"polgo/ir"
	"polgo/schedule/plan"
	"polgo/scop"
)

// Carries says what ties the iterations of an innermost loop together.
type Carries struct {
	// Recurrence is a value that passes back to the same or an earlier statement. LLVM
	// can vectorize over other dependences.
	Recurrence bool
	Reduction  bool
}

const (
	// gatherRisk is for a strided loop that is left to LLVM, which may gather. Vectors
	// of polgo's own are the safer bet.
	gatherRisk = 1.25
	// A body of up to shortBody operations on vectors of up to narrowLanes would spend
	// much of its time on the loop, so it gets two copies.
	shortBody   = 12
	narrowLanes = 4
	// wideShare is what vectors of twice the lanes must stay under, as they leave longer remainders.
	wideShare = 0.85
	// longRemainder is the iterations that are worth one more copy of a body.
	longRemainder = 8
	// mostWrapChecks is LLVM's vectorize-scev-check-threshold.
	mostWrapChecks = 16
	// mostInterleaved is its max-interleave-group-factor: the fields of a record that it moves whole.
	mostInterleaved = 8
	// reductionVectors lets one partial result be computed while the other is waited for.
	reductionVectors = 2
	// boundsTestCycles is a comparison and a branch for each end of a window.
	boundsTestCycles = 2
	// joinCycles is a shuffle and an operation for each halving of a vector.
	joinCycles = 25
	// A line takes some 200 cycles to come from memory. A vector that goes down columns
	// takes about that for rowsAhead steps, and one along rows for linesAhead lines.
	rowsAhead, linesAhead = 12, 4
	// narrowStrip is the bytes of a row of which the lines that miss are a large part.
	narrowStrip = 1024
)

// StridedPrefetch is for vectors that the processor's own prefetchers cannot follow.
func StridedPrefetch() plan.Prefetch { return plan.Prefetch{Rows: rowsAhead, Lines: linesAhead} }

// Straight prices a body that needs no loop.
func (m *Model) Straight(b Body) Cost { return m.withTraffic(b, m.bodyCycles(b, nil, false)) }

// ScalarLoop prices an innermost loop without vectors of the plan's, at what LLVM's
// vectorizer will make of it.
func (m *Model) ScalarLoop(b Body, d Dim, carries Carries) Cost {
	step := b.iteration(d)
	waits := (carries.Recurrence || carries.Reduction) && (!b[0].input || !b[0].Interchanged)
	cycles := m.bodyCycles(step, d, waits)
	if m.llvmVectorizes(b, d, carries) {
		block := b.block(nil, d, Shape{1, 1, m.Lanes(b)})
		for _, w := range block {
			w.byLLVM = true
		}
		vector := m.bodyCycles(block, d, false)
		if !b[0].input && !b.IsContiguous(d) {
			vector *= gatherRisk
		}
		cycles = min(cycles, vector)
	}
	return m.Reusing(b, step, m.withTraffic(step, cycles))
}

// ScalarTactics returns how to emit that loop.
func (b Body) ScalarTactics(d Dim) plan.Tactics {
	tactics := plan.Tactics{Scalar: b.needsGathers(d)}
	if shape := b.Shape(); shape.Lanes > 1 && shape.Jam == 1 && (b.trips(d) > knownPages || b.walksStrip(d)) {
		tactics.Prefetch = StridedPrefetch()
	}
	return tactics
}

// RowTactics returns how to emit a loop around an innermost one.
func (m *Model) RowTactics(b Body, d Dim) (tactics plan.Tactics) {
	if bytes, _ := m.footprint(b); bytes > outgrowsL1*m.capacity(l1) && b.walksStrip(d) {
		tactics.Prefetch.Rows = rowsAhead
	}
	return tactics
}

// walksStrip reports whether a loop goes down a strip of a matrix that is too narrow for the
// prefetchers to pick up its rows.
func (b Body) walksStrip(d Dim) bool {
	return b.Has(func(i int, ref *Ref) bool {
		w := b[i]
		along := ref.Unit & w.cut & (w.Free | w.vector)
		if along == 0 || ref.stride[d[i]] != 0 || !(ref.Varies &^ ref.Near).Has(d[i]) {
			return false
		}
		return max(w.trips[along.Last()], w.span[along.Last()])*float64(ref.Size) <= narrowStrip
	})
}

func (m *Model) llvmVectorizes(b Body, d Dim, carries Carries) bool {
	return m.suitsLLVM(b, d, carries) && !b.needsGathers(d)
}

// llvmVersions returns the condition under which LLVM runs vectors in a loop that needs
// gathers: each stride is one variable, which it tests for being 1.
func (m *Model) llvmVersions(b Body, d Dim, carries Carries) (holds sym.Cond) {
	for i, w := range b {
		for _, ref := range w.Refs {
			if ref.assembly.along.Has(d[i]) {
				return sym.Bool(false)
			}
			if !(ref.Varies &^ ref.Unit).Has(d[i]) {
				continue
			}
			stride, _, linear := ref.Place().Offset.Linear(plan.Position(d[i]).Atom())
			isVariable := linear && stride.Degree() == 1 && !stride.Varies() && !plan.In(ref.Place().Row).Has(d[i])
			holds = sym.And(holds, sym.Bool(isVariable), sym.EQ(stride, sym.Int(ref.Size)))
		}
	}
	return sym.And(holds, sym.Bool(b[0].input && m.suitsLLVM(b, d, carries)))
}

// suitsLLVM reports whether nothing but strides could keep a loop from its vectorizer.
func (m *Model) suitsLLVM(b Body, d Dim, carries Carries) bool {
	hinders := func(w *Work) bool {
		return w.calls || w.unrolled || w.branches() && !m.machine.MaskedMemory || w.input && (m.presumed.shortRows || m.scop.UnitSteps || m.scop.ByteStrides || w.wraps > mostWrapChecks || w.reloads || w.joins || w.isCollapsed() || w.rotatesRows || w.mixesRows(d[0]))
	}
	ordered := carries.Recurrence && !b.passesLoadsOn() || carries.Reduction && b.needsLicence()
	return b.Shape() == Scalar && m.Lanes(b) > 1 && !ordered && !slices.ContainsFunc(b, hinders)
}

// passesLoadsOn reports whether all that b reads of its own writes is what an earlier
// iteration has loaded, which LLVM makes by shifting vectors.
func (b Body) passesLoadsOn() bool {
	return !b.Has(func(_ int, write *Ref) bool {
		if !write.IsWrite() || !b.Has(func(_ int, read *Ref) bool { return !read.IsWrite() && read.Array == write.Array }) {
			return false
		}
		value, computed := write.Moved().(*ir.Instr)
		return !write.Array.IsScalar() || !computed || value.Op != ir.OpLoad
	})
}

// mixesRows reports whether a loop updates a row of an array from another row that
// moves differently. LLVM checks for overlap over all of the next loop out, so
// its vector code seldom runs.
func (p *Profile) mixesRows(depth int) bool {
	return p.Has(func(write *Ref) bool {
		return write.IsWrite() && write.Varies.Has(depth) && p.Has(func(read *Ref) bool {
			return read.Array == write.Array && read.Varies.Has(depth) && read.Varies != write.Varies
		})
	})
}

// updatesDistantRows reports whether an update is a run-time distance from another write, as in a
// rotation of two rows. LLVM checks those in the same way, unless the loop's bound tells the distance.
func (p profiler) updatesDistantRows() bool {
	return p.Depth() > 1 && !p.Domain.IsNil() && !p.scop.Large && p.Has(func(read *Ref) bool {
		return !read.IsWrite() && p.Updates(read) != nil && p.Has(func(write *Ref) bool {
			if !write.IsWrite() || write.Array != read.Array || write.Varies != read.Varies || !read.Varies.Has(p.Depth()-1) {
				return false
			}
			return read.Place().Offset.Sub(write.Place().Offset).Has(func(atom *sym.Atom) bool {
				return atom.Kind == sym.Param && !plan.Condition(p.scop.Table, p.Domain).Has(atom.Is)
			})
		})
	})
}

// needsGathers reports whether some access moves along a loop by more than a small
// constant, or the writes leave gaps.
func (b Body) needsGathers(d Dim) bool {
	written := map[*scop.Array]int64{}
	for _, w := range b {
		for _, ref := range w.Refs {
			if ref.IsWrite() {
				written[ref.Array] += ref.Size
			}
		}
	}
	return b.Has(func(i int, ref *Ref) bool {
		far := (ref.Varies &^ ref.Unit).Has(d[i]) && (ref.stride[d[i]] == 0 || !ref.Near.Has(d[i]))
		isField := ref.stride[d[i]] > ref.Size && ref.Size > 0
		isLoose := isField && (!ref.Certain || ref.stride[d[i]] > mostInterleaved*ref.Size)
		return far || isLoose || ref.assembly.along.Has(d[i]) || ref.IsWrite() && ref.stride[d[i]] > written[ref.Array]
	})
}

// needsLicence reports whether b has a floating-point reduction whose flags do not
// let LLVM reorder it. The new code gives sums and products the flag that they need.
func (b Body) needsLicence() bool {
	return b.Has(func(i int, ref *Ref) bool {
		return ref.Combiner != nil && !ref.IsWrite() && ref.Moved().Type().IsFloat() && (b[i].input || ref.Combiner.Op == ir.OpFCmp) &&
			slices.ContainsFunc(ref.Combiner.Chain, func(instr *ir.Instr) bool { return instr.Flags&ir.Reassoc == 0 })
	})
}

// VectorLoop prices an innermost loop in vectors, and returns its best shape.
func (m *Model) VectorLoop(b Body, d Dim) (Cost, Shape) {
	shape := Shape{1, 1, m.Lanes(b)}
	block := b.block(nil, d, shape)
	if wide := (Shape{1, 1, 2 * shape.Lanes}); b.mixesPrecisions() &&
		m.bodyCycles(b.block(nil, d, wide), d, false) < wideShare*m.bodyCycles(block, d, false) {
		shape, block = wide, b.block(nil, d, wide)
	} else if shape.Lanes <= narrowLanes && !m.machine.MaskRegisters && block.codeSize() <= shortBody {
		shape.Vectors = 2
	}
	return m.Reusing(b, block, m.withTraffic(block, m.bodyCycles(block, d, false))), shape
}

// mixesPrecisions reports whether b keeps floats and computes partly in doubles, as C does
// around a constant such as 0.5. Whole vectors of floats then pay, with two for each double.
func (b Body) mixesPrecisions() bool {
	return b.hot().bits == 64 && !b.Has(func(_ int, ref *Ref) bool { return !ref.Array.IsScalar() && ref.Varies != 0 && ref.Size != 4 })
}

// TestingBounds adds to the price of an innermost loop the tests by which each block finds the
// statements that run in it.
func (m *Model) TestingBounds(b Body, d Dim, c Cost) Cost {
	c.cycles += boundsTestCycles * b.block(nil, d, Shape{1, 1, m.Lanes(b)}).hot().steps()
	return c
}

// VectorReduction prices an innermost loop with a partial result in each lane.
func (m *Model) VectorReduction(b Body, d Dim) (Cost, Shape) {
	shape := Shape{1, reductionVectors, m.Lanes(b)}
	block := b.block(nil, d, shape)
	hot := block.hot()
	cycles := m.bodyCycles(block, d, true) + joinCycles*hot.weight/hot.span[d[block.Heaviest()]]
	return m.Reusing(b, block, m.withTraffic(block, cycles)), shape
}

// EmulatesMasks reports whether some masked access of b would go lane by lane.
func (m *Model) EmulatesMasks(b Body) bool {
	return b.Has(func(_ int, ref *Ref) bool { return !ref.Array.IsScalar() && m.emulatesMask(ref) })
}

func (m *Model) emulatesMask(ref *Ref) bool {
	return !m.machine.MaskRegisters && (!m.machine.MaskedMemory || ref.Size < 4)
}

// ChooseRemainder says how to run what is left of a lockstep loop. In an innermost one,
// single iterations are faster than masks.
func (m *Model) ChooseRemainder(l *plan.Lockstep, innermost bool) {
	l.ScalarRemainder = l.ScalarRemainder || innermost && (l.Lanes == 1 || !m.machine.MaskRegisters)
	l.SingleVectors = l.ScalarRemainder && l.Lanes > 1 && (l.Copies-1)*l.Lanes >= longRemainder
}
