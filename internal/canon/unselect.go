package canon

import (
	"slices"

	"polgo/internal/alias"
	"polgo/internal/cfg"
	"polgo/ir"
)

// unselectArrays gives each array its own access again, under a branch, where LLVM has made of
//
//	x = flow[i] > 0 ? left[i] : right[i];
//
// one load through a pointer that data choose.
func unselectArrays(f *ir.Function) bool {
	var work []*ir.Instr
	var forest *cfg.Forest
	for _, b := range f.Blocks {
		for _, access := range b.Instrs {
			choice, _ := chosenAddress(access)
			if choice == nil {
				continue
			}
			if forest == nil {
				forest = cfg.FindLoops(f, cfg.Dominators(f))
			}
			if loop := forest.Of(b); loop != nil && len(loop.Children) == 0 && testsData(choice.Args[0], loop, maxDataDepth) {
				work = append(work, access)
			}
		}
	}
	changed := len(work) > 0
	for budget := maxUnselected; len(work) > 0 && budget > 0; work = work[1:] {
		if choice, steps := chosenAddress(work[0]); choice != nil {
			work, budget = append(work, branchOn(choice, steps)...), budget-1
		}
	}
	return changed
}

const (
	maxUnselected = 64 // accesses of one function
	maxDataDepth  = 6  // operations between a condition and the data
)

const mergedKind = "polgo.merged"

// WasMerged reports whether an access, or a part of its address, comes out of a phi or a select
// in the input. LLVM's vectorizer does not see through those.
func WasMerged(instr *ir.Instr) bool { return instr.Meta(mergedKind) != nil }

func unmerged(instr *ir.Instr) *ir.Instr {
	instr.SetMeta(mergedKind, ir.MDTuple())
	return instr
}

// chosenAddress returns the select of different arrays that an access goes through, and the
// instructions from there to the access itself.
func chosenAddress(access *ir.Instr) (choice *ir.Instr, steps []*ir.Instr) {
	if !isPlain(access, ir.OpLoad) && !isPlain(access, ir.OpStore) {
		return nil, nil
	}
	steps = []*ir.Instr{access}
	address, _ := access.Args[len(access.Args)-1].(*ir.Instr)
	for address != nil && (address.Op == ir.OpGEP || address.Op == ir.OpBitCast) {
		steps = slices.Insert(steps, 0, address)
		address, _ = address.Args[0].(*ir.Instr)
	}
	if address == nil || address.Op != ir.OpSelect || alias.Underlying(address.Args[1]) == alias.Underlying(address.Args[2]) {
		return nil, nil
	}
	return address, steps
}

// testsData reports whether a condition follows from an element that a loop reads, and not
// from counters, by which it would swap buffers.
func testsData(v ir.Value, loop *cfg.Loop, depth int) bool {
	instr, computed := v.(*ir.Instr)
	switch {
	case !computed || depth == 0 || !loop.Contains(instr.Block) || instr.Op == ir.OpPhi:
		return false
	case instr.Op == ir.OpLoad:
		return inLoop(instr.Args[0], loop)
	}
	return instr.Op == ir.OpFCmp || slices.ContainsFunc(instr.Args, func(arg ir.Value) bool { return testsData(arg, loop, depth-1) })
}

// branchOn replaces the last of some steps by a copy of them for each side of a choice, and
// returns the new accesses.
func branchOn(choice *ir.Instr, steps []*ir.Instr) (accesses []*ir.Instr) {
	access := steps[len(steps)-1]
	head, location := access.Block, access.Meta("dbg")
	join := SplitBefore(access)
	sinkProducts(head, access)
	var arms [2]*ir.Block
	for side := range arms {
		arms[side] = head.Func.NewBlock(head.Label() + ".array")
		copies, jump := ir.NewCloning(), builderAtEnd(arms[side], location).Br(join)
		copies.Values[choice] = choice.Args[1+side]
		for _, step := range steps {
			arms[side].InsertBefore(copies.Clone(step), jump)
		}
		accesses = append(accesses, unmerged(arms[side].Instrs[len(steps)-1]))
	}
	head.Terminator().Erase()
	builderAtEnd(head, location).CondBr(choice.Args[0], arms[0], arms[1])
	if access.Op == ir.OpLoad {
		phi := ir.NewInstr(ir.OpPhi, access.Type())
		phi.Name = access.Name
		join.InsertBefore(phi, join.Instrs[0])
		phi.AddIncoming(accesses[0], arms[0])
		phi.AddIncoming(accesses[1], arms[1])
		ir.ReplaceAllUses(access, phi)
	}
	access.Erase()
	return accesses
}

// sinkProducts moves down with the second half of a block what may be fused with a sum there.
func sinkProducts(head *ir.Block, access *ir.Instr) {
	for _, instr := range slices.Backward(slices.Clone(head.Instrs)) {
		if (instr.Op == ir.OpFMul || instr.Op == ir.OpFNeg) && MayFuse(instr) && instr.NumUses() == 1 {
			if user := instr.Users()[0]; user.Block == access.Block && user != access {
				user.Block.InsertBefore(instr, user)
			}
		}
	}
}
