package target

// A Timing is what an instruction takes, in cycles.
type Timing struct {
	// Issue is its reciprocal throughput on the ordinary units, and Divider on the
	// divide unit.
	Issue, Divider, Latency float64
}

// Timings are the speeds of one core.
type Timings struct {
	// Arithmetic is a floating-point sum or product, and Compare any other short
	// floating-point operation.
	Arithmetic, FMA, Compare Timing
	// Divide and Root are for doubles. Floats take SingleShare of the time in the divider.
	Divide, Root Timing
	SingleShare  float64

	Integer, IntegerIntrinsic, Multiply, DivideByConstant, IntegerDivide Timing
	// Move is a negation or a change of width, and Call one of the maths library.
	Move, Branch, Call Timing

	// Load and Store are reciprocal throughputs in L1, and Shuffle that of moving a lane.
	Load, Store, Shuffle float64
	// StoreForwarding is the latency from a store to a load of the same element.
	StoreForwarding float64
	// Miss is the wait for a line that no prefetcher saw coming, less what other work hides.
	Miss float64
	// PerByte is what a byte that enters L1, L2 or L3 adds to the time, after some
	// of the transfer has overlapped with arithmetic.
	PerByte [3]float64
}

// Timings returns figures typical of the large cores of the last ten years, which
// have two vector units, two load ports and one store port.
func (Machine) Timings() Timings {
	return Timings{
		Arithmetic: Timing{Issue: 0.5, Latency: 3.5}, FMA: Timing{Issue: 0.5, Latency: 4}, Compare: Timing{Issue: 0.5, Latency: 2},
		Divide: Timing{0.5, 4.5, 14}, Root: Timing{1, 8, 20}, SingleShare: 0.7,

		Integer: Timing{Issue: 0.3, Latency: 1}, IntegerIntrinsic: Timing{Issue: 0.4, Latency: 1}, Multiply: Timing{Issue: 0.7, Latency: 3},
		DivideByConstant: Timing{Issue: 1.5, Latency: 6}, IntegerDivide: Timing{1, 7, 14},
		Move: Timing{Issue: 0.1}, Branch: Timing{Issue: 0.5}, Call: Timing{Issue: 20, Latency: 40},

		Load: 0.5, Store: 1, Shuffle: 0.5, StoreForwarding: 8, Miss: 2.5,
		PerByte: [3]float64{1.0 / 64, 1.0 / 24, 1.0 / 10},
	}
}
