package sym

import (
	"slices"
	"strings"
)

// Op tells conditions apart.
type Op uint8

// The forms of a condition.
const (
	AllOf       Op = iota // every one of Args holds; true if there is none
	AnyOf                 // one of Args holds; false if there is none
	NonNegative           // P >= 0
	Zero                  // P == 0
	NonZero               // P != 0
)

// A Cond is a condition on integers. The zero value is true.
type Cond struct {
	Op   Op
	P    Poly
	Args []Cond
}

// Bool returns a constant condition.
func Bool(holds bool) Cond {
	if holds {
		return Cond{}
	}
	return Cond{Op: AnyOf}
}

// IsTrue reports whether c is the constant true.
func (c Cond) IsTrue() bool { return c.Op == AllOf && len(c.Args) == 0 }

// IsFalse reports whether c is the constant false.
func (c Cond) IsFalse() bool { return c.Op == AnyOf && len(c.Args) == 0 }

// GE returns a >= b.
func GE(a, b Poly) Cond {
	gap := a.Sub(b)
	if values := gap.Range(); values.Lo >= 0 || values.Hi < 0 {
		return Bool(values.Lo >= 0)
	}
	return Cond{Op: NonNegative, P: gap}
}

// LE returns a <= b.
func LE(a, b Poly) Cond { return GE(b, a) }

// LT returns a < b.
func LT(a, b Poly) Cond { return GE(b, a.Plus(1)) }

// EQ returns a == b.
func EQ(a, b Poly) Cond {
	gap := a.Sub(b)
	if values := gap.Range(); gap.IsZero() || values.Lo > 0 || values.Hi < 0 {
		return Bool(gap.IsZero())
	}
	return Cond{Op: Zero, P: gap}
}

// And returns the conjunction of conds.
func And(conds ...Cond) Cond { return join(AllOf, conds) }

// Or returns the disjunction of conds.
func Or(conds ...Cond) Cond { return join(AnyOf, conds) }

func join(op Op, conds []Cond) Cond {
	var args []Cond
	for _, c := range conds {
		parts := []Cond{c}
		if c.Op == op {
			parts = c.Args
		} else if c.IsTrue() || c.IsFalse() {
			return c
		}
		for _, part := range parts {
			args = include(op, args, part)
		}
	}
	if len(args) == 1 {
		return args[0]
	}
	return Cond{Op: op, Args: args}
}

// include adds c to the operands of op. Of two bounds on one value, one is enough.
func include(op Op, args []Cond, c Cond) []Cond {
	for i, other := range args {
		if c.Equal(other) {
			return args
		}
		if c.Op == NonNegative && other.Op == NonNegative && c.P.withoutConst().Equal(other.P.withoutConst()) {
			if stricter := c.P.ConstTerm() < other.P.ConstTerm(); stricter == (op == AllOf) {
				args[i] = c
			}
			return args
		}
	}
	return append(args, c)
}

// Equal reports whether c and d have the same form.
func (c Cond) Equal(d Cond) bool {
	return c.Op == d.Op && c.P.Equal(d.P) && slices.EqualFunc(c.Args, d.Args, Cond.Equal)
}

// Conjuncts returns the conditions that must all hold for c to hold.
func (c Cond) Conjuncts() []Cond {
	if c.Op == AllOf {
		return c.Args
	}
	return []Cond{c}
}

// Not returns the negation of c.
func (c Cond) Not() Cond {
	switch c.Op {
	case NonNegative:
		return LT(c.P, Poly{})
	case Zero:
		return Cond{Op: NonZero, P: c.P}
	case NonZero:
		return Cond{Op: Zero, P: c.P}
	case AllOf:
		return c.rebuild(AnyOf, Cond.Not)
	default:
		return c.rebuild(AllOf, Cond.Not)
	}
}

func (c Cond) rebuild(op Op, each func(Cond) Cond) Cond {
	args := make([]Cond, len(c.Args))
	for i, arg := range c.Args {
		args[i] = each(arg)
	}
	return join(op, args)
}

// Subst replaces atoms, all at once, and simplifies.
func (c Cond) Subst(with Binding) Cond {
	switch c.Op {
	case NonNegative:
		return GE(c.P.Subst(with), Poly{})
	case Zero:
		return EQ(c.P.Subst(with), Poly{})
	case NonZero:
		return EQ(c.P.Subst(with), Poly{}).Not()
	default:
		return c.rebuild(c.Op, func(arg Cond) Cond { return arg.Subst(with) })
	}
}

// Has reports whether any atom in c, at any depth, satisfies match.
func (c Cond) Has(match func(*Atom) bool) bool {
	return c.P.Has(match) || slices.ContainsFunc(c.Args, func(arg Cond) bool { return arg.Has(match) })
}

// Varies reports whether c mentions a variable other than a parameter.
func (c Cond) Varies() bool { return c.Has((*Atom).Varies) }

// EachVar calls visit for every occurrence of a variable in c.
func (c Cond) EachVar(visit func(*Atom)) { c.Has(visiting(visit)) }

// Every reports whether test accepts the polynomial of every comparison in c.
func (c Cond) Every(test func(Poly) bool) bool {
	return test(c.P) && !slices.ContainsFunc(c.Args, func(arg Cond) bool { return !arg.Every(test) })
}

// Always returns a condition, free of the moving variables, that implies c
// for all their values. It may be stronger than it needs to be.
func (c Cond) Always(moving func(*Atom) bool) Cond {
	if c.Op == AllOf || c.Op == AnyOf {
		return c.rebuild(c.Op, func(arg Cond) Cond { return arg.Always(moving) })
	}
	lo, hi, ok := c.P.Extremes(moving)
	switch {
	case !c.P.Has(moving):
		return c
	case !ok:
		return Bool(false)
	case c.Op == NonNegative:
		return GE(lo, Poly{})
	case c.Op == Zero:
		return And(GE(lo, Poly{}), LE(hi, Poly{}))
	default:
		return Or(LT(hi, Poly{}), LT(Poly{}, lo))
	}
}

// Sides moves the negative terms of a comparison to the right.
func (c Cond) Sides() (left, right Poly) {
	left, right = c.P.Split(func(t Term) bool { return t.Coeff > 0 && len(t.Factors) > 0 })
	return left, right.Neg()
}

// String prints c in C syntax.
func (c Cond) String() string {
	switch {
	case c.IsTrue():
		return "1"
	case c.IsFalse():
		return "0"
	case c.Op == AllOf || c.Op == AnyOf:
		parts := make([]string, len(c.Args))
		for i, arg := range c.Args {
			if parts[i] = arg.String(); len(arg.Args) > 0 {
				parts[i] = "(" + parts[i] + ")"
			}
		}
		return strings.Join(parts, [...]string{AllOf: " && ", AnyOf: " || "}[c.Op])
	}
	left, right := c.Sides()
	if left.IsZero() {
		bound := Int(c.P.ConstTerm())
		return right.Add(bound).String() + [...]string{NonNegative: " <= ", Zero: " == ", NonZero: " != "}[c.Op] + bound.String()
	}
	return left.String() + [...]string{NonNegative: " >= ", Zero: " == ", NonZero: " != "}[c.Op] + right.String()
}
