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
		Hint:   "declare the pointers restrict",
	}
}
