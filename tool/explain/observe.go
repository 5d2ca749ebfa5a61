package explain

import (
	"slices"

	"polgo/internal/isl"
	"polgo/ir"
	"polgo/pipeline"
	"polgo/scop"
)

// quota bounds the isl operations for a listing or a picture. Without one, the
// rest of the account still stands.
const quota = 3_000_000

// observe copies from the optimizer's state what the account of a nest needs.
func (r *Report) observe(account *Nest, done pipeline.Stage, nest *pipeline.Nest, pictures bool) {
	s := nest.Scop
	try := func(work func()) { _ = s.Table.Ctx.Try(quota, work) }
	switch done {
	case pipeline.Deps:
		for _, stmt := range s.Stmts {
			account.Statements = append(account.Statements, Statement{stmt.Name, r.position(positionOf(stmt))})
		}
		try(func() { account.Before = originalLoops(s) })
	case pipeline.AST:
		account.Guard, account.Values = r.describeGuard(s, nest.Plan.Guard())
		account.Order = loopOrder(nest.Tree, mainStatement(s))
		try(func() { account.After = nest.Tree.Unguarded() })
		if pictures {
			try(func() { account.space = sampleSpace(s, nest.Deps, nest.Plan.Maps()) })
		}
	}
}

func originalLoops(s *scop.Scop) string {
	return s.Assumed.AstBuildFromContext().Generate(s.ScheduleTree(s.Stmts), isl.AstHooks{}).ToCStr()
}

// positionOf prefers the end of a statement, where its result is stored.
func positionOf(stmt *scop.Stmt) ir.Pos {
	for _, instr := range slices.Backward(stmt.Instrs) {
		if pos := instr.Pos(); pos.Line > 0 {
			return pos
		}
	}
	return ir.Pos{}
}
