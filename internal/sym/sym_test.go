package sym

import (
	"testing"

	"pgregory.net/rapid"
)

var (
	varX = Var(Param, "x", Interval{-9, 9})
	varY = Var(Param, "y", Interval{0, 7})
)

// A sample is an expression beside the plain Go function that it must equal.
type sample struct {
	poly Poly
	eval func(x, y int64) int64
}

func draw(t *rapid.T, depth int) sample {
	last := 9
	if depth == 0 {
		last = 2
	}
	form := rapid.IntRange(0, last).Draw(t, "form")
	n := rapid.Int64Range(1, 6).Draw(t, "n")
	switch form {
	case 0:
		return sample{Int(n - 3), func(_, _ int64) int64 { return n - 3 }}
	case 1:
		return sample{varX.Poly(), func(x, _ int64) int64 { return x }}
	case 2:
		return sample{varY.Poly().Scale(n), func(_, y int64) int64 { return n * y }}
	}
	a, b := draw(t, depth-1), draw(t, depth-1)
	of := func(p Poly, f func(a, b int64) int64) sample {
		return sample{p, func(x, y int64) int64 { return f(a.eval(x, y), b.eval(x, y)) }}
	}
	switch form {
	case 3:
		return of(a.poly.Add(b.poly), func(a, b int64) int64 { return a + b })
	case 4:
		return of(a.poly.Sub(b.poly), func(a, b int64) int64 { return a - b })
	case 5:
		return of(a.poly.Mul(b.poly), func(a, b int64) int64 { return a * b })
	case 6:
		return of(Min(a.poly, b.poly), func(a, b int64) int64 { return min(a, b) })
	case 7:
		return of(Select(LT(a.poly, b.poly), b.poly, a.poly), func(a, b int64) int64 { return max(a, b) })
	case 8:
		return of(Mod(a.poly, n), func(a, _ int64) int64 { return (a%n + n) % n })
	default:
		return of(Select(EQ(a.poly, b.poly).Not(), a.poly, Int(n)), func(a, b int64) int64 {
			if a != b {
				return a
			}
			return n
		})
	}
}

func at(p Poly, x, y int64) int64 {
	return p.Subst(Bind(varX, Int(x))).Subst(Bind(varY, Int(y))).ConstTerm()
}

func TestHornersScheme(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := draw(t, 3).poly
		factor, inner, rest := p.Factored()
		if factor != nil {
			rest = rest.Add(inner.Mul(factor.Poly()))
		}
		if !rest.Equal(p) || inner.IsZero() != (p.Degree() == 0) {
			t.Fatalf("%v has the factor %v of %v", p, factor, inner)
		}
	})
	x, y := varX.Poly(), varY.Poly()
	// x * (y * (x + 1) + 3) - 5 >= 0
	if c := GE(x.Mul(x).Mul(y).Add(x.Mul(y)).Add(x.Scale(3)), Int(5)); c.Operations() != 6 {
		t.Errorf("%v takes %d operations", c, c.Operations())
	}
}

func TestAlgebraAgreesWithArithmetic(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := draw(t, 3)
		x, y := rapid.Int64Range(-9, 9).Draw(t, "x"), rapid.Int64Range(0, 7).Draw(t, "y")
		want := s.eval(x, y)
		if got := at(s.poly, x, y); got != want {
			t.Fatalf("%s = %d, want %d", s.poly, got, want)
		}
		if r := s.poly.Range(); want < r.Lo || want > r.Hi {
			t.Fatalf("%s = %d, outside %v", s.poly, want, r)
		}
		if lo, hi, ok := s.poly.Extremes(varY.Is); ok && (at(lo, x, 0) > want || at(hi, x, 0) < want) {
			t.Fatalf("%s = %d, outside [%s, %s]", s.poly, want, lo, hi)
		}
		always := GE(s.poly, Poly{}).Always(varY.Is).Subst(Bind(varX, Int(x)))
		if always.IsTrue() && want < 0 {
			t.Fatalf("%s = %d, but was said never to be negative", s.poly, want)
		}
	})
}

func TestOneBoundOfTwoIsKept(t *testing.T) {
	x := varX.Poly()
	loose, tight, upper := GE(x, Int(0)), GE(x, Int(3)), LE(x, Int(5))
	for _, c := range []struct{ got, want Cond }{
		{And(loose, tight), tight}, {And(tight, loose), tight}, {Or(loose, tight), loose}, {Or(tight, loose), loose},
		{And(loose, upper, tight), Cond{Op: AllOf, Args: []Cond{tight, upper}}},
	} {
		if !c.got.Equal(c.want) {
			t.Errorf("got %s, want %s", c.got, c.want)
		}
	}
}

func TestDivMod(t *testing.T) {
	stride := varX.Poly().Plus(2)
	quo, rem := stride.Mul(varY.Poly().Plus(1)).Plus(-1).DivMod(stride)
	if quo.String() != "y + 1" || !rem.Is(-1) {
		t.Errorf("got quotient %s, remainder %s; want y + 1, -1", quo, rem)
	}
}
