package canon

import (
	"slices"

	"polgo/internal/alias"
	"polgo/ir"
)

// liveRegisters returns, for each block, the input's instructions that are live at its
// top. Of the blocks before the first loop it takes only the phis, which may turn into
// selects that the input cannot recompute.
func (t *Trial) liveRegisters(late []*ir.Block) map[*ir.Block][]*ir.Instr {
	live, isLate := map[*ir.Block][]*ir.Instr{}, map[*ir.Block]bool{}
	for _, b := range late {
		isLate[b] = true
	}
	for _, b := range t.Blocks {
		for _, i := range b.Instrs {
			if t.IsInput(i) && i.NumUses() > 0 && (isLate[b] || i.Op == ir.OpPhi) {
				for at := range liveIn(i, i.Users()) {
					live[at] = append(live[at], i)
				}
			}
		}
	}
	return live
}

// liveIn returns the blocks at whose top some users of i are yet to come.
func liveIn(i *ir.Instr, users []*ir.Instr) map[*ir.Block]bool {
	var work []*ir.Block
	for _, user := range users {
		work = append(work, usingBlocks(i, user)...)
	}
	live := map[*ir.Block]bool{}
	for ; len(work) > 0; work = work[1:] {
		if at := work[0]; at != i.Block && !live[at] {
			live[at], work = true, append(work, at.Preds()...)
		}
	}
	return live
}

// usingBlocks counts a use by a phi for the block that its edge comes from.
func usingBlocks(i, user *ir.Instr) (blocks []*ir.Block) {
	if user.Op != ir.OpPhi {
		return []*ir.Block{user.Block}
	}
	for n, arg := range user.Args {
		if arg == i {
			blocks = append(blocks, user.Blocks[n])
		}
	}
	return blocks
}

// releaseIdle zeroes the bindings whose values the input only copies around and
// computes with in vain, as flang does with a counter after its loop. That shows only
// once slots are promoted, and only until a pass puts one value in another's place.
func (t *Trial) releaseIdle() bool {
	if t.idleReleased {
		return false
	}
	t.idleReleased = true
	needed := neededBy(t.Function, func(i *ir.Instr) bool {
		return !isMark(i) && i.Op != ir.OpPhi && (!alias.Speculatable(i) || i.Op == ir.OpCall || alias.MayRaise(i))
	})
	users, live := map[*ir.Instr][]*ir.Instr{}, map[*ir.Instr]map[*ir.Block]bool{}
	for _, p := range t.livePoints() {
		for _, binding := range p.State {
			v, computed := binding.Value.(*ir.Instr)
			if !computed {
				continue
			}
			if live[v] == nil {
				users[v] = slices.DeleteFunc(v.Users(), func(user *ir.Instr) bool { return !needed[user.ID] })
				live[v] = liveIn(v, users[v])
			}
			at := binding.mark.Block
			usedHere := slices.ContainsFunc(users[v], func(user *ir.Instr) bool {
				return slices.Contains(usingBlocks(v, user), at) && (user.Op == ir.OpPhi || user.Index() > binding.mark.Index())
			})
			if !usedHere && !slices.ContainsFunc(at.Succs(), func(next *ir.Block) bool { return live[v][next] }) {
				binding.mark.SetArg(binding.arg, ir.Zero(v.Type()))
			}
		}
	}
	return false
}
