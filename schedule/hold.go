package schedule

import (
	"slices"

	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
	"polgo/scop/widen"
)

// An accumulator is an element that a member updates throughout some loops, and
// that nothing else touches meanwhile.
type accumulator struct {
	member      int
	read, write *reference
}

// accumulators returns those of g that the inner loops of a kernel do not move.
func (s *search) accumulators(g *group, k kernel) []accumulator {
	var found []accumulator
	for i := range g.members {
		m := &g.members[i]
		inner := m.free
		for _, a := range []axis{k.jam, k.vector} {
			if a != nil {
				inner &^= only(a[i])
			}
		}
		for _, read := range m.refs {
			write := m.updates(read)
			if inner == 0 || read.IsWrite() || write == nil || read.varies&inner != 0 || read.Moved() == nil || write.Moved() == nil ||
				read.Moved().Type() != write.Moved().Type() || read.array.IsScalar() && g.isLocal(read.array) {
				continue
			}
			if (isWhole(read) && isWhole(write) || s.isHeldUnderBranch(m, read, write)) && !s.conflicts(g, m, write, read, write) {
				found = append(found, accumulator{i, read, write})
			}
		}
	}
	return found
}

// isHeldUnderBranch reports whether an update that data decide on, as in
//
//	if (x < least[i]) least[i] = x;
//
// can work on a register, which is written back only if it has changed.
func (s *search) isHeldUnderBranch(m *member, read, write *reference) bool {
	return len(m.Blocks) > 0 && len(read.array.Bases) > 0 && read.Instr != nil && write.Instr != nil && write.Only.IsNil() &&
		widen.Type(write.Moved().Type()) && s.mayReadAhead(m, read)
}

// isWhole reports whether each instance moves one value through ref.
func isWhole(ref *reference) bool {
	return ref.Moved() != nil && ref.Only.IsNil() && ref.Type != scop.MayWrite && (ref.Instr == nil || len(ref.Stmt.Blocks) == 0)
}

// holdCycles prices the loads and stores around the inner loops of a block.
func (g *group) holdCycles(accumulators []accumulator) (cycles float64) {
	for _, acc := range accumulators {
		m := &g.members[acc.member]
		moves := g.steps(m) * m.copies(acc.write.varies, g.shape)
		for d := range m.free.each {
			moves /= m.extent[d]
		}
		price := loadCycles + storeCycles
		if m.vector&^m.unit(acc.write) != 0 {
			price = (price + walkCycles) * float64(g.shape.lanes)
		}
		cycles += moves * price
	}
	return cycles
}

// holding keeps the accumulators in registers while body runs.
func (s *search) holding(body *Node, block *group, accumulators []accumulator, rowLoop, vectorLoop *Node) *Node {
	var before, after []*Node
	for _, acc := range accumulators {
		m := &block.members[acc.member]
		register := s.newBuffer(acc.write.array, acc.write.Moved().Type(), "acc", Buffer{Register: true, PerThread: true})
		place := scop.Place{Array: register}
		for _, loop := range []*Node{vectorLoop, rowLoop} {
			if loop != nil {
				place.Offset = place.Offset.Add(loop.Lockstep.Lane.Poly().Scale(register.Bytes))
				register.Bytes *= loop.Lockstep.Size()
			}
		}
		redirect(body, func(p *part) bool { return p.id == m.id }, acc, place)
		before = append(before, addedLeaf(m.part, m.free, transfer("load", m.Stmt, *acc.read.Place(), place, register.Elem, acc.read.Size)))
		if rowLoop != nil && vectorLoop != nil && !acc.read.array.RowTable {
			before[len(before)-1].Ahead = rowLoop.Lockstep
		}
		store := transfer("store", m.Stmt, place, *acc.write.Place(), register.Elem, acc.read.Size)
		store.Accesses[1].IfChanged = !isCertain(acc.write.Access)
		after = append(after, addedLeaf(m.part, m.free, store))
	}
	return inTurn(slices.Concat(before, []*Node{body}, after)...)
}

// newBuffer returns an array of one element, named after another array.
func (s *search) newBuffer(after *scop.Array, elem *ir.Type, role string, buffer Buffer) *scop.Array {
	size := s.scop.Func.Module.Layout.SizeOf(elem)
	array := &scop.Array{Name: after.Name + "_" + role, Label: after.Label, Elem: elem, Strides: []sym.Poly{sym.Int(size)}, Bytes: size}
	s.plan.Buffers[array] = buffer
	return array
}

// redirect sends an accumulator's accesses, in some parts under node, to another place.
func redirect(node *Node, in func(*part) bool, acc accumulator, place scop.Place) {
	for _, leaf := range node.Leaves() {
		if !in(leaf.part) {
			continue
		}
		leaf.Stmt = copyOf(leaf.Stmt)
		for _, access := range leaf.Stmt.Accesses {
			if (access.ID == acc.read.ID || access.ID == acc.write.ID) && access.Place().Array == acc.write.array {
				access.New = &place
			}
		}
	}
}

func addedLeaf(from *part, dropped positions, stmt *scop.Stmt) *Node {
	return &Node{Kind: Leaf, Stmt: stmt, part: from, added: true, dropped: dropped}
}

// addedStmt returns an empty statement in the loops of another.
func addedStmt(role string, beside *scop.Stmt) *scop.Stmt {
	return &scop.Stmt{Name: beside.Name + "_" + role, Loops: beside.Loops, Closed: beside.Closed}
}

// addedID is the ID of the accesses that a plan adds.
const addedID = -1

// addRead makes stmt read a place first, as the value v.
func addRead(stmt *scop.Stmt, place scop.Place, v ir.Value, size int64) *scop.Access {
	read := &scop.Access{ID: addedID, Stmt: stmt, Value: v, Size: size, Original: place}
	stmt.Accesses = slices.Insert(stmt.Accesses, 0, read)
	return read
}

// addWrite makes stmt write v to a place last.
func addWrite(stmt *scop.Stmt, place scop.Place, v ir.Value, size int64) *scop.Access {
	write := &scop.Access{ID: addedID, Stmt: stmt, Type: scop.MustWrite, Incoming: []scop.Incoming{{Value: v}}, Size: size, Original: place}
	stmt.Accesses = append(stmt.Accesses, write)
	return write
}

// transfer returns a statement that copies a value.
func transfer(role string, beside *scop.Stmt, from, to scop.Place, t *ir.Type, size int64) *scop.Stmt {
	stmt, v := addedStmt(role, beside), scop.Placeholder(t)
	addRead(stmt, from, v, size)
	addWrite(stmt, to, v, size)
	return stmt
}
