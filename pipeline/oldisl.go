package pipeline

import (
	"slices"
	"sync"

	"polgo/internal/isl"
	"polgo/remark"
	"polgo/scop"
)

// islDropsTests reports whether isl has the fault that internal/isl/coalesce.c describes, in
// calls of its own that polgo cannot replace.
var islDropsTests = sync.OnceValue(func() bool {
	ctx := isl.NewCtx()
	defer ctx.Close()
	union := ctx.UnionSetReadFromStr("{ [p] : p >= 0 and (p <= 1 or p mod 2 = 0) }")
	return !union.Coalesce().IsDisjoint(ctx.UnionSetReadFromStr("{ [3] }"))
})

// needsNewerISL declines a nest in which such a library could drop a test.
func needsNewerISL(model *scop.Scop) *remark.Refusal {
	divides := func(stmt *scop.Stmt) bool {
		return slices.ContainsFunc(stmt.Domain.BasicSets(), func(piece isl.BasicSet) bool { return piece.Dim(isl.DimDiv) > 0 })
	}
	if !islDropsTests() || !slices.ContainsFunc(model.Stmts, divides) {
		return nil
	}
	return &remark.Refusal{
		Reason: remark.Unsupported, Pos: model.Pos(), Hint: "use isl 0.27 or newer",
		Detail: "a bound or a condition divides, which this build of " + isl.Version() + " can get wrong",
	}
}
