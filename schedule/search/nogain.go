package search

import (
	"slices"

	"polgo/remark"
	"polgo/schedule/cost"
	"polgo/scop"
)

func noGain(model *scop.Scop, detail, hint string) *remark.Refusal {
	return &remark.Refusal{Reason: remark.Unprofitable, Pos: model.Pos(), Detail: detail, Hint: hint}
}

// whyNoGain names what holds back the statement with the most instances, or says that nothing does.
// It asks isl nothing, so that it cannot use up the budget.
func whyNoGain(g *group) *remark.Refusal {
	m := g.hot()
	if m.Depth() == 0 {
		return noGain(g.scop, noFasterOrder, "")
	}
	inner := m.Depth() - 1
	blame := func(ref *cost.Ref, detail, hint string) *remark.Refusal {
		refusal := noGain(g.scop, detail, hint)
		if ref.Instr != nil && ref.Instr.Pos().Line > 0 {
			refusal.Pos = ref.Instr.Pos()
		}
		return refusal
	}
	find := func(match func(*cost.Ref) bool) *cost.Ref {
		if at := slices.IndexFunc(m.Refs, match); at >= 0 {
			return m.Refs[at]
		}
		return nil
	}
	isCarried := func(r *cost.Ref) bool {
		return !r.IsWrite() && m.Updates(r) != nil && !r.Varies.Has(inner) && r.Combiner == nil
	}
	if ref := find(func(r *cost.Ref) bool { return isCarried(r) && r.Array.Elem.IsFloat() }); ref != nil {
		return blame(ref, "each iteration waits for the last one to update "+ref.Array.Label+", and its order fixes the bits", remark.ReassociateHint)
	}
	if ref := find(isCarried); ref != nil {
		return blame(ref, "each iteration waits for the last one to update "+ref.Array.Label, "")
	}
	if ref := find(func(r *cost.Ref) bool { return r.Size > 0 && !r.Original.Exact }); ref != nil {
		return blame(ref, "the subscript of "+ref.Array.Label+" does not follow from the loop counters, and "+noFasterOrder, "")
	}
	// Statements further out, such as the copy of a whole row, keep no vector from the innermost loop.
	innermost := slices.DeleteFunc(g.body(), func(w *cost.Work) bool { return w.Depth() < m.Depth() })
	if g.model.Lanes(innermost) == 1 {
		return noGain(g.scop, "the body has no vector form here, and "+noFasterOrder, "")
	}
	if ref := find(func(r *cost.Ref) bool { return r.Array.Space.InProgram() && (r.Varies &^ r.Near).Has(inner) }); ref != nil {
		return blame(ref, m.name(inner)+" jumps through "+ref.Array.Label+", but "+noFasterOrder, "")
	}
	if ref := find(func(r *cost.Ref) bool { return r.Array.Space.InProgram() && !r.Certain }); ref != nil {
		return blame(ref, "data decide whether "+ref.Array.Label+" is accessed, and "+noFasterOrder, "")
	}
	return noGain(g.scop, m.name(inner)+" walks its arrays in order already, and "+noFasterOrder, "")
}

const noFasterOrder = "no other order is predicted to be clearly faster"
