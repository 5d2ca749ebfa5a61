package guard

import (
	"polgo/ir"
	"polgo/remark"
	"polgo/scop"
)

func mixedAddressSpaces(first, second *ir.Instr) *remark.Refusal {
	return &remark.Refusal{
		Reason: remark.UnboundedAccess, Pos: first.Pos(),
		Detail: scop.Accessed(first) + " and " + scop.Accessed(second) + " are in different address spaces, so the guard cannot compare them",
		Hint:   remark.RestrictHint,
	}
}

func uncheckedPrelude(hoisted *ir.Instr) *remark.Refusal {
	what := "computes " + scop.Describe(hoisted)
	if hoisted.Op == ir.OpLoad {
		what = "reads " + scop.Accessed(hoisted)
	}
	return &remark.Refusal{
		Reason: remark.NeverValid, Pos: hoisted.Pos(),
		Detail: "the loop may overwrite its own bounds or addresses before it " + what + ", so the guard cannot do that first",
		Hint:   "read sizes and pointers into local variables before the loop",
	}
}
