package remark

import (
	"cmp"
	"slices"

	"polgo/ir"
)

// Digest returns one remark for each loop of the source, in the source's order. Inlining,
// templates and versioning make several nests of one loop. The first that is rewritten
// speaks for all, or else the first that has an effect. Remarks without a position stay
// as they are, at the end.
func Digest(remarks []Remark) (digest []Remark) {
	first := map[ir.Pos]int{}
	for _, r := range remarks {
		at, seen := first[r.Pos]
		if !seen || r.Pos.Line == 0 {
			at, first[r.Pos], digest = len(digest), len(digest), append(digest, r)
		}
		speaker := &digest[at]
		copies := speaker.Copies
		if copies.All++; r.Refusal == nil {
			copies.Rewritten++
		}
		if speaker.Refusal != nil && (r.Refusal == nil || speaker.Refusal.Reason == NoEffect) {
			*speaker = r
		}
		speaker.Copies = copies
	}
	slices.SortStableFunc(digest, func(a, b Remark) int { return CompareByPos(a.Pos, b.Pos) })
	return digest
}

// CompareByPos orders positions as the source does, with unknown ones last.
func CompareByPos(a, b ir.Pos) int {
	return cmp.Or(cmp.Compare(min(b.Line, 1), min(a.Line, 1)), cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
}
