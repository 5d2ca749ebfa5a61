package build

import (
	"slices"

	"polgo/internal/alias"
	"polgo/internal/canon"
	"polgo/ir"
	"polgo/remark"
	"polgo/scop"
)

// findPredicates recognizes the tests that a steered copy has sunk into its loops. Any that
// the model cannot tell for what they are would cost time in every iteration.
func (b *builder) findPredicates() {
	for _, stmt := range b.scop.Stmts {
		if stmt.HasInnerLoop(&b.scop.Region) {
			refuse(&remark.Refusal{Reason: remark.DataDependentExit, Pos: scop.BlockPos(stmt.Block), Detail: "data end a loop that a test on data may have been sunk into"})
		}
		for _, block := range stmt.Blocks {
			depth, isOuter := b.testDepth(stmt, block)
			if !isOuter {
				continue
			}
			if block != stmt.Block || !b.doesNothingElse(stmt) {
				refuse(&remark.Refusal{Reason: remark.DataDependentIf, Pos: block.Terminator().Pos(), Detail: "a loop under a test on data has a result, or another such test"})
			}
			stmt.When = &scop.Predicate{Depth: depth, Side: slices.Index(block.Succs(), stmt.Blocks[1]), Slice: b.sliceOf(stmt, false, stmt.Test())}
		}
	}
}

// testDepth returns the loops of a statement that the branch of a block depends on, and
// whether those are fewer than all.
func (b *builder) testDepth(stmt *scop.Stmt, block *ir.Block) (depth int, isOuter bool) {
	branch, loops := block.Terminator(), b.region.Loops(stmt.Block)
	if branch.Op != ir.OpBr || len(b.region.Succs[block]) != 2 {
		return 0, false
	}
	for work := branch.Args[:1:1]; len(work) > 0; work = work[1:] {
		instr, inside := b.region.Defines(b.region.Resolve(work[0]))
		switch {
		case !inside || b.values.HoistOf(instr) != nil:
		case instr.Block == block && canon.IsPartOfTest(instr):
			work = append(work, instr.Args...)
		default:
			for depth < len(loops) && loops[depth].Contains(instr.Block) {
				depth++
			}
		}
	}
	return depth, depth > 0 && depth < stmt.Depth()
}

// doesNothingElse reports whether a statement has no effect if its first branch goes past the rest.
func (b *builder) doesNothingElse(stmt *scop.Stmt) bool {
	succs := stmt.Block.Succs()
	return slices.Contains(succs, stmt.Blocks[1]) && slices.Contains(succs, b.region.Subregion(stmt.Block).Next) &&
		!slices.ContainsFunc(stmt.Accesses, func(a *scop.Access) bool { return a.IsWrite() && a.Instr == nil }) &&
		!slices.ContainsFunc(stmt.Instrs, func(instr *ir.Instr) bool {
			return instr.Block == stmt.Block && !instr.Op.IsTerminator() && !canon.IsPartOfTest(instr) && (!alias.Speculatable(instr) || alias.MayRaise(instr))
		})
}
