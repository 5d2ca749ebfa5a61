package cost

import (
	"cmp"
	"math/bits"
	"slices"

	"polgo/internal/alias"
	"polgo/ir"
	"polgo/schedule/plan"
	"polgo/scop"
	"polgo/scop/widen"
)

// LLVM's SLP vectorizer starts from stores to neighbouring fields, and packs their operands
// for as long as those are alike. Vectors across records have to beat that, and not
// scalar code.

// leastPacked is the fewest fields for which packing outweighs its shuffles.
// A load that several stores feed takes forwardingFailure times as long as one that one does.
const leastPacked, forwardingFailure = 3, 2

func (w *Work) isPacked() bool { return w.shape == Scalar }

// packedShare returns the part of an instruction's time that is left in scalar code.
func (m *Model) packedShare(instr *ir.Instr) float64 {
	if m.packed == nil {
		m.packed = map[*ir.Instr]float64{}
		for _, run := range plan.FieldRuns(m.scop) {
			if run[0].IsWrite() && len(run) >= leastPacked {
				m.packStores(run)
			}
		}
		m.packComplex()
	}
	return cmp.Or(m.packed[instr], 1)
}

// complexShare is for both parts of a complex number in one vector, with their shuffles.
const complexShare = 0.55

// packComplex notes the loop bodies that multiply complex numbers. LLVM packs those across
// the test for NaNs, where the walk from the stores ends.
func (m *Model) packComplex() {
	for _, product := range m.scop.Stmts {
		if !slices.ContainsFunc(product.Instrs, widen.IsComplexProduct) {
			continue
		}
		for _, stmt := range m.scop.Stmts {
			for _, instr := range stmt.Instrs {
				if slices.Equal(stmt.Loops, product.Loops) && (instr.Type().IsFloat() || instr.Op == ir.OpStore) {
					m.packed[instr] = complexShare
				}
			}
		}
	}
}

func (m *Model) packStores(run []*scop.Access) {
	var stores []*ir.Instr
	for _, access := range run {
		stores = append(stores, access.Instr)
	}
	if m.mayMeet(stores) {
		lanes := m.LanesOf(run[0].Size)
		pieces := len(run)/lanes + bits.OnesCount(uint(len(run)%lanes))
		m.pack(stores, float64(pieces)/float64(len(run)))
	}
}

// mayMeet reports whether LLVM can move some stores down to the last of them.
func (m *Model) mayMeet(stores []*ir.Instr) bool {
	var passed []*ir.Instr
	for _, instr := range stores[0].Block.Instrs {
		switch {
		case len(passed) == len(stores):
			return true
		case slices.Contains(stores, instr):
			passed = append(passed, instr)
		case instr.Op != ir.OpLoad && instr.Op != ir.OpStore:
		case slices.ContainsFunc(passed, func(store *ir.Instr) bool { return alias.Query(m.scop.Func.Module.Layout, store, instr) != alias.No }):
			return false
		}
	}
	return true
}

// pack notes a bundle of instructions, and goes on with those of their operands that
// most of them have alike.
func (m *Model) pack(bundle []*ir.Instr, share float64) {
	for _, instr := range bundle {
		m.packed[instr] = share
	}
	if op := bundle[0].Op; op == ir.OpLoad || op == ir.OpPhi {
		return
	}
	for n := range bundle[0].Args {
		middle, _ := bundle[len(bundle)/2].Args[n].(*ir.Instr)
		var operands []*ir.Instr
		for _, instr := range bundle {
			operand, _ := instr.Args[n].(*ir.Instr)
			if operand != nil && middle != nil && operand.Op == middle.Op && len(operand.Args) == len(middle.Args) &&
				m.packed[operand] == 0 && !slices.Contains(operands, operand) {
				operands = append(operands, operand)
			}
		}
		if len(operands) >= leastPacked {
			m.pack(operands, min(share*float64(len(bundle))/float64(len(operands)), 1))
		}
	}
}
