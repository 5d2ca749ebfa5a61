package search

import (
	"slices"

	"polgo/ir"
	"polgo/remark"
	"polgo/schedule/cost"
	"polgo/scop"
	"polgo/scop/widen"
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
		return whyScalar(g.scop, innermost)
	}
	if ref := find(func(r *cost.Ref) bool { return r.Array.Space.InProgram() && (r.Varies &^ r.Near).Has(inner) }); ref != nil {
		return blame(ref, m.name(inner)+" jumps through "+ref.Array.Label+", but "+noFasterOrder, "")
	}
	if ref := find(func(r *cost.Ref) bool { return r.Array.Space.InProgram() && !r.Certain }); ref != nil {
		return blame(ref, "data decide whether "+ref.Array.Label+" is accessed, and "+noFasterOrder, "")
	}
	return noGain(g.scop, m.name(inner)+" walks its arrays in order already, and "+noFasterOrder, "")
}

// whyScalar blames the first instruction that has none.
func whyScalar(model *scop.Scop, body cost.Body) *remark.Refusal {
	refusal := noGain(model, "the body has no vector form here, and "+noFasterOrder, "")
	for _, work := range body {
		for _, instr := range work.Instrs {
			if what := scalarOnly(instr); what != "" {
				refusal.Detail = what + " has no vector form, and " + noFasterOrder
				if instr.Pos().Line > 0 {
					refusal.Pos = instr.Pos()
				}
				return refusal
			}
		}
	}
	return refusal
}

// scalarOnly names what an instruction does, if the source shows it and vectors cannot do it.
func scalarOnly(instr *ir.Instr) string {
	switch {
	case widen.Instr(instr) || widen.ByLane(instr):
	case instr.Op == ir.OpSwitch:
		return "a switch of so many cases"
	case scop.IsMemoryIntrinsic(instr):
		return "the copy or fill of a whole block"
	case instr.Op == ir.OpStore && instr.Args[0].Type().IsPointer():
		return "the store of a pointer"
	case instr.Type().IsFloat() && !widen.Type(instr.Type()):
		return "the type " + instr.Type().String()
	}
	return ""
}

const noFasterOrder = "no other order is predicted to be clearly faster"
