package plan

import (
	"slices"

	"polgo/internal/sym"
	"polgo/scop"
)

// A Carry is an element that each step of a loop updates and hands on to the next, which
// updates it again, as in a chain of rotations:
//
//	for (j...) { t = a[j][i]; a[j][i] = c*t + s*a[j+1][i]; a[j+1][i] = c*a[j+1][i] - s*t; }
//
// It stays in a register in between, which saves a load and a store.
type Carry struct {
	// Taken holds the reads of what the last step has left, and Given is the write for the next. Both are IDs.
	Taken []int
	Given int
}

// CarryOf returns the carry of some code in the loop over a position, or nil.
func CarryOf(model *scop.Scop, code *Stmt, depth int) *Carry {
	if code.HasPredicate() {
		_, code = code.Parted(model)
	}
	next := sym.Bind(Position(depth).Atom(), Position(depth).Plus(1))
	for _, given := range code.Accesses {
		own := slices.DeleteFunc(slices.Clone(code.Accesses), func(a *scop.Access) bool { return a.Place().Array != given.Place().Array })
		writes := slices.DeleteFunc(slices.Clone(own), func(a *scop.Access) bool { return !a.IsWrite() })
		if len(code.Blocks) > 0 || code.Serial != nil || !given.IsWrite() || len(writes) != 2 || !given.Place().Array.Space.InProgram() {
			continue
		}
		again := writes[1-slices.Index(writes, given)]
		if to, from := given.Place(), again.Place(); from.Offset.Subst(next).Equal(to.Offset) && from.Row.Subst(next).Equal(to.Row) && areNeighbours(from, to) {
			if c := carryThrough(own, given, again); c != nil {
				return c
			}
		}
	}
	return nil
}

// areNeighbours reports whether two places differ by a constant in one subscript.
func areNeighbours(a, b *scop.Place) bool {
	for d := range min(len(a.Subscripts), len(b.Subscripts)) {
		if gap, constant := a.Subscripts[d].Sub(b.Subscripts[d]).Const(); constant && gap != 0 {
			return true
		}
	}
	return false
}

// carryThrough requires each access to an array to go to the place of one of its two writes, and not after that.
func carryThrough(accesses []*scop.Access, given, again *scop.Access) *Carry {
	c := &Carry{Given: given.ID}
	for at, a := range accesses {
		precedes := func(write *scop.Access) bool {
			return at <= slices.Index(accesses, write) && a.Place().Offset.Equal(write.Place().Offset) && a.Place().Row.Equal(write.Place().Row)
		}
		if !a.IsOneElement() || !a.Only.IsNil() || a.Moved() == nil || a.Moved().Type() != accesses[0].Moved().Type() || !precedes(given) && !precedes(again) {
			return nil
		}
		if !a.IsWrite() && precedes(again) {
			c.Taken = append(c.Taken, a.ID)
		}
	}
	if c.Taken == nil {
		return nil
	}
	return c
}

// Has reports whether the register stands in for an access.
func (c *Carry) Has(a *scop.Access) bool { return a.ID == c.Given || slices.Contains(c.Taken, a.ID) }
