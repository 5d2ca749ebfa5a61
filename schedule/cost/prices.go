package cost

// A Charge is something that a forecast counts.
type Charge uint8

// The charges.
const (
	// The first five scale the cycles for which steps keep the units busy: scalar ones of the
	// input, those that LLVM vectorizes, and a plan's scalar ones, blocks and copies.
	InputWork Charge = iota
	VectorizedWork
	ScalarWork
	BlockWork
	CopyWork
	// Wait scales the cycles by which a step's latency exceeds that, and OverlappedWait
	// those of the last steps of a loop, beside which its next run starts.
	Wait
	OverlappedWait
	Step
	// The start of a loop: a plain one, one with blocks, and the checks of one that LLVM vectorizes.
	LoopStart
	BlockLoopStart
	VectorLoopStart
	// What masks add to a step, to a contiguous access, to each lane of a scattered one,
	// and to each lane of one that the target has no masks for.
	MaskedStep
	MaskedLoad
	MaskedStore
	MaskedLane
	EmulatedLane
	// A line that enters a cache, along a row or across rows.
	StreamedToL1
	StreamedToL2
	StridedToL1
	StridedToL2
	// What a line adds if the rows of one step evict each other.
	Collided
	// The call with its guard, a buffer in memory, and a row that the guard looks at.
	Call
	BufferStart
	ScannedRow
	charges
)

// Prices gives the cycles of each charge.
type Prices [charges]float64

// Fitted are the prices that best explain the times of the shape sweep, on a Zen 3.
// To fit them again: make shapes SHAPESFLAGS='--fit --march native'.
var Fitted = Prices{
	InputWork: 0.86, VectorizedWork: 0.8, ScalarWork: 0.86, BlockWork: 0.95, CopyWork: 1.9, Wait: 0.82, OverlappedWait: 0.04, Step: 0.1,
	LoopStart: 3, BlockLoopStart: 5.8, VectorLoopStart: 2.1,
	MaskedStep: 2, MaskedLoad: 1.1, MaskedStore: 2.4, MaskedLane: 1, EmulatedLane: 1,
	StreamedToL1: 0.61, StreamedToL2: 2, StridedToL1: 1.5, StridedToL2: 4.1, Collided: 4,
	Call: 60, BufferStart: 89, ScannedRow: 3,
}

const (
	// reorderedCycles is the work that the processor can look ahead to while a chain waits.
	reorderedCycles = 40
	// scannedIndexCycles is for an entry of a table of subscripts: four bytes, streamed from L3.
	scannedIndexCycles = 0.5
	// To sort a row takes sortedRowCycles, and lateRowCycles more beyond fewRows, where the logarithm shows.
	sortedRowCycles, lateRowCycles, fewRows = 50, 97, 128
)
