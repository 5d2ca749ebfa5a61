package plan

import (
	"slices"

	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
)

// HasPredicate reports whether the code is a test of its statement's [scop.Predicate] and
// the work under that, which [Stmt.Parted] can take apart.
func (s *Stmt) HasPredicate() bool { return s.When != nil && len(s.Blocks) > 1 && s.Serial == nil }

// Parted returns the code that computes such a test, and that which runs if it holds.
func (s *Stmt) Parted(model *scop.Scop) (test, body *Stmt) {
	test, body = s.Clone(), s.Clone()
	branch := slices.Index(s.Instrs, s.Block.Terminator())
	test.Instrs, test.Blocks = s.Instrs[:branch:branch], nil
	needed := model.Needs(test.Stmt, []*scop.Access{{Incoming: []scop.Incoming{{Value: s.Test()}}}})
	test.Instrs = slices.DeleteFunc(slices.Clone(test.Instrs), func(instr *ir.Instr) bool { return !needed[instr] })
	test.Accesses = slices.DeleteFunc(test.Accesses, func(a *scop.Access) bool { return !a.IsAmong(nil, needed) })

	body.When, body.Block, body.Blocks = nil, s.Blocks[1], s.Blocks[1:]
	body.Instrs = slices.DeleteFunc(slices.Clone(s.Instrs), func(instr *ir.Instr) bool {
		return instr == s.Instrs[branch] || needed[instr] && !isUsedUnder(instr, s.Block)
	})
	if len(body.Blocks) == 1 {
		body.Instrs, body.Blocks = body.Instrs[:len(body.Instrs)-1], nil
	}
	return test, body
}

// isUsedUnder reports whether more than the branch of a block needs one of its instructions.
func isUsedUnder(instr *ir.Instr, head *ir.Block) bool {
	return slices.ContainsFunc(instr.Users(), func(user *ir.Instr) bool {
		return user.Block != head || !user.Op.IsTerminator() && isUsedUnder(user, head)
	})
}

// A Density is a test of the guard: that a predicate holds often enough for a plan, which
// spends more than the input on the instances that it skips. For a loaded loop, each iteration
// counts as a test that holds.
type Density struct {
	Stmt *scop.Stmt
	// The counters of the samples lie between First and Last, and count if Inside holds.
	First, Last []sym.Poly
	Inside      sym.Cond
	// Tests estimates how many the input does, and Samples is the number that the guard tries.
	Tests, Samples sym.Poly
	// The plan spends Fixed whatever the data are, and saves Saved if all tests hold. So the
	// part that must pass is their ratio.
	Fixed, Saved sym.Poly
}

// ReadAhead returns the arrays that a tree reads whatever the predicates of their statements are.
func ReadAhead(root Node) (arrays []*scop.Array) {
	for _, site := range Sites(root) {
		for _, a := range site.Code.Accesses {
			early := site.Source.When != nil && (site.Copy != nil || site.Code.Modes[a.ID].Speculative) && isUnderPredicate(site.Source, a.ID)
			if array := a.Place().Array; early && array.Space.InProgram() && !slices.Contains(arrays, array) {
				arrays = append(arrays, array)
			}
		}
	}
	return arrays
}

func isUnderPredicate(source *scop.Stmt, id int) bool {
	return slices.ContainsFunc(source.Accesses, func(a *scop.Access) bool { return a.ID == id && a.Instr != nil })
}
