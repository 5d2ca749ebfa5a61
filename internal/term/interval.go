package term

import (
	"math"
	"math/bits"
)

// An Interval is the words from Lo to Hi, read as signed. It is empty if Lo > Hi.
type Interval struct{ Lo, Hi int64 }

// Any holds all words.
var Any = Interval{math.MinInt64, math.MaxInt64}

// SignedRange returns the values of a signed integer.
func SignedRange(width int) Interval { return Interval{-1 << (width - 1), 1<<(width-1) - 1} }

func unsignedRange(width int) Interval { return Interval{0, 1<<width - 1} }

// Within reports whether s holds all of r.
func (r Interval) Within(s Interval) bool { return s.Lo <= r.Lo && r.Hi <= s.Hi }

func (r Interval) meet(s Interval) Interval { return Interval{max(r.Lo, s.Lo), min(r.Hi, s.Hi)} }

func (r Interval) isEmpty() bool { return r.Lo > r.Hi }

// plus and times return Any and false if a result may wrap.
func (r Interval) plus(s Interval) (Interval, bool) {
	lo, hi := r.Lo+s.Lo, r.Hi+s.Hi
	if (lo < r.Lo) != (s.Lo < 0) || (hi < r.Hi) != (s.Hi < 0) {
		return Any, false
	}
	return Interval{lo, hi}, true
}

func (r Interval) times(s Interval) (Interval, bool) {
	result := Interval{math.MaxInt64, math.MinInt64}
	for _, x := range [...]int64{r.Lo, r.Hi} {
		for _, y := range [...]int64{s.Lo, s.Hi} {
			product := x * y
			if x != 0 && (product/x != y || x == -1 && y == math.MinInt64) {
				return Any, false
			}
			result = Interval{min(result.Lo, product), max(result.Hi, product)}
		}
	}
	return result, true
}

func (r Interval) minus(s Interval) (Interval, bool) {
	negated, ok := s.times(only(-1))
	if !ok {
		return Any, false
	}
	return r.plus(negated)
}

func only(n int64) Interval { return Interval{n, n} }

// rangeOf bounds t, given bounds on its operands.
func rangeOf(t *Term, of func(*Term) Interval) Interval {
	switch t.Kind {
	case Sum:
		r, _ := rangeOfSum(t, of)
		return r
	case Product:
		r := only(1)
		for _, factor := range t.Args {
			r, _ = r.times(of(factor))
		}
		return r
	case Low:
		return unsignedRange(int(t.N))
	case Extended:
		return SignedRange(int(t.N))
	case Shifted:
		r := of(t.Args[0])
		return Interval{r.Lo >> t.N, r.Hi >> t.N}
	case Choice:
		x, y := of(t.Args[1]), of(t.Args[2])
		if test := t.Args[0]; test.Kind == isZero && test.Args[0] == t.Args[2] && y.Lo == 0 && y.Hi > 0 {
			y.Lo = 1 // r == 0 ? 8 : r is what a vector loop leaves if it must leave something
		}
		return Interval{min(x.Lo, y.Lo), max(x.Hi, y.Hi)}
	case Quotient, Remainder:
		x, y := of(t.Args[0]), of(t.Args[1])
		if x.Lo < 0 || y.Lo < 0 {
			return t.values
		} else if t.Kind == Quotient {
			x.Hi /= max(1, y.Lo)
		}
		return t.values.meet(Interval{0, x.Hi})
	case Leaf, Applied:
		return t.values
	case isZero, isLess, isBelow:
		return Interval{0, 1}
	}
	r := of(t.Args[0])
	for _, arg := range t.Args[1:] {
		r = rangeOfPair(t.Kind, r, of(arg))
	}
	return r
}

// rangeOfSum also reports whether the sum is exact, and cannot wrap.
func rangeOfSum(t *Term, of func(*Term) Interval) (r Interval, exact bool) {
	constant, atoms, coeffs := t.Summands()
	r = only(constant)
	for n, atom := range atoms {
		summand, ok := of(atom).times(only(coeffs[n]))
		if r, exact = r.plus(summand); !ok || !exact {
			return Any, false
		}
	}
	return r, true
}

func rangeOfPair(kind Kind, x, y Interval) Interval {
	switch natural := x.Lo >= 0 && y.Lo >= 0; {
	case kind == Min || kind == UMin && natural:
		return Interval{min(x.Lo, y.Lo), min(x.Hi, y.Hi)}
	case kind == Max || kind == UMax && natural:
		return Interval{max(x.Lo, y.Lo), max(x.Hi, y.Hi)}
	case (kind == And || kind == UMin) && x.Lo >= 0:
		return Interval{0, x.Hi}
	case (kind == And || kind == UMin) && y.Lo >= 0:
		return Interval{0, y.Hi}
	case kind == UMin || kind == UMax:
		return Interval{min(x.Lo, y.Lo), max(x.Hi, y.Hi)}
	case natural:
		return unsignedRange(bits.Len64(uint64(x.Hi | y.Hi)))
	}
	return SignedRange(1 + bits.Len64(uint64(max(x.Hi, y.Hi, ^x.Lo, ^y.Lo))))
}

// Range bounds t by the facts.
func (a *Algebra) Range(t *Term) Interval {
	if t.Data || t.IsConst() {
		return t.values
	}
	r, known := a.ranges[t]
	if known {
		return r
	}
	a.ranges[t] = t.values // a bound may lead back here
	r = rangeOf(t, a.Range)
	if bound, ok := a.bounds[t.core]; ok {
		r = r.meet(t.fromCore(bound))
	}
	if x, k := a.roundedDown(t); x != nil {
		whole := a.Range(x)
		r = r.meet(Interval{whole.Lo >> k << k, whole.Hi >> k << k})
	}
	if t.Kind == Sum {
		r = r.meet(a.rangeByExtrema(t))
	}
	if r.isEmpty() {
		a.contradicted, r = true, t.values
	}
	a.ranges[t] = r
	return r
}

// rangeByExtrema bounds a sum that holds an extremum less one of its operands: n - min(m, n)
// is at least 0.
func (a *Algebra) rangeByExtrema(sum *Term) Interval {
	r := Any
	for n, atom := range sum.Args {
		if atom.Kind != Min && atom.Kind != Max && atom.Kind != UMin {
			continue
		}
		for _, operand := range atom.Args {
			if factor := sum.Coeffs[n]; sum.hasMultiple(-factor, operand) {
				part, _ := a.excess(atom, operand).times(only(factor))
				rest := a.linear(0, []*Term{sum, atom, operand}, []int64{1, -factor, factor})
				whole, _ := part.plus(a.Range(rest))
				r = r.meet(whole)
			}
		}
	}
	return r
}

// excess bounds an extremum less one of its operands.
func (a *Algebra) excess(extremum, operand *Term) Interval {
	r, exact := a.Range(extremum).minus(a.Range(operand))
	switch {
	case !exact || extremum.Kind == UMin && a.Range(operand).Lo < 0:
	case extremum.Kind == Max:
		r.Lo = max(r.Lo, 0)
	default:
		r.Hi = min(r.Hi, 0)
	}
	return r
}

// fromCore bounds t, given a bound on its core.
func (t *Term) fromCore(r Interval) Interval {
	if t.negated {
		r, _ = only(t.Offset()).minus(r)
	} else {
		r, _ = r.plus(only(t.Offset()))
	}
	return r
}

// toCore returns the values of t's core for which t is in r, if they are an interval.
func (t *Term) toCore(r Interval) (Interval, bool) {
	if t.IsConst() {
		return Any, false
	} else if t.negated {
		return only(t.Offset()).minus(r)
	}
	return r.minus(only(t.Offset()))
}
