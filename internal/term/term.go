// Package term is an algebra in which to prove that two pieces of code compute the same.
//
// A term is a 64-bit word, and its arithmetic wraps. An integer of w bits is any term
// that it equals modulo 2^w. Every constructor returns a normal form, and terms are
// interned, so two values are proved equal if they are one pointer. Each rewrite is an
// identity, given the facts that the algebra was told: unlike package sym, it asks
// nothing of a guard.
package term

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A Kind tells terms apart. All but a Sum are atoms.
type Kind uint8

// The kinds of term.
const (
	Sum       Kind = iota // N, plus each of Args times its coefficient
	Product               // of Args
	Leaf                  // an unknown
	Applied               // an unknown function of Args
	Low                   // the N low bits of Args[0], as an unsigned number
	Extended              // the same, as a signed number
	Shifted               // Args[0] / 2^N, rounded down
	Quotient              // some division of Args[0] by Args[1]
	Remainder             // what that leaves
	Choice                // Args[1] if the test Args[0] holds, and else Args[2]

	// Operations on a set of Args.
	Min
	Max
	UMin
	UMax
	And
	Or
	Xor

	// Tests, which occur only in a Choice.
	isZero
	isLess
	isBelow
)

// A Term is immutable.
type Term struct {
	Kind   Kind
	N      int64
	Args   []*Term
	Coeffs []int64
	// Data is set if the term depends on a leaf that was declared to be data. Facts
	// about sizes are not applied to it.
	Data bool

	id      int32
	name    string
	values  Interval // whatever the facts
	isTree  bool     // a constant, or a choice among such
	core    *Term    // the term is N ± core, with N = 0 for an atom
	negated bool
}

// ErrTooLarge is what an algebra panics with when its budget is spent.
var ErrTooLarge = errors.New("the proof is too large")

// A table interns the terms of an algebra, and of those that assume more.
type table struct {
	terms  map[string]*Term
	key    []byte
	leaves int64
	budget *int
}

// An Algebra makes terms, and simplifies them by its facts.
type Algebra struct {
	*table
	facts
	ranges  map[*Term]Interval
	simpler map[*Term]*Term
	wrapped map[wrapping]*Term
	chosen  map[[3]*Term]*Term
}

// New returns an algebra without facts. Its work counts against a budget.
func New(budget *int) *Algebra {
	a := &Algebra{table: &table{terms: map[string]*Term{}, budget: budget}, facts: noFacts()}
	a.forget()
	return a
}

// forget drops the results that a new fact may improve.
func (a *Algebra) forget() {
	a.ranges, a.simpler, a.wrapped, a.chosen = map[*Term]Interval{}, map[*Term]*Term{}, map[wrapping]*Term{}, map[[3]*Term]*Term{}
}

// Spend counts work against the budget.
func (t *table) Spend(work int) {
	if *t.budget -= work; *t.budget < 0 {
		panic(ErrTooLarge)
	}
}

func (t *table) intern(proto Term) *Term {
	t.Spend(1 + len(proto.Args)/4)
	key := binary.AppendVarint(append(t.key[:0], byte(proto.Kind)), proto.N)
	key = binary.AppendUvarint(key, uint64(len(proto.Args)))
	for _, arg := range proto.Args {
		key = binary.AppendUvarint(key, uint64(arg.id))
	}
	for _, coeff := range proto.Coeffs {
		key = binary.AppendVarint(key, coeff)
	}
	t.key = append(key, proto.name...)
	if known := t.terms[string(t.key)]; known != nil {
		return known
	}
	made := new(Term)
	*made = proto
	made.Args, made.Coeffs, made.core = slices.Clone(proto.Args), slices.Clone(proto.Coeffs), made
	made.id, t.terms[string(t.key)] = int32(len(t.terms)), made
	made.Data = made.Data || slices.ContainsFunc(made.Args, func(arg *Term) bool { return arg.Data })
	made.isTree = made.IsConst() || made.Kind == Choice && made.Args[1].isTree && made.Args[2].isTree
	made.values = rangeOf(made, func(arg *Term) Interval { return arg.values })
	if made.Kind == Sum && !made.IsConst() {
		t.findCore(made)
	}
	return made
}

// make interns a term whose operands are in normal form, and applies the facts.
func (a *Algebra) make(proto Term) *Term {
	t := a.intern(proto)
	if r := a.Range(t); r.Lo == r.Hi {
		return a.Const(r.Lo)
	}
	if equal := a.equal[t]; equal != nil {
		return a.Simplify(equal)
	}
	return t
}

// Const returns a constant.
func (t *table) Const(n int64) *Term { return t.intern(Term{Kind: Sum, N: n}) }

// IsConst reports whether t is the constant t.N.
func (t *Term) IsConst() bool { return t.Kind == Sum && len(t.Args) == 0 }

// Is reports whether t is the constant n.
func (t *Term) Is(n int64) bool { return t.IsConst() && t.N == n }

// NewLeaf returns an unknown that is like no other. The name is only for printing.
func (t *table) NewLeaf(name string, values Interval, data bool) *Term {
	t.leaves++
	return t.intern(Term{Kind: Leaf, N: t.leaves, name: name, values: values, Data: data})
}

// Apply returns the result of the function that has a name.
func (a *Algebra) Apply(name string, values Interval, args ...*Term) *Term {
	return a.make(Term{Kind: Applied, name: name, values: values, Args: args})
}

// Division returns a Quotient or a Remainder. The name tells the ways to divide apart. All
// agree on natural numbers.
func (a *Algebra) Division(kind Kind, name string, values Interval, x, y *Term) *Term {
	switch {
	case y.Is(1) && kind == Quotient:
		return x
	case y.Is(1):
		return a.Const(0)
	}
	return a.make(Term{Kind: kind, name: name, values: values, Args: []*Term{x, y}})
}

// Commute is Apply for a function whose first n operands may come in any order.
func (a *Algebra) Commute(name string, values Interval, n int, args ...*Term) *Term {
	args = slices.Clone(args)
	slices.SortFunc(args[:n], byAge)
	return a.make(Term{Kind: Applied, N: int64(n), name: name, values: values, Args: args})
}

// Associate is Apply for a function that is associative and commutative.
func (a *Algebra) Associate(name string, values Interval, args ...*Term) *Term {
	var flat []*Term
	for _, arg := range args {
		if arg.Kind == Applied && arg.name == name {
			flat = append(flat, arg.Args...)
		} else {
			flat = append(flat, arg)
		}
	}
	if len(flat) == 1 {
		return flat[0]
	}
	return a.Commute(name, values, len(flat), flat...)
}

// Name returns the name of a leaf or a function.
func (t *Term) Name() string { return t.name }

// Older reports whether t was made before u. That is a total order.
func (t *Term) Older(u *Term) bool { return t.id < u.id }

func byAge(x, y *Term) int { return int(x.id - y.id) }

// Has reports whether t or a term within it satisfies match.
func (t *Term) Has(match func(*Term) bool) bool {
	seen := map[*Term]bool{}
	var visit func(*Term) bool
	visit = func(t *Term) bool {
		if seen[t] {
			return false
		}
		seen[t] = true
		return match(t) || slices.ContainsFunc(t.Args, visit)
	}
	return visit(t)
}

// Mentions reports whether t depends on an atom.
func (t *Term) Mentions(atom *Term) bool { return t.Has(func(u *Term) bool { return u == atom }) }

var kindNames = [...]string{
	Product: "mul", Low: "low", Extended: "ext", Shifted: "shr", Choice: "if", Min: "min", Max: "max", UMin: "umin", UMax: "umax",
	And: "and", Or: "or", Xor: "xor", isZero: "zero", isLess: "less", isBelow: "below",
}

// String spells t, down to some depth.
func (t *Term) String() string { return t.spell(7) }

func (t *Term) spell(depth int) string {
	if t.Kind == Leaf {
		return t.name
	} else if depth == 0 && !t.IsConst() {
		return fmt.Sprint("#", t.id)
	}
	var parts []string
	for n, arg := range t.Args {
		if parts = append(parts, arg.spell(depth-1)); t.Kind == Sum && t.Coeffs[n] != 1 {
			parts[n] = fmt.Sprint(t.Coeffs[n], "*", parts[n])
		}
	}
	if t.N != 0 && t.Kind != Applied || t.IsConst() {
		parts = append(parts, fmt.Sprint(t.N))
	}
	if t.Kind == Sum {
		return strings.Join(parts, " + ")
	}
	return t.name + kindNames[t.Kind] + "(" + strings.Join(parts, ", ") + ")"
}
