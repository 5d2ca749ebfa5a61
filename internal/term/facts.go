package term

import (
	"maps"
	"math"
	"slices"
)

// facts are what an algebra has been told.
type facts struct {
	told   []*Term
	rest   *Term                // what they say beyond the rules below, or nil
	equal  map[*Term]*Term      // a simpler form for some atoms
	bounds map[*Term]Interval   // of cores
	gaps   map[*Term][]Interval // values that cores do not have
	// narrow lists the cores that have so few values that they tell the low bits of others.
	narrow       []*Term
	contradicted bool
}

// maxNarrow is the most values of a narrow core: the iterations of a remainder loop.
const maxNarrow = 1024

// minSigned is the least width that is read both with and without a sign. Where the two
// readings are known to agree, the signed one is the normal form.
const minSigned = 16

func noFacts() facts {
	return facts{equal: map[*Term]*Term{}, bounds: map[*Term]Interval{}, gaps: map[*Term][]Interval{}}
}

// Assume returns the algebra in which some more conditions hold, or nil if they cannot.
func (a *Algebra) Assume(conditions ...*Term) *Algebra {
	b := a.branch()
	b.told = slices.Concat(a.told, conditions)
	// A later fact may change the form of an earlier one, which then tells something new.
	const rounds = 3
	for round, learnt := 0, true; learnt && round < rounds; round++ {
		learnt = false
		for _, equations := range [...]bool{false, true} {
			for _, c := range b.told {
				learnt = b.learn(b.Simplify(c), equations) || learnt
				if b.contradicted {
					return nil
				}
			}
		}
	}
	// What fixes no single test, as x || y does not, may yet contradict the rest.
	b.rest = b.Bool(true)
	for _, c := range b.told {
		if b.rest = b.Both(b.rest, b.Simplify(c)); b.rest.Is(0) {
			return nil
		}
	}
	return b
}

// Decide returns a condition as a constant, if the facts together fix it.
func (a *Algebra) Decide(c *Term) *Term {
	switch {
	case a.rest == nil || a.rest.IsConst() || c.IsConst():
	case a.Implies(a.rest, c):
		return a.Bool(true)
	case a.Both(a.rest, c).Is(0):
		return a.Bool(false)
	}
	return c
}

// Given returns the algebra in which a leaf stands for a term that does not mention it.
func (a *Algebra) Given(leaf, value *Term) *Algebra {
	b := a.branch()
	b.equal[leaf] = value
	return b
}

func (a *Algebra) branch() *Algebra {
	b := &Algebra{table: a.table, facts: facts{
		told: a.told, equal: maps.Clone(a.equal), bounds: maps.Clone(a.bounds), gaps: maps.Clone(a.gaps), narrow: slices.Clip(a.narrow),
	}}
	b.forget()
	return b
}

// learn takes the tests whose outcome a condition fixes.
func (a *Algebra) learn(c *Term, equations bool) (learnt bool) {
	for c.Kind == Choice && (c.Args[1].Is(0) || c.Args[2].Is(0)) {
		test, holds, rest := c.Args[0], true, c.Args[1]
		if rest.Is(0) {
			holds, rest = false, c.Args[2]
		}
		c = rest
		if (test.Kind == isZero && holds) == equations && a.equal[test] == nil {
			a.learnTest(test, holds)
			a.equal[test], learnt = a.Bool(holds), true
			a.forget()
		}
	}
	a.contradicted = a.contradicted || c.Is(0)
	return learnt
}

func (a *Algebra) learnTest(test *Term, holds bool) {
	x := test.Args[0]
	switch {
	case test.Data:
	case test.Kind == isZero && holds:
		a.bound(x, only(0))
		a.solve(x)
	case test.Kind == isZero:
		a.exclude(x, only(0))
	case !test.Args[1].IsConst():
		a.learnOrder(test, holds)
	case test.Kind == isLess && holds:
		a.bound(x, Interval{math.MinInt64, test.Args[1].N - 1})
	case test.Kind == isLess:
		a.bound(x, Interval{test.Args[1].N, math.MaxInt64})
	default:
		// The words below n, or those from n on, are an interval as signed too.
		n := test.Args[1].N
		r, inside := Interval{0, n - 1}, holds
		if n < 0 {
			r, inside = Interval{n, -1}, !holds
		}
		if inside {
			a.bound(x, r)
		} else {
			a.exclude(x, r)
		}
	}
}

// learnOrder takes a comparison of words whose difference may overflow.
func (a *Algebra) learnOrder(test *Term, holds bool) {
	small, large := test.Args[0], test.Args[1]
	var gap int64
	if holds {
		gap = 1
		a.exclude(a.Sub(large, small), only(0))
	} else {
		small, large = large, small
	}
	if r, s := a.Range(small), a.Range(large); test.Kind == isLess {
		a.bound(small, Interval{math.MinInt64, s.Hi - gap})
		a.bound(large, Interval{r.Lo + gap, math.MaxInt64})
	} else if s.Lo >= 0 {
		a.bound(small, Interval{0, s.Hi - gap})
	} else if holds {
		a.exclude(large, Interval{0, max(r.Lo, 0)})
	}
}

func (a *Algebra) bound(x *Term, r Interval) {
	if r = r.meet(a.Range(x)); r.isEmpty() {
		a.contradicted = true
		return
	}
	r, ok := x.toCore(r)
	if !ok {
		return
	}
	r = r.meet(a.Range(x.core))
	for _, gap := range a.gaps[x.core] {
		if gap.Lo <= r.Lo && r.Lo <= gap.Hi && gap.Hi < r.Hi {
			r.Lo = gap.Hi + 1
		} else if gap.Lo <= r.Hi && r.Hi <= gap.Hi && gap.Lo > r.Lo {
			r.Hi = gap.Lo - 1
		} else if r.Within(gap) {
			a.contradicted = true
		}
	}
	if r.isEmpty() {
		a.contradicted = true
		return
	}
	a.bounds[x.core] = r
	if uint64(r.Hi-r.Lo) < maxNarrow && !slices.Contains(a.narrow, x.core) {
		a.narrow = append(a.narrow, x.core)
	}
	clear(a.ranges)
	if whole, k := a.roundedDown(x.core); whole != nil && r.Lo > a.Range(whole).Lo && r.Lo > 0 {
		a.bound(whole, Interval{r.Lo, r.Hi | (1<<k - 1)})
	}
	if core := x.core; core.Kind == Low && r.Hi <= SignedRange(int(core.N)).Hi && core.N >= minSigned {
		a.bound(a.intern(Term{Kind: Extended, N: core.N, Args: core.Args}), r)
	}
}

func (a *Algebra) exclude(x *Term, r Interval) {
	if gap, ok := x.toCore(r); ok {
		a.gaps[x.core] = append(slices.Clip(a.gaps[x.core]), gap)
		a.bound(x.core, Any)
	}
}

// Excludes reports whether x is proved to have no value in r.
func (a *Algebra) Excludes(x *Term, r Interval) bool {
	if r = r.meet(a.Range(x)); r.isEmpty() {
		return true
	}
	r, ok := x.toCore(r)
	if !ok || slices.ContainsFunc(a.gaps[x.core], r.Within) {
		return ok
	}
	// 2^k * z is in r only if z is in r / 2^k, or a multiple of 2^(64-k) away from there.
	const small = 1 << 20
	k := commonZeros(x.core)
	if k == 0 || k > 20 || !r.Within(Interval{-small, small}) {
		return false
	}
	z, period := a.Divide(x.core, 1<<k), int64(1)<<min(62, 64-k)
	return a.Range(z).Within(Interval{small - period, period - small}) && a.Excludes(z, Interval{-(-r.Lo >> k), r.Hi >> k})
}

// solve turns x = 0 into a rule for x's newest atom that has a coefficient of 1 or -1.
func (a *Algebra) solve(x *Term) {
	constant, atoms, coeffs := x.Summands()
	divisor := int64(1)
	if _, exact := rangeOfSum(x, func(t *Term) Interval { return t.values }); exact {
		divisor = x.Content()
	}
	for n, atom := range slices.Backward(atoms) {
		sign := coeffs[n] / divisor
		others := slices.Delete(slices.Clone(atoms), n, n+1)
		if sign != 1 && sign != -1 || slices.ContainsFunc(others, func(t *Term) bool { return t.Mentions(atom) }) {
			continue
		}
		factors := slices.Delete(slices.Clone(coeffs), n, n+1)
		for at := range factors {
			factors[at] = factors[at] / divisor * -sign
		}
		value := a.linear(constant/divisor*-sign, others, factors)
		a.bound(value, a.Range(atom))
		a.equal[atom] = value
		return
	}
}

// readByFacts reads the low bits of x, if a narrow core has the same. That is how a loop
// of n - i iterations, with n - i below 8, is seen to have (n - i) & 7.
func (a *Algebra) readByFacts(kind Kind, x *Term, width int) *Term {
	if x.Data {
		return nil
	}
	for _, core := range a.narrow {
		if core.Kind == kind && int(core.N) == width && core.Args[0] == x {
			return nil
		}
		for _, sign := range [...]int64{1, -1} {
			offset := a.Wrap(a.AddScaled(x, -sign, core), width)
			if !offset.IsConst() {
				continue
			}
			values, _ := a.bounds[core].times(only(sign))
			values, _ = values.plus(only(offset.N))
			if inRange := a.fit(kind, a.AddScaled(offset, sign, core), values, width); inRange != nil {
				return a.Simplify(inRange)
			}
		}
	}
	return nil
}

// Simplify returns the normal form of a term that was made with other facts.
func (a *Algebra) Simplify(t *Term) *Term {
	if t.IsConst() {
		return t
	}
	simpler := a.simpler[t]
	if simpler == nil {
		a.simpler[t] = t // a fact may lead back here
		if t.Kind >= isZero {
			a.simpler[t] = a.holds(t)
		}
		simpler = a.rebuild(t, each(t.Args, a.Simplify))
		a.simpler[t] = simpler
	}
	return simpler
}

// rebuild returns a condition for a test.
func (a *Algebra) rebuild(t *Term, args []*Term) *Term {
	switch t.Kind {
	case Sum:
		return a.linear(t.N, args, t.Coeffs)
	case Product:
		return a.multiplyAll(args)
	case Leaf:
		return a.make(*t)
	case Applied:
		return a.Commute(t.name, t.values, int(t.N), args...)
	case Quotient, Remainder:
		return a.Division(t.Kind, t.name, t.values, args[0], args[1])
	case Low, Extended:
		return a.read(t.Kind, args[0], int(t.N))
	case Shifted:
		return a.Shift(args[0], int(t.N))
	case Choice:
		return a.If(args[0], args[1], args[2])
	case isZero:
		return a.IsZero(args[0])
	case isLess:
		return a.Less(args[0], args[1])
	case isBelow:
		return a.Below(args[0], args[1])
	}
	return a.Combine(t.Kind, args...)
}

// Same reports whether the facts prove two integers of some width equal.
func (a *Algebra) Same(x, y *Term, width int) bool {
	return x == y || a.Simplify(x) == a.Simplify(y) || a.Wrap(a.Simplify(a.Wrap(a.Sub(x, y), width)), width).Is(0)
}
