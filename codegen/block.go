package codegen

import (
	"maps"
	"slices"

	"polgo/astgen"
	"polgo/internal/marker"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/schedule/plan"
	"polgo/scop"
	"polgo/scop/widen"
)

// An instance is one copy of a statement: for one iteration, or for a vector of
// them. There, a value that is the same in all lanes stays a scalar.
type instance struct {
	*generator
	*astgen.Call
	in    context
	copy  unrolledCopy
	lanes int

	values map[ir.Value]ir.Value
	// recomputed holds what was copied on demand, in the current block.
	recomputed map[ir.Value]ir.Value
	// loads is shared with the other copies in the same straight line of code.
	loads map[loadKey]ir.Value
	// forOthers holds those that this copy's writes may have outdated, but only for itself.
	forOthers map[loadKey]ir.Value
	// predicate, if set, is the lanes that data send through the current basic block.
	predicate ir.Value
	// entered gives those lanes for the blocks so far.
	entered map[*ir.Block]ir.Value
	// factorsOf holds the copies of the operands of products that may fuse.
	factorsOf map[ir.Value][]ir.Value
	// turn is set while one lane of a vector runs the serial part.
	turn *turn
	// carrier is set in a loop that hands an element from step to step.
	carrier *carrier
}

// inBlock translates from the statement's terms to induction variables and lane variables.
func (s *instance) inBlock(p sym.Poly) sym.Poly { return p.Subst(s.Binding()).Subst(s.in.bind) }

// varies reports whether p, in the terms of inBlock, depends on the vector loop.
func (s *instance) varies(p sym.Poly) bool {
	return s.lanes > 1 && (p.Has(s.in.vector().Lane.Is) || p.Has(plan.Field.Is))
}

func (s *instance) emit() {
	if s.visitSaved != nil {
		s.visitSaved(s, s.Code.Accesses[0])
		return
	}
	s.awaitTurn()
	s.forOthers = map[loadKey]ir.Value{}
	defer maps.Copy(s.loads, s.forOthers)
	s.values, s.recomputed, s.entered = map[ir.Value]ir.Value{}, map[ir.Value]ir.Value{}, map[*ir.Block]ir.Value{}
	for _, access := range s.Code.Accesses {
		if access.Instr == nil && !access.IsWrite() && !s.defersAccess(access) {
			s.values[access.Value] = s.read(access)
			s.prefetchBlock(access.Place())
		}
	}
	switch {
	case len(s.Code.Blocks) == 0:
		for _, instr := range s.Code.Instrs {
			s.do(instr)
		}
		s.writeScalars(nil)
	case s.lanes == 1:
		s.copyRegion()
	case s.Code.Divergence != nil && s.Code.Divergence.Uniform:
		s.runLoadedLoop()
	default:
		s.flattenRegion()
	}
	s.takeTurns()
}

// writeScalars does the implicit writes, for a statement that is left from a block.
func (s *instance) writeScalars(from *ir.Block) {
	for _, access := range s.Code.Accesses {
		if at := slices.IndexFunc(access.Incoming, func(in scop.Incoming) bool { return in.From == nil || in.From == from }); at >= 0 && !s.defersAccess(access) {
			s.write(access, s.operand(access.Incoming[at].Value))
		}
	}
}

// do copies an instruction of the statement.
func (s *instance) do(instr *ir.Instr) {
	if location := instr.Meta("dbg"); location != nil {
		defer func(outer *ir.Metadata) { s.b.Loc = outer }(s.b.Loc)
		s.b.Loc = location
	}
	switch {
	case s.defers(instr):
	case instr.Op == ir.OpLoad:
		s.values[instr] = s.read(s.Code.AccessOf(instr, false))
	case instr.Op == ir.OpStore:
		s.write(s.Code.AccessOf(instr, true), s.operand(instr.Args[0]))
	case marker.Is(instr):
		s.doMarker(instr)
	case scop.WriteOperand(instr) >= 0:
		s.blockOperation(instr)
	case s.lanes > 1 && widen.IsComplexProduct(instr): // each part calls it
	case s.lanes > 1 && widen.ComplexProductOf(instr) != nil:
		s.values[instr] = s.complexPart(instr)
	default:
		s.values[instr] = s.rounded(instr, s.compute(instr))
	}
}

// operand returns the copy of a value, which it recomputes if need be.
func (s *instance) operand(v ir.Value) ir.Value {
	if known := s.values[v]; known != nil {
		return known
	}
	v = s.scop.Region.Resolve(v)
	instr, isInstr := v.(*ir.Instr)
	switch {
	case s.values[v] != nil:
		return s.values[v]
	case s.turn.has(v):
		return s.turn.valueOf(v)
	case !isInstr || instr.Block != nil && !s.scop.Region.Contains(instr.Block):
		return v
	case s.scop.Values.HoistOf(instr) != nil:
		return s.invariant(v)
	case s.recomputed[v] != nil:
	case instr.Op == ir.OpPhi:
		s.recomputed[v] = s.closedForm(instr)
	case instr.Op == ir.OpLoad:
		panic("codegen: " + s.Code.Name + " has no value for " + ir.Ref(v))
	default:
		s.recomputed[v] = s.compute(instr)
	}
	return s.recomputed[v]
}

func (s *instance) closedForm(phi *ir.Instr) ir.Value {
	form, ok := s.Code.Closed[phi]
	if !ok {
		panic("codegen: " + s.Code.Name + " has no closed form for " + ir.Ref(phi))
	}
	p := s.inBlock(form.Poly)
	switch here := p.Subst(s.copy.bind); {
	case form.Base != nil:
		return s.b.PointerCast(s.b.Offset(s.invariant(form.Base), s.value(here)), phi.Type())
	case s.varies(p):
		return s.integerLanes(here, phi.Type(), s.lanes)
	default:
		return s.b.IntCast(s.value(here), phi.Type(), true)
	}
}

// compute copies an instruction that accesses no array.
func (s *instance) compute(instr *ir.Instr) ir.Value {
	clone := instr.CloneBare(s.operand)
	clone.Flags = flagsOf(instr, s.Code.Stmt)
	s.hideConstants(instr, clone)
	s.convertLast(clone)
	if instr.Speculated {
		return s.onDemand(instr, clone)
	}
	s.keepInTurn(instr)
	if s.lanes == 1 && s.isInside(instr.Block) {
		s.keepUnderBranch(instr, clone)
	}
	return s.insert(instr, clone)
}

// insert emits the clone of instr in the form that its operands call for.
func (s *instance) insert(instr, clone *ir.Instr) ir.Value {
	if pinned := s.pinnedExtremum(instr, clone); pinned != nil {
		return pinned
	}
	s.noteFactors(instr, clone)
	if fused := s.rejoined(instr, clone); fused != nil {
		return fused
	}
	if s.in.sieving && s.toleratesNaN(instr) {
		return s.clampedRelation(clone)
	}
	if _, _, libm := scop.Libm(instr); libm {
		clone.SetMeta("noalias", s.all) // errno is none of the arrays
	}
	if s.Code.Reciprocals[instr] && s.lanes > 2 && isVector(clone.Args[0]) && !isVector(clone.Args[1]) {
		return s.byReciprocal(instr, clone)
	}
	if s.lanes > 1 && (slices.ContainsFunc(clone.Args, isVector) || s.predicate != nil && hasSideEffect(instr)) {
		return s.widened(instr, clone)
	}
	return s.b.Insert(clone)
}

func isVector(v ir.Value) bool { return v.Type().IsVector() }

// blockOperation copies a memset, memcpy or memmove.
func (s *instance) blockOperation(instr *ir.Instr) {
	clone := instr.Clone()
	for i, arg := range instr.Args {
		if scop.IsAddress(instr, i) {
			address := s.address(s.Code.AccessOf(instr, i == scop.WriteOperand(instr)).Place(), 0)
			clone.SetArg(i, s.b.PointerCast(address, arg.Type()))
		} else {
			clone.SetArg(i, s.operand(arg))
		}
	}
	write := s.Code.AccessOf(instr, true)
	s.forget(availableVector{array: write.Place().Array})
	s.when(s.holds(s.only(write)), func() {
		if write.Rows != nil && write.Rows.Count.Is(1) {
			s.oneRow(clone, write.Rows.Bytes).SetMeta("llvm.access.group", s.groupsOf(instr))
		} else {
			s.b.Insert(clone.CloneBare(func(v ir.Value) ir.Value { return v })).SetMeta("llvm.access.group", s.groupsOf(instr))
		}
	})
}

// oneRow emits a block operation for one of the rows that it covered. It is a new call,
// since what the old one said of alignment and size no longer holds.
func (s *instance) oneRow(whole *ir.Instr, bytes sym.Poly) *ir.Instr {
	const lengthAt = 2
	args := slices.Clone(whole.CallArgs())
	args[lengthAt] = s.b.IntCast(s.value(bytes), args[lengthAt].Type(), false)
	var overloads []*ir.Type
	for i, arg := range args[:lengthAt+1] {
		if arg.Type().IsPointer() || i == lengthAt {
			overloads = append(overloads, arg.Type())
		}
	}
	return s.b.Intrinsic(whole.Intrinsic(), ir.Void, overloads, args...)
}

// groupsOf returns the access groups for a block operation, if it touches only
// memory of the program.
func (s *instance) groupsOf(instr *ir.Instr) *ir.Metadata {
	if slices.ContainsFunc(s.Code.Accesses, func(a *scop.Access) bool { return a.Instr == instr && !a.Place().Array.Space.InProgram() }) {
		return nil
	}
	return s.inGroups
}

// only returns the condition under which this copy does a write.
func (s *instance) only(write *scop.Access) sym.Cond {
	return s.Only[write].Subst(s.in.bind).Subst(s.copy.bind)
}
