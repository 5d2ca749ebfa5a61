package sym

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Kind tells atoms apart.
type Kind uint8

// The kinds of variable, then the operations.
const (
	Counter  Kind = iota // the iteration number of a statement's loop, from 0
	Param                // fixed while the nest runs
	Data                 // changes in a way that the model does not know
	Iterator             // a variable of the generated loops
	MinOf                // the lesser of A and B
	MaxOf                // the greater of A and B
	Quotient             // A / Divisor, rounded down
	Choice               // If ? A : B
)

// Limit bounds counters, and parameters under the guard. It leaves room for
// skewed and tiled bounds in 64 bits.
const Limit = 1 << 40

// An Atom is a variable, or an operation that a polynomial cannot express.
type Atom struct {
	Kind    Kind
	Index   int // a counter's depth, from 0
	A, B    Poly
	Divisor int64
	If      Cond
	Range   Interval
	key     string
}

// Var returns a variable. Variables of one name are the same variable.
func Var(kind Kind, name string, values Interval) *Atom {
	return &Atom{Kind: kind, Range: values, key: name}
}

// CounterAt returns the counter of the loop at a depth, from 0.
func CounterAt(depth int) *Atom {
	return &Atom{Kind: Counter, Index: depth, Range: Interval{0, Limit}, key: "i" + strconv.Itoa(depth)}
}

func compareAtoms(a, b *Atom) int { return strings.Compare(a.key, b.key) }

// Is reports whether a and b are the same atom.
func (a *Atom) Is(b *Atom) bool { return a.key == b.key }

// IsVar reports whether a is a variable.
func (a *Atom) IsVar() bool { return a.Kind <= Iterator }

// Varies reports whether a is a variable other than a parameter.
func (a *Atom) Varies() bool { return a.IsVar() && a.Kind != Param }

// IsCounter reports whether a is a counter.
func (a *Atom) IsCounter() bool { return a.Kind == Counter }

// IsData reports whether a is a data variable.
func (a *Atom) IsData() bool { return a.Kind == Data }

// String returns a variable's name, or the operation in C-like syntax.
func (a *Atom) String() string { return a.key }

// Poly returns a as a polynomial.
func (a *Atom) Poly() Poly { return Poly{[]Term{{1, []*Atom{a}}}} }

// Min returns the lesser of a and b.
func Min(a, b Poly) Poly {
	switch gap := a.Sub(b).Range(); {
	case gap.Hi <= 0:
		return a
	case gap.Lo >= 0:
		return b
	}
	ra, rb := a.Range(), b.Range()
	return commuting(MinOf, "min", a, b, Interval{min(ra.Lo, rb.Lo), min(ra.Hi, rb.Hi)})
}

// Max returns the greater of a and b.
func Max(a, b Poly) Poly {
	switch gap := a.Sub(b).Range(); {
	case gap.Lo >= 0:
		return a
	case gap.Hi <= 0:
		return b
	}
	ra, rb := a.Range(), b.Range()
	return commuting(MaxOf, "max", a, b, Interval{max(ra.Lo, rb.Lo), max(ra.Hi, rb.Hi)})
}

// MinOfAll returns the least of one or more polynomials.
func MinOfAll(all []Poly) Poly { return extremeOfAll(all, Min) }

// MaxOfAll returns the greatest of one or more polynomials.
func MaxOfAll(all []Poly) Poly { return extremeOfAll(all, Max) }

// extremeOfAll first joins those that differ by constants, which takes no new atom.
func extremeOfAll(all []Poly, pick func(a, b Poly) Poly) Poly {
	var apart []Poly
	for _, p := range all {
		if at := slices.IndexFunc(apart, func(q Poly) bool { return p.Sub(q).Degree() == 0 }); at >= 0 {
			apart[at] = pick(apart[at], p)
		} else {
			apart = append(apart, p)
		}
	}
	result := apart[0]
	for _, p := range apart[1:] {
		result = pick(result, p)
	}
	return result
}

func commuting(kind Kind, name string, a, b Poly, values Interval) Poly {
	first, second := a.String(), b.String()
	if first > second {
		a, b, first, second = b, a, second, first
	}
	return (&Atom{Kind: kind, A: a, B: b, Range: values, key: name + "(" + first + ", " + second + ")"}).Poly()
}

// FloorDiv returns p / d rounded down, for a positive d.
func FloorDiv(p Poly, d int64) Poly {
	whole, rest := p.Split(func(t Term) bool { return t.Coeff%d == 0 })
	whole = whole.DivExact(d)
	values := rest.Range().floorDiv(d)
	if values.Lo == values.Hi {
		return whole.Plus(values.Lo)
	}
	if g := GCD(rest.Content(), d); g > 1 {
		rest, d = rest.DivExact(g), d/g
	}
	key := fmt.Sprintf("floord(%s, %d)", rest, d)
	return whole.Add((&Atom{Kind: Quotient, A: rest, Divisor: d, Range: values, key: key}).Poly())
}

// Mod returns p modulo a positive d, from 0 to d-1.
func Mod(p Poly, d int64) Poly { return p.Sub(FloorDiv(p, d).Scale(d)) }

// Select returns a where c holds and b elsewhere.
func Select(c Cond, a, b Poly) Poly {
	switch {
	case c.IsTrue() || a.Equal(b):
		return a
	case c.IsFalse():
		return b
	}
	if c.Op == NonNegative {
		// Recognize minima and maxima, whose ranges are tighter.
		switch gap := a.Sub(b); {
		case c.P.Equal(gap) || c.P.Equal(gap.Plus(-1)):
			return Max(a, b)
		case c.P.Equal(gap.Neg()) || c.P.Equal(gap.Neg().Plus(-1)):
			return Min(a, b)
		}
	}
	ra, rb := a.Range(), b.Range()
	values := Interval{min(ra.Lo, rb.Lo), max(ra.Hi, rb.Hi)}
	key := fmt.Sprintf("(%s ? %s : %s)", c, a, b)
	return (&Atom{Kind: Choice, If: c, A: a, B: b, Range: values, key: key}).Poly()
}

// Has reports whether a or any atom inside it satisfies match.
func (a *Atom) Has(match func(*Atom) bool) bool {
	return match(a) || !a.IsVar() && (a.A.Has(match) || a.B.Has(match) || a.If.Has(match))
}

// Has reports whether any atom in t, at any depth, satisfies match.
func (t Term) Has(match func(*Atom) bool) bool {
	for _, a := range t.Factors {
		if a.Has(match) {
			return true
		}
	}
	return false
}

// Varies reports whether t mentions a variable other than a parameter.
func (t Term) Varies() bool { return t.Has((*Atom).Varies) }

// Has reports whether any atom in p, at any depth, satisfies match.
func (p Poly) Has(match func(*Atom) bool) bool {
	for _, t := range p.terms {
		if t.Has(match) {
			return true
		}
	}
	return false
}

// Varies reports whether p mentions a variable other than a parameter.
func (p Poly) Varies() bool { return p.Has((*Atom).Varies) }

// EachVar calls visit for every occurrence of a variable in p.
func (p Poly) EachVar(visit func(*Atom)) { p.Has(visiting(visit)) }

// Loops returns a bit for the depth of each counter in p.
func (p Poly) Loops() (depths uint32) {
	p.EachVar(func(v *Atom) {
		if v.IsCounter() {
			depths |= 1 << v.Index
		}
	})
	return depths
}

func visiting(visit func(*Atom)) func(*Atom) bool {
	return func(a *Atom) bool {
		if a.IsVar() {
			visit(a)
		}
		return false
	}
}

// A Binding gives the replacement for an atom, if it has one.
type Binding func(*Atom) (Poly, bool)

// Bind returns the binding that replaces v alone.
func Bind(v *Atom, by Poly) Binding {
	return func(a *Atom) (Poly, bool) { return by, a.Is(v) }
}

// BindCounters returns the binding that replaces counter d by values[d].
func BindCounters(values []Poly) Binding {
	return func(a *Atom) (Poly, bool) {
		if a.Kind == Counter && a.Index < len(values) {
			return values[a.Index], true
		}
		return Poly{}, false
	}
}

// Subst replaces atoms, all at once, and simplifies.
func (p Poly) Subst(with Binding) Poly {
	var terms []Term
	for _, t := range p.terms {
		product := Int(t.Coeff)
		for _, a := range t.Factors {
			product = product.Mul(a.subst(with))
		}
		terms = append(terms, product.terms...)
	}
	return Sum(terms...)
}

func (a *Atom) subst(with Binding) Poly {
	if by, ok := with(a); ok {
		return by
	}
	switch a.Kind {
	case MinOf:
		return Min(a.A.Subst(with), a.B.Subst(with))
	case MaxOf:
		return Max(a.A.Subst(with), a.B.Subst(with))
	case Quotient:
		return FloorDiv(a.A.Subst(with), a.Divisor)
	case Choice:
		return Select(a.If.Subst(with), a.A.Subst(with), a.B.Subst(with))
	}
	return a.Poly()
}
