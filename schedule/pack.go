package schedule

import (
	"slices"

	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
	"polgo/scop/widen"
)

// An operand is a value that a kernel uses again along one of its two axes. It
// is computed once for a tile, into a buffer that is laid out in the order of use.
type operand struct {
	member int
	from   *part      // as it was before
	stmt   *statement // computes the value
	buffer *scop.Array
	// reader is the access that replaces the value, and writer the one in stmt.
	reader, writer *scop.Access
	// perRow means that it varies along the rows, and not along the vectors.
	perRow bool
}

// packOperands returns g with the operands that are worth packing read from buffers.
func (s *search) packOperands(g *group, k kernel) (*group, []*operand) {
	var operands []*operand
	packed := g.clone()
	for i := range g.members {
		m := &g.members[i]
		stmt := copyOf(m.Stmt)
		var own []*operand
		for _, v := range s.reusedValues(g, m, only(k.jam[i]), only(k.vector[i]), only(k.serial[i])) {
			o := s.newOperand(m, v, m.varies[v].has(k.jam[i]))
			// The rows of a plain operand are read well enough where they are.
			if o.perRow && len(o.stmt.refs) == 2 && len(o.stmt.ops) <= 1 && o.stmt.refs[0].unit.has(k.serial[i]) {
				continue
			}
			o.member, own = i, append(own, o)
			stmt.Instrs = slices.DeleteFunc(slices.Clone(stmt.Instrs), func(instr *ir.Instr) bool { return ir.Value(instr) == v })
			stmt.Accesses = slices.DeleteFunc(stmt.Accesses, func(a *scop.Access) bool { return !a.IsWrite() && a.Moved() == v })
			addRead(stmt, scop.Place{Array: o.buffer}, v, o.writer.Size)
			o.reader = stmt.Accesses[0]
		}
		if len(own) > 0 {
			if len(stmt.Blocks) == 0 {
				s.prune(stmt, true)
			}
			replacement := *m.part
			replacement.statement = s.profile(stmt, m.source)
			packed.members[i].part, operands = &replacement, append(operands, own...)
		}
	}
	return packed, operands
}

// reusedValues returns the largest expressions of m that vary along the reduction
// and one axis but not the other, and whose inputs do not change in g.
func (s *search) reusedValues(g *group, m *member, jam, vector, serial positions) []ir.Value {
	stable := map[ir.Value]bool{}
	for _, ref := range m.refs {
		if !ref.IsWrite() && ref.Moved() != nil && ref.varies&(jam|vector) != jam|vector && (len(m.Blocks) == 0 || isCertain(ref.Access) && !ref.Speculative) {
			stable[ref.Moved()] = !s.conflicts(g, m, ref)
		}
	}
	var reused []ir.Value
	for _, instr := range m.Instrs {
		own, isRead := stable[instr]
		_, errors, _ := scop.Libm(instr)
		// From a statement with branches, only loads are taken.
		own = own || !isRead && len(m.Blocks) == 0 && instr.Op != ir.OpLoad && scop.WriteOperand(instr) < 0 && errors == 0 && instr.Flags&ir.Contract == 0
		operands := s.scop.Operands(m.Stmt, instr)
		stable[instr] = own && m.varies[instr]&(jam|vector) != jam|vector && !slices.ContainsFunc(operands, func(v ir.Value) bool {
			is, known := stable[v]
			return known && !is || !known && m.varies[v]&(jam|vector) == jam|vector
		})
		for _, v := range operands {
			if !stable[instr] && stable[v] && m.varies[v]&serial != 0 && m.varies[v]&(jam|vector) != 0 &&
				widen.Type(v.Type()) && v.Type() != ir.I1 && !slices.Contains(reused, v) {
				reused = append(reused, v)
			}
		}
	}
	return reused
}

func (s *search) newOperand(m *member, v ir.Value, perRow bool) *operand {
	stmt := copyOf(m.Stmt)
	stmt.Name, stmt.Blocks = stmt.Name+"_pack", nil
	stmt.Accesses = slices.DeleteFunc(stmt.Accesses, (*scop.Access).IsWrite)
	size := s.scop.Func.Module.Layout.SizeOf(v.Type())
	buffer := &scop.Array{Elem: v.Type(), Strides: []sym.Poly{sym.Int(size)}, Bytes: size}
	// The layout is chosen later, to suit the reader.
	s.layouts[buffer] = layout{m.varies[v] & m.free, m.varies[v] & m.free}
	addWrite(stmt, scop.Place{Array: buffer}, v, size)
	s.prune(stmt, false)
	largest := slices.MaxFunc(stmt.Accesses[:len(stmt.Accesses)-1], func(a, b *scop.Access) int {
		return positionsIn(a.Place().Offset).size() - positionsIn(b.Place().Offset).size()
	}).Place().Array
	buffer.Name, buffer.Label = largest.Name+"_packed", largest.Label
	return &operand{
		from: m.part, stmt: s.profile(stmt, m.source), buffer: buffer, writer: stmt.Accesses[len(stmt.Accesses)-1], perRow: perRow,
	}
}

// prune takes out of stmt what none of its writes needs. A call that may set
// errno counts as a write if the statement is to keep such calls.
func (s *search) prune(stmt *scop.Stmt, keepsCalls bool) {
	writes := slices.DeleteFunc(slices.Clone(stmt.Accesses), func(a *scop.Access) bool { return !a.IsWrite() })
	for _, instr := range stmt.Instrs {
		if _, errors, _ := scop.Libm(instr); errors != 0 && keepsCalls {
			writes = append(writes, &scop.Access{Instr: instr})
		}
	}
	needed := s.scop.Needs(stmt, writes)
	stmt.Instrs = slices.DeleteFunc(slices.Clone(stmt.Instrs), func(instr *ir.Instr) bool { return !needed[instr] })
	stmt.Accesses = slices.DeleteFunc(stmt.Accesses, func(a *scop.Access) bool { return !a.IsAmong(writes, needed) })
}

// isContiguous reports whether the operand's inputs move by one element along a depth.
func (o *operand) isContiguous(depth int) bool {
	return !slices.ContainsFunc(o.stmt.refs, func(ref *reference) bool { return (ref.varies &^ ref.unit).has(depth) })
}

// cycles prices filling the buffer for every tile like g.
func (o *operand) cycles(g *group, k kernel, sh shape) float64 {
	m, reuse := &g.members[o.member], k.jam[o.member]
	price := float64(len(o.stmt.refs)) * loadCycles
	for _, op := range o.stmt.ops {
		price += max(op.issue, op.divider)
	}
	if o.perRow {
		reuse = k.vector[o.member]
	} else if o.isContiguous(k.vector[o.member]) {
		price = 0.2 + price/float64(sh.lanes)
	}
	return m.weight / m.extent[reuse] * price
}

// packLoops lays out the buffers of a kernel, and returns the loops that fill
// them: for each tile, and for each block of rows.
func (s *search) packLoops(g *group, k kernel, sh shape, operands []*operand, rowLoop *Node) (perTile, perRow []*Node) {
	for _, o := range operands {
		s.reordered("packed %s", words(o.buffer.Label))
		own := g.subgroup(g.members[o.member : o.member+1])
		vector, serial := axis{k.vector[o.member]}, axis{k.serial[o.member]}
		depth, size := g.tileOf(k.serial), o.writer.Size
		step := sym.Mod(position(serial[0]), depth)
		var index sym.Poly
		if o.perRow {
			index = step.Scale(int64(sh.rows)).Add(rowLoop.Lockstep.Lane.Poly())
			o.buffer.Bytes = depth * int64(sh.rows) * size
			perRow = append(perRow, own.loopOver(serial, 0).around(addedLeaf(o.from, only(vector[0]), o.stmt.Stmt)))
		} else {
			// One panel after another, each as wide as the register tile.
			width, panel, column := g.tileOf(k.vector), int64(sh.width()), position(vector[0])
			panels := sym.FloorDiv(column, panel).Sub(sym.FloorDiv(column, width).Scale(width / panel))
			index = panels.Scale(depth).Add(step).Scale(panel).Add(sym.Mod(column, panel))
			o.buffer.Bytes = depth * width * size
			perTile = append(perTile, s.panelLoops(own, o, vector, serial, sh, only(k.jam[o.member])))
		}
		o.reader.Original.Offset, o.writer.Original.Offset = index.Scale(size), index.Scale(size)
	}
	return perTile, perRow
}

// panelLoops walks an operand in the order in which it lies in memory.
func (s *search) panelLoops(g *group, o *operand, vector, serial axis, sh shape, dropped positions) *Node {
	columns, steps, leaf := g.loopOver(vector, 0), g.loopOver(serial, 0), addedLeaf(o.from, dropped, o.stmt.Stmt)
	columns.Lockstep = s.newLockstep(sh.vectors, sh.lanes)
	columns.Lockstep.Aligned = true
	if o.isContiguous(vector[0]) {
		return steps.around(columns.around(leaf))
	}
	return columns.around(steps.around(leaf))
}
