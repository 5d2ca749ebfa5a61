package search

import (
	"slices"

	"polgo/internal/sym"
	"polgo/ir"
	"polgo/remark"
	"polgo/schedule/cost"
	"polgo/schedule/plan"
	"polgo/scop"
	"polgo/scop/widen"
)

// An operand is a value that a register tile uses again along one of its two loops. It
// is computed once for a cache tile, into a buffer that is laid out in the order of use.
type operand struct {
	member int
	// fill computes the value. It and the member access slot, until the layout is known.
	fill *cost.Profile
	slot *scop.Array
	// perBlock means that it varies along the jammed loop, and not along the vectors.
	perBlock bool
}

// packOperands returns g with the operands that are worth packing read from buffers.
func packOperands(g *group, t registerTile) (*group, []*operand) {
	var operands []*operand
	packed := g.with(func(i int, m *member) {
		code, known := m.Clone(), len(operands)
		for _, v := range reusedValues(g, m, plan.Only(t.jam[i])|plan.Only(t.vector[i]), t.serial[i]) {
			o := newOperand(g, m, v)
			o.member, o.perBlock = i, m.Varies[v].Has(t.jam[i])
			if o.perBlock && o.fill.IsPlainRow(t.serial[i]) {
				continue
			}
			operands = append(operands, o)
			code.Instrs = keep(code.Instrs, func(instr *ir.Instr) bool { return ir.Value(instr) != v })
			code.Accesses = keep(code.Accesses, func(a *scop.Access) bool { return a.IsWrite() || a.Moved() != v })
			code.AddRead(plan.Added, scop.Place{Array: o.slot}, v, o.slot.Bytes)
		}
		if len(operands) == known {
			return
		}
		if len(code.Blocks) == 0 {
			prune(g.scop, code, true)
		}
		m.Profile = g.model.Profile(code)
	})
	return packed, operands
}

// reusedValues returns the largest expressions of m that vary along the serial loop and
// one of the two lockstep loops, and whose inputs do not change in g.
func reusedValues(g *group, m *member, lockstep plan.Positions, serial int) (reused []ir.Value) {
	stable := map[ir.Value]bool{}
	for _, ref := range m.Refs {
		always := len(m.Blocks) == 0 || ref.Certain && !m.Modes[ref.ID].Speculative || m.HasPredicate() && g.mayProbe(ref)
		if !ref.IsWrite() && ref.Moved() != nil && ref.Varies&lockstep != lockstep && always {
			stable[ref.Moved()] = !g.conflicts(m, ref)
		}
	}
	for _, instr := range m.Instrs {
		own, isRead := stable[instr]
		// From a statement with branches, only loads are taken.
		own = own || !isRead && len(m.Blocks) == 0 && isPure(instr)
		operands := g.scop.Operands(m.Stmt.Stmt, instr)
		stable[instr] = own && m.Varies[instr]&lockstep != lockstep && !slices.ContainsFunc(operands, func(v ir.Value) bool {
			is, known := stable[v]
			return known && !is || !known && m.Varies[v]&lockstep == lockstep
		})
		for _, v := range operands {
			if !stable[instr] && stable[v] && m.Varies[v].Has(serial) && m.Varies[v]&lockstep != 0 &&
				widen.Type(v.Type()) && v.Type() != ir.I1 && !slices.Contains(reused, v) {
				reused = append(reused, v)
			}
		}
	}
	return reused
}

// isPure reports whether an instruction gives the same bits, and does nothing else,
// apart from its users.
func isPure(instr *ir.Instr) bool {
	return instr.Op != ir.OpLoad && scop.WriteOperand(instr) < 0 && !setsErrno(instr) && instr.Flags&ir.Contract == 0
}

func setsErrno(instr *ir.Instr) bool {
	_, errors, _ := scop.Libm(instr)
	return errors != 0
}

func newOperand(g *group, m *member, v ir.Value) *operand {
	code, slot, size := m.Clone(), &scop.Array{}, g.scop.Func.Module.Layout.SizeOf(v.Type())
	code.Name, code.Blocks = code.Name+"_pack", nil
	code.Accesses = slices.DeleteFunc(code.Accesses, (*scop.Access).IsWrite)
	code.AddWrite(plan.Added, scop.Place{Array: slot}, v, size)
	prune(g.scop, code, false)
	largest := slices.MaxFunc(code.Accesses[:len(code.Accesses)-1], func(a, b *scop.Access) int {
		return plan.In(a.Place().Offset).Count() - plan.In(b.Place().Offset).Count()
	})
	*slot = plan.Element(largest.Place().Array, "packed", v.Type(), size)
	// The layout will suit the reader.
	g.model.AssumeLayout(slot, m.Varies[v]&m.Free, m.Varies[v]&m.Free)
	return &operand{fill: g.model.Profile(code), slot: slot}
}

// prune takes out of a clone what none of its writes needs. A call that may set
// errno counts as a write if the code is to keep such calls.
func prune(model *scop.Scop, code *plan.Stmt, keepsCalls bool) {
	writes := keep(code.Accesses, (*scop.Access).IsWrite)
	for _, instr := range code.Instrs {
		if keepsCalls && setsErrno(instr) {
			writes = append(writes, &scop.Access{Instr: instr})
		}
	}
	needed := model.Needs(code.Stmt, writes)
	code.Instrs = keep(code.Instrs, func(instr *ir.Instr) bool { return needed[instr] })
	code.Accesses = keep(code.Accesses, func(a *scop.Access) bool { return a.IsAmong(writes, needed) })
}

// cost prices filling the buffer for every cache tile like g.
func (o *operand) cost(g *group, t registerTile) cost.Cost {
	reused, lanes := t.jam[o.member], 0
	if o.perBlock {
		reused = t.vector[o.member]
	} else if o.fill.IsContiguous(t.vector[o.member]) {
		lanes = t.shape.Lanes
	}
	return g.model.Packing(&g.members[o.member].Work, o.fill, reused, lanes)
}

// pack lays out the buffers of a register tile. It returns those that are filled for each
// cache tile and for each block of the jammed loop, and a function that makes a subtree
// read them.
func pack(b *builder, g *group, t registerTile, jamLoop *plan.Loop) (perTile, perBlock staging, packed func(plan.Node) plan.Node) {
	buffers := make([]*plan.Buffer, len(t.operands))
	redirect := func(n plan.Node) plan.Node {
		for _, site := range plan.Sites(n) {
			for i, o := range t.operands {
				buffers[i].Redirect(site.Leaf, func(a *scop.Access) bool { return a.Place().Array == o.slot })
			}
		}
		return n
	}
	for i, o := range t.operands {
		buffers[i] = plan.NewBuffer(plan.Packed, *o.slot, o.layout(g, t, jamLoop))
	}
	for i, o := range t.operands {
		b.note(remark.Packing, "packed %s", o.slot.Label)
		stage := &perTile
		if o.perBlock {
			stage = &perBlock
		}
		stage.add(buffers[i], redirect(o.loops(b, g, t, buffers[i])), nil)
	}
	return perTile, perBlock, redirect
}

func (o *operand) layout(g *group, t registerTile, jamLoop *plan.Loop) plan.Layout {
	step := plan.Folded(plan.Position(t.serial[o.member]), g.tileOf(t.serial))
	if o.perBlock {
		return plan.Layout{jamLoop.Lockstep.Index(), step}
	}
	// One panel after another, each as wide as the register tile.
	width, panel, column := g.tileOf(t.vector), int64(t.shape.Width()), plan.Position(t.vector[o.member])
	panels := sym.FloorDiv(column, panel).Sub(sym.FloorDiv(column, width).Scale(width / panel))
	return plan.Layout{plan.Folded(column, panel), step, {Value: panels, Size: width / panel}}
}

// loops walks an operand in the order in which it lies in memory.
func (o *operand) loops(b *builder, g *group, t registerTile, buffer *plan.Buffer) plan.Node {
	own, vector := g.subgroup(g.members[o.member:o.member+1]), t.vector[o.member]
	steps := b.loop(own, dim{t.serial[o.member]}, 0, nil)
	fill := func(reused int) plan.Node {
		return b.leaf(&own.members[0], o.fill.Stmt, &plan.Copy{Buffer: buffer, Dropped: plan.Only(reused)})
	}
	if o.perBlock {
		return steps.Around(fill(vector))
	}
	columns := b.lockstep(own, dim{vector}, t.shape.Vectors, t.shape.Lanes, nil)
	columns.Lockstep.Aligned = true
	if o.fill.IsContiguous(vector) {
		return steps.Around(columns.Around(fill(t.jam[o.member])))
	}
	return columns.Around(steps.Around(fill(t.jam[o.member])))
}
