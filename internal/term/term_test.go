package term

import (
	"math/rand/v2"
	"testing"
)

// An example is a term, with its value for the leaves' values.
type example struct {
	*Term
	value int64
}

func truth(holds bool) int64 {
	if holds {
		return 1
	}
	return 0
}

// evaluate gives the kinds their meaning.
func evaluate(t *Term, known map[*Term]int64) int64 {
	if value, ok := known[t]; ok {
		return value
	}
	arg := func(n int) int64 { return evaluate(t.Args[n], known) }
	var value int64
	switch t.Kind {
	case Sum:
		value = t.N
		for n, coeff := range t.Coeffs {
			value += coeff * arg(n)
		}
	case Low:
		value = arg(0) & (1<<t.N - 1)
	case Extended:
		value = extend(arg(0), int(t.N))
	case Shifted:
		value = arg(0) >> t.N
	case Choice:
		value = arg(2 - int(arg(0)))
	case isZero:
		value = truth(arg(0) == 0)
	default:
		value = arg(0)
		for n := 1; n < len(t.Args); n++ {
			value = pair(t.Kind, value, arg(n))
		}
	}
	known[t] = value
	return value
}

func pair(kind Kind, x, y int64) int64 {
	return map[Kind]int64{
		Product: x * y, Min: min(x, y), Max: max(x, y), UMin: int64(min(uint64(x), uint64(y))), UMax: int64(max(uint64(x), uint64(y))),
		And: x & y, Or: x | y, Xor: x ^ y, isLess: truth(x < y), isBelow: truth(uint64(x) < uint64(y)),
	}[kind]
}

func randomWord(random *rand.Rand) int64 {
	near := []int64{0, 0, 0, 0, 8, 1 << 7, 1 << 31, 1 << 32, -1 << 31, -1 << 63}
	return near[random.IntN(len(near))] + random.Int64N(19) - 9
}

func randomCondition(a *Algebra, random *rand.Rand, x, y example) example {
	switch width := []int{8, 32, 64}[random.IntN(3)]; random.IntN(3) {
	case 0:
		return example{a.Less(x.Term, y.Term), pair(isLess, x.value, y.value)}
	case 1:
		return example{a.Below(x.Term, y.Term), pair(isBelow, x.value, y.value)}
	default:
		return example{a.Equal(x.Term, y.Term, width), truth(extend(x.value-y.value, width) == 0)}
	}
}

func randomExample(a *Algebra, random *rand.Rand, pick func() example) example {
	x, y, width := pick(), pick(), []int{1, 2, 3, 4, 8, 31, 32, 61}[random.IntN(8)]
	switch random.IntN(11) {
	case 0:
		return example{a.Add(x.Term, y.Term), x.value + y.value}
	case 1, 2:
		return example{a.Sub(x.Term, y.Term), x.value - y.value}
	case 3:
		return example{a.Unshift(a.Mul(x.Term, y.Term)), x.value * y.value}
	case 4:
		return example{a.Unsigned(x.Term, width), x.value & (1<<width - 1)}
	case 5:
		return example{a.Signed(x.Term, width), extend(x.value, width)}
	case 6:
		return example{a.Shift(x.Term, width), x.value >> width}
	case 7:
		return example{a.Combine(And, x.Term, a.Const(-1<<width)), x.value >> width << width}
	case 8:
		c := randomCondition(a, random, pick(), pick())
		return example{a.If(c.Term, x.Term, y.Term), y.value + c.value*(x.value-y.value)}
	}
	kind := Min + Kind(random.IntN(int(Xor-Min)+1))
	return example{a.Combine(kind, x.Term, y.Term), pair(kind, x.value, y.value)}
}

// Normal forms, ranges and true facts must never change what a term computes.
func TestAgainstValues(t *testing.T) {
	for seed := range uint64(800) {
		random, budget := rand.New(rand.NewPCG(seed, 1)), 1<<22
		a, known := New(&budget), map[*Term]int64{}
		var all []example
		for _, width := range []int{8, 32, 64} {
			leaf := a.NewLeaf(string(rune('x'+len(all))), SignedRange(width), false)
			known[leaf] = extend(randomWord(random), width)
			all = append(all, example{leaf, known[leaf]})
		}
		pick := func() example {
			if n := randomWord(random); random.IntN(4) == 0 {
				return example{a.Const(n), n}
			}
			return all[random.IntN(len(all))]
		}
		for range 30 {
			if c := randomCondition(a, random, pick(), pick()); random.IntN(3) == 0 {
				if c.value == 0 {
					c.Term = a.Not(c.Term)
				}
				if a = a.Assume(c.Term); a == nil {
					t.Fatalf("seed %d: the true fact %v is refused", seed, c)
				}
			}
			all = append(all, randomExample(a, random, pick))
			for _, e := range []example{all[len(all)-1], pick()} {
				r := a.Range(e.Term)
				if evaluate(e.Term, known) != e.value || evaluate(a.Simplify(e.Term), known) != e.value || !only(e.value).Within(r) || a.Excludes(e.Term, only(e.value)) {
					t.Fatalf("seed %d: %v, or %v, in %v, should be %d", seed, e.Term, a.Simplify(e.Term), r, e.value)
				}
			}
		}
	}
}

func TestRemaindersAddUp(t *testing.T) {
	budget := 1 << 16
	a := New(&budget)
	n := a.NewLeaf("n", SignedRange(32), false)
	a = a.Assume(a.Less(a.Const(0), n))
	whole, rest := a.Combine(And, a.Unsigned(n, 32), a.Const(0x7ffffff8)), a.Combine(And, n, a.Const(7))
	if got := a.Add(whole, rest); got != n {
		t.Errorf("the blocks and the remainder are %v", got)
	}
	short := a.Assume(a.Below(a.Plus(n, -1), a.Const(7)))
	if !short.Same(rest, n, 64) || short.Assume(a.IsZero(rest)) != nil {
		t.Errorf("the remainder of a short loop is %v", short.Simplify(rest))
	}
}

// Sums in which an operand cancels are too rare among random ones.
func TestExtremumLessOperand(t *testing.T) {
	for seed := range uint64(2000) {
		random, budget := rand.New(rand.NewPCG(seed, 2)), 1<<16
		a, known := New(&budget), map[*Term]int64{}
		operand := func() *Term {
			width := []int{8, 32, 64}[random.IntN(3)]
			leaf := a.NewLeaf("x", SignedRange(width), false)
			known[leaf] = extend(randomWord(random), width)
			return a.Plus(a.Unsigned(leaf, []int{7, 32, 64}[random.IntN(3)]), random.Int64N(3)-1)
		}
		x, kind := operand(), Min+Kind(random.IntN(4))
		sum := a.AddScaled(operand(), randomWord(random), a.Sub(a.Combine(kind, x, operand()), x))
		if r, value := a.Range(sum), evaluate(sum, known); !only(value).Within(r) {
			t.Fatalf("seed %d: %v is %d, and not in %v", seed, sum, value, r)
		}
	}
	budget := 1 << 16
	a := New(&budget)
	m, n := a.NewLeaf("m", Any, false), a.NewLeaf("n", Interval{0, 99}, false)
	if got := a.Range(a.Sub(n, a.Combine(UMin, m, n))); got != (Interval{0, 99}) {
		t.Errorf("n - umin(m, n) is in %v", got)
	}
}

func TestExtremumOfOrderedOperands(t *testing.T) {
	budget := 1 << 16
	a := New(&budget)
	i := a.NewLeaf("i", SignedRange(32), false)
	later := a.Add(i, a.NewLeaf("count", Interval{0, 99}, false))
	if least, most := a.Combine(Min, i, later), a.Combine(Max, i, later); least != i || most != later {
		t.Errorf("the extrema are %v and %v", least, most)
	}
}
