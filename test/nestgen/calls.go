package nestgen

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
)

// A call is one run of a kernel on fresh data.
type call struct {
	sizes       sizes
	seed        uint32 // of the data and of the arrays' places
	overlapping bool
	guardBefore bool // arrays start right after a guard page, instead of ending at one
}

// chooseCalls returns the calls to make of a kernel, or nil if it is undefined
// or does nothing at ordinary sizes.
func chooseCalls(rng *rand.Rand, kernel Kernel) []call {
	depth := depth(kernel.body)
	odd := sizesAround(rng, 2*between(rng, 3, 8)+1).with(kernel.fixed)
	if f, ok := trace(kernel, odd); !ok || f.work < 20 {
		return nil
	}
	medium := largestAffordable(rng, kernel, between(rng, 40, 70), depth)
	large := largestAffordable(rng, kernel, between(rng, 2, 3)*[]int64{0, 400, 110, 45, 12}[min(depth, 4)]+between(rng, 0, 20), depth)
	thin, empty := odd, odd
	thin[rng.IntN(sizeCount)] = 1
	empty[rng.IntN(sizeCount)] = 0
	if kernel.index.isSigned() && rng.IntN(2) == 0 {
		empty[rng.IntN(sizeCount)] = -3
	}

	var calls []call
	for _, s := range []sizes{{}, {1, 1, 1, 1}, {2, 2, 2, 2}, thin, empty, odd, medium, medium.with(sizes{sizeSteps: 1}), large} {
		calls = append(calls, call{sizes: s.with(kernel.fixed), seed: rng.Uint32(), guardBefore: rng.IntN(3) == 0})
	}
	if !kernel.restrict {
		for _, s := range []sizes{odd, odd, medium} {
			calls = append(calls, call{sizes: s, seed: rng.Uint32(), guardBefore: rng.IntN(3) == 0, overlapping: true})
		}
	}
	return calls
}

// with overrides sizes by those of fixed that are not 0.
func (s sizes) with(fixed sizes) sizes {
	for i := range s {
		s[i] = cmp.Or(fixed[i], s[i])
	}
	return s
}

// base returns where the call's shifted loops count from: mostly as near to an
// end of the type as they can be.
func (c tracedCall) base(index ctype) string {
	ends := map[ctype][2]string{i32: {"INT_MIN", "INT_MAX"}, u32: {"0", "UINT_MAX"}, i64: {"LONG_MIN", "LONG_MAX"}, u64: {"0", "ULONG_MAX"}}[index]
	switch c.seed % 5 {
	case 0:
		return fmt.Sprintf("%s + %d", ends[0], -c.least)
	case 1, 2:
		return fmt.Sprintf("%s - %d", ends[1], c.most)
	case 3:
		if index != i32 {
			return fmt.Sprintf("(%s)INT_MAX - %d", index, c.most/2)
		}
	}
	if index.isSigned() {
		return fmt.Sprint(-c.most / 2)
	}
	return "3"
}

func sizesAround(rng *rand.Rand, n int64) sizes {
	spread := 2 + n/8
	return sizes{n, n + between(rng, -spread, spread), n + between(rng, -spread, spread), between(rng, 2, min(n/2, 18)+2)}
}

// largestAffordable returns sizes of about n, or as near as time and memory allow.
func largestAffordable(rng *rand.Rand, kernel Kernel, n int64, depth int) sizes {
	for {
		s := sizesAround(rng, n).with(kernel.fixed)
		if f, ok := trace(kernel, s); n < 12 || ok && f.isSmall() {
			return s
		}
		n -= n / int64(depth+1)
	}
}

// isSmall reports whether filling and hashing the arrays is quick. Globals are
// as large in every call as in the largest.
func (f footprint) isSmall() bool {
	for shape, e := range f.extents {
		limit := int64(160_000)
		if shape.layout == global || shape.layout == records {
			limit = 50_000
		}
		if e[0]*max(e[1], 1)*max(e[2], 1) > limit {
			return false
		}
	}
	return true
}

// A tracedCall is a call that is defined.
type tracedCall struct {
	call
	footprint
}

func traceCalls(kernel Kernel) []tracedCall {
	var traced []tracedCall
	for _, c := range kernel.calls {
		c.sizes = c.sizes.with(kernel.fixed)
		if f, ok := trace(kernel, c.sizes); ok && f.isSmall() && f.fitsTiedLengths(c.sizes) {
			traced = append(traced, tracedCall{c, f})
		}
	}
	return traced
}

func (f footprint) fitsTiedLengths(s sizes) bool {
	for shape, e := range f.extents {
		for dim, length := range shape.tied {
			// C does not allow an array type of length zero.
			if length != nil && (s.evaluate(length) < e[dim] || shape.layout == vla && s.evaluate(length) == 0) {
				return false
			}
		}
	}
	return true
}

func (s sizes) evaluate(e *expr) int64 { return newTracer(s).evaluate(e).value }

// tieStrides gives some arrays rows of length n, m + 2 or the like, in place of
// a leading dimension of their own.
func (b *builder) tieStrides(kernel Kernel) {
	calls := slices.DeleteFunc(traceCalls(kernel), func(c tracedCall) bool { return slices.Min(c.sizes[:]) < 1 })
	for _, shape := range operandsOf(kernel.body).shapes {
		if shape.layout == global || shape.layout.isTable() || shape.layout == descriptor || b.chance(40) {
			continue
		}
		for dim := 1; dim < shape.rank; dim++ {
			if shape.tied[dim] = b.coveringLength(calls, shape, dim); shape.tied[dim] != nil {
				b.tag("size-as-stride")
			}
		}
	}
}

// coveringLength returns a size plus a small constant that is never less than
// an extent, or nil.
func (b *builder) coveringLength(calls []tracedCall, shape *shape, dim int) *expr {
	for slack := range int64(3) {
		for _, size := range []*expr{b.n, b.m, b.p} {
			tooShort := func(c tracedCall) bool { return c.sizes[size.variable.slot]+slack < c.extents[shape][dim] }
			if !slices.ContainsFunc(calls, tooShort) {
				return plus(size, slack)
			}
		}
	}
	return nil
}
