package search

import (
	"polgo/remark"
	"polgo/schedule/cost"
	"polgo/schedule/plan"
	"polgo/scop/widen"
)

// An accumulator is an element that a member updates throughout some loops, and
// that nothing else touches meanwhile.
type accumulator struct {
	update
	member int
}

// replaceScalars is scalar replacement: it returns g with those elements in registers
// that only some lockstep loops move. Either may be nil.
func replaceScalars(g *group, jam, vector dim) (*group, []accumulator) {
	var found []accumulator
	replaced := g.with(func(i int, m *member) {
		inner := m.Free
		for _, d := range []dim{jam, vector} {
			if d != nil {
				inner &^= plan.Only(d[i])
			}
		}
		for _, read := range m.Refs {
			if u := (update{read, m.Updates(read)}); inner != 0 && read.Varies&inner == 0 && isReplaceable(g, m, u) {
				found = append(found, accumulator{u, i})
				m.ReplaceByScalar(u.read)
				m.ReplaceByScalar(u.write)
			}
		}
	})
	return replaced, found
}

func isReplaceable(g *group, m *member, u update) bool {
	read, write := u.read, u.write
	if read.IsWrite() || write == nil || g.body().IsLocal(read) {
		return false
	}
	movesOneValue := read.Moved() != nil && write.Moved() != nil && read.Moved().Type() == write.Moved().Type()
	return movesOneValue && (isWhole(read) && isWhole(write) || isReplaceableUnderBranch(g, m, u)) && !g.conflicts(m, write, read, write)
}

// isReplaceableUnderBranch reports whether an update that data decide on, as in
//
//	if (x < least[i]) least[i] = x;
//
// can work on a register, which is written back only if it has changed.
func isReplaceableUnderBranch(g *group, m *member, u update) bool {
	return len(m.Blocks) > 0 && u.read.Array.Space.InProgram() && u.read.Instr != nil && u.write.Instr != nil && u.write.Only.IsNil() &&
		widen.Type(u.write.Moved().Type()) && g.mayReadAhead(m, u.read)
}

// accumulate keeps the accumulators of a block in registers while body runs.
func accumulate(b *builder, body plan.Node, block *group, accumulators []accumulator, jamLoop, vectorLoop *plan.Loop) plan.Node {
	var layout plan.Layout
	for _, loop := range []*plan.Loop{vectorLoop, jamLoop} {
		if loop != nil {
			layout = append(layout, loop.Lockstep.Index())
		}
	}
	var stage staging
	for _, acc := range accumulators {
		b.did(remark.ScalarReplacement)
		m, buffer := &block.members[acc.member], acc.newBuffer(plan.Accumulator, "acc", layout)
		buffer.Register = true
		for _, site := range plan.Sites(body) {
			if b.origins[site.Leaf].piece == m.piece {
				buffer.Redirect(site.Leaf, acc.has)
			}
		}
		load := b.leaf(m, plan.CopyIn("load", m.Stmt, acc.read.Access, buffer.Place()), &plan.Copy{Buffer: buffer, Dropped: m.Free})
		store := b.leaf(m, plan.CopyOut("store", m.Stmt, buffer.Place(), acc.write.Access), &plan.Copy{Buffer: buffer, Out: true, Dropped: m.Free})
		if jamLoop != nil && vectorLoop != nil && !acc.read.Array.Space.HasRowTable() {
			load.Prefetch = jamLoop.Lockstep // a block cannot start before its accumulators have arrived
		}
		stage.add(buffer, load, store)
	}
	return stage.around(body)
}

// withCarry returns g with the element that its serial loop hands on in a register, if it has one.
func withCarry(g *group, t registerTile) (*group, *plan.Carry) {
	if len(g.members) > 1 || g.body().SkipsAlong(t.vector) || g.model.Lanes(g.body()) == 1 {
		return g, nil
	}
	carry := plan.CarryOf(g.scop, g.members[0].Stmt, t.serial[0])
	if carry == nil {
		return g, nil
	}
	return g.with(func(_ int, m *member) {
		for _, ref := range keep(m.Refs, func(ref *cost.Ref) bool { return carry.Has(ref.Access) }) {
			m.ReplaceByScalar(ref)
		}
	}), carry
}
