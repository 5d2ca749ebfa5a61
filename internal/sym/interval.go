package sym

import "math"

// An Interval is the integers from Lo to Hi. The extremes of int64 stand for
// no bound.
type Interval struct{ Lo, Hi int64 }

// Unbounded is the interval of all integers.
var Unbounded = Interval{math.MinInt64, math.MaxInt64}

// Signed returns the values of a signed integer of some width.
func Signed(bits int) Interval {
	if bits >= 64 {
		return Unbounded
	}
	return Interval{-1 << (bits - 1), 1<<(bits-1) - 1}
}

// Unsigned returns the values of an unsigned integer of some width.
func Unsigned(bits int) Interval {
	if bits >= 63 {
		return Interval{0, math.MaxInt64}
	}
	return Interval{0, 1<<bits - 1}
}

// Bounded reports whether r has both bounds, and so fits in 64 bits.
func (r Interval) Bounded() bool { return r.Lo != math.MinInt64 && r.Hi != math.MaxInt64 }

// Within reports whether r is bounded and lies inside outer.
func (r Interval) Within(outer Interval) bool {
	return r.Bounded() && r.Lo >= outer.Lo && r.Hi <= outer.Hi
}

// Add returns the range of a sum.
func (r Interval) Add(s Interval) Interval {
	sum := Interval{satAdd(r.Lo, s.Lo), satAdd(r.Hi, s.Hi)}
	if r.Lo == math.MinInt64 || s.Lo == math.MinInt64 {
		sum.Lo = math.MinInt64
	}
	if r.Hi == math.MaxInt64 || s.Hi == math.MaxInt64 {
		sum.Hi = math.MaxInt64
	}
	return sum
}

// Mul returns the range of a product.
func (r Interval) Mul(s Interval) Interval {
	a, b, c, d := satMul(r.Lo, s.Lo), satMul(r.Lo, s.Hi), satMul(r.Hi, s.Lo), satMul(r.Hi, s.Hi)
	return Interval{min(a, b, c, d), max(a, b, c, d)}
}

func (r Interval) floorDiv(d int64) Interval {
	if r.Lo != math.MinInt64 {
		r.Lo = floorDiv(r.Lo, d)
	}
	if r.Hi != math.MaxInt64 {
		r.Hi = floorDiv(r.Hi, d)
	}
	return r
}

func floorDiv(n, d int64) int64 {
	if n%d < 0 {
		return n/d - 1
	}
	return n / d
}

func satAdd(a, b int64) int64 {
	switch sum := a + b; {
	case b > 0 && sum < a:
		return math.MaxInt64
	case b < 0 && sum > a:
		return math.MinInt64
	default:
		return sum
	}
}

func satMul(a, b int64) int64 {
	if a == 0 || b == 0 {
		return 0
	}
	finite := Interval{min(a, b), max(a, b)}.Bounded()
	switch product := a * b; {
	case finite && product/b == a:
		return product
	case (a < 0) != (b < 0):
		return math.MinInt64
	default:
		return math.MaxInt64
	}
}

// Range returns an interval that holds every value of t.
func (t Term) Range() Interval {
	values := Interval{t.Coeff, t.Coeff}
	for _, a := range t.Factors {
		values = values.Mul(a.Range)
	}
	return values
}

// Range returns an interval that holds every value of p.
func (p Poly) Range() Interval {
	var values Interval
	for _, t := range p.terms {
		values = values.Add(t.Range())
	}
	return values
}

// Extremes bounds p as the atoms that satisfy moving run through their
// ranges, and everything else stays symbolic. It fails if a moving variable
// has a coefficient that is not constant.
//
//	min(n, 4*q + lane) with lane in [0, 3]  gives  min(n, 4*q), min(n, 4*q + 3)
func (p Poly) Extremes(moving func(*Atom) bool) (lo, hi Poly, ok bool) {
	moves, fixed := p.Split(func(t Term) bool { return t.Has(moving) })
	lo, hi = fixed, fixed
	for _, t := range moves.terms {
		if len(t.Factors) != 1 {
			return lo, hi, false
		}
		least, most, ok := t.Factors[0].extremes(moving)
		if !ok {
			return lo, hi, false
		}
		if t.Coeff < 0 {
			least, most = most, least
		}
		lo, hi = lo.Add(least.Scale(t.Coeff)), hi.Add(most.Scale(t.Coeff))
	}
	return lo, hi, true
}

func (a *Atom) extremes(moving func(*Atom) bool) (lo, hi Poly, ok bool) {
	if a.IsVar() {
		return Int(a.Range.Lo), Int(a.Range.Hi), a.Range.Bounded()
	}
	loA, hiA, okA := a.A.Extremes(moving)
	loB, hiB, okB := a.B.Extremes(moving)
	switch ok = okA && okB; {
	case a.Kind == MinOf:
		return Min(loA, loB), Min(hiA, hiB), ok
	case a.Kind == MaxOf:
		return Max(loA, loB), Max(hiA, hiB), ok
	case a.Kind == Quotient:
		return FloorDiv(loA, a.Divisor), FloorDiv(hiA, a.Divisor), ok
	case a.If.Has(moving):
		return Min(loA, loB), Max(hiA, hiB), ok
	default:
		return Select(a.If, loA, loB), Select(a.If, hiA, hiB), ok
	}
}
