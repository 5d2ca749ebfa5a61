package codegen

import (
	"maps"
	"slices"

	"polgo/astgen"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/schedule/plan"
	"polgo/scop"
)

// A turn is one lane of a vector, while it runs a part of its statement alone.
type turn struct {
	vector *instance
	lane   ir.Value
}

// defers reports whether an instruction waits for the turns of the lanes.
func (s *instance) defers(instr *ir.Instr) bool { return s.lanes > 1 && s.Code.Serial.Has(instr) }

func (s *instance) defersAccess(a *scop.Access) bool { return s.lanes > 1 && s.Code.Serial.Does(a) }

// takeTurns runs the serial part for each lane that is on. Each takes the statement's
// branches again.
func (s *instance) takeTurns() {
	part, code := s.Code.Serial, *s.Code.Stmt
	if s.lanes == 1 || part == nil || len(part.Accesses) == 0 {
		return
	}
	code.Instrs = slices.DeleteFunc(slices.Clone(code.Instrs), func(instr *ir.Instr) bool { return !part.Has(instr) && !instr.Op.IsTerminator() })
	code.Accesses = slices.DeleteFunc(slices.Clone(code.Accesses), func(a *scop.Access) bool { return !part.Does(a) })
	leaf, call := *s.Leaf, *s.Call
	leaf.Code, call.Leaf = &plan.Stmt{Stmt: &code, Modes: s.Code.Modes}, &leaf
	s.predicate = nil
	on := s.active(sym.Cond{}, nil)
	turns := func() {
		s.eachLane(on, func(lane int) { s.alone(&call, sym.Int(int64(lane)), constant(int64(lane))).emit() })
	}
	s.partly(s.anyUpdates(on), func() { s.inOrder(func() { s.partly(s.wouldChange(on), turns) }) })
}

// anyUpdates returns whether one of some lanes takes a branch to the serial part's work. LLVM
// would do that work for each lane, and then select.
func (s *instance) anyUpdates(on ir.Value) ir.Value {
	blocks := s.Code.Serial.Updaters(s.Code)
	if blocks == nil || slices.ContainsFunc(blocks, func(block *ir.Block) bool { return s.entered[block] == nil }) {
		return ir.Bool(true)
	}
	lanes := s.entered[blocks[0]]
	for _, block := range blocks[1:] {
		lanes = s.b.Or(lanes, s.entered[block])
	}
	return anyOf(s.b, s.both(on, lanes))
}

// wouldChange returns false if a part that settles leaves its scalars as they are in each of
// some lanes. Every lane then starts from those same values, so none needs its turn.
func (s *instance) wouldChange(on ir.Value) ir.Value {
	part := s.Code.Serial
	if !part.Settles(s.Code) || slices.ContainsFunc(s.Code.Accesses, func(a *scop.Access) bool {
		return part.Does(a) && (!s.inRegisters(a.Place().Array) || s.varies(s.inBlock(a.Place().Offset)))
	}) {
		return ir.Bool(true)
	}
	values, recomputed := maps.Clone(s.values), maps.Clone(s.recomputed)
	defer func() { s.values, s.recomputed = values, recomputed }()
	known := map[*ir.Instr]ir.Value{}
	held := func(a *scop.Access) ir.Value {
		slot := s.register(a.Place(), a.Place().Array.Elem)
		if known[slot] == nil { // one that has no value yet must get the one that is compared
			value := s.b.Freeze(s.reload(slot))
			if known[slot] = s.spread(value); slices.ContainsFunc(s.Code.Accesses, func(w *scop.Access) bool { return w.IsWrite() && w.Place().Array == a.Place().Array }) {
				s.b.Store(value, slot, slot.Align)
			}
		}
		return known[slot]
	}
	bits := func(v ir.Value) ir.Value {
		return s.b.Cast(ir.OpBitCast, v, ir.VectorOf(s.lanes, ir.IntType(v.Type().Elem.Bits)))
	}
	for _, a := range s.Code.Accesses {
		if part.Does(a) && !a.IsWrite() {
			s.values[a.Value] = held(a)
		}
	}
	for _, instr := range s.Code.Instrs {
		if part.Has(instr) {
			s.values[instr] = s.compute(instr)
		}
	}
	var changed ir.Value = ir.Zero(ir.VectorOf(s.lanes, ir.I1))
	for _, a := range s.Code.Accesses {
		if part.Does(a) && a.IsWrite() {
			changed = s.b.Or(changed, s.b.ICmp(ir.NE, bits(s.b.Freeze(s.spread(s.operand(a.Incoming[0].Value)))), bits(held(a))))
		}
	}
	return anyOf(s.b, s.both(on, changed))
}

// keepInTurn stops LLVM from doing an operation for lanes that do not reach it, and selecting
// afterwards. A sum takes no harm from what those lanes hold, but a comparison objects to a NaN.
func (s *instance) keepInTurn(instr *ir.Instr) {
	isSum := carriers(instr) > 0 && instr.Op != ir.OpFMul && instr.Op != ir.OpFDiv
	if s.turn != nil && s.Code.Divergence == nil && (s.isInside(instr.Block) || len(s.in.masks) > 0) && mayRaise(instr) && !isSum {
		s.b.Intrinsic("llvm.sideeffect", ir.Void, nil)
	}
}

// alone returns an instance for the turn of one lane, whose number is given in both forms.
func (s *instance) alone(call *astgen.Call, lane sym.Poly, number ir.Value) *instance {
	own := maps.Clone(s.copy)
	own[s.in.vector().Lane.String()] = lane
	return &instance{generator: s.generator, Call: call, in: s.in, copy: own, lanes: 1, loads: map[loadKey]ir.Value{}, turn: &turn{s, number}}
}

// pick returns the turn's lane of a value, which may be the same in all.
func (t *turn) pick(v ir.Value) ir.Value {
	if !isVector(v) {
		return v
	}
	return t.vector.b.Insert(ir.NewInstr(ir.OpExtractElement, v.Type().Elem, v, t.lane))
}

// into returns a vector with v in the turn's lane.
func (t *turn) into(vector, v ir.Value) ir.Value {
	return t.vector.b.Insert(ir.NewInstr(ir.OpInsertElement, vector.Type(), vector, v, t.lane))
}

// valueOf returns the lane of a value that the vector has computed, or nil. The turn may be nil.
func (t *turn) valueOf(v ir.Value) ir.Value {
	if !t.has(v) {
		return nil
	}
	return t.pick(t.vector.values[v])
}

func (t *turn) has(v ir.Value) bool { return t != nil && t.vector.values[v] != nil }

// writeLane writes a scalar of which each lane has its own, and reports whether it is one.
func (t *turn) writeLane(s *instance, access *scop.Access, value ir.Value) bool {
	if t == nil || !t.vector.varies(s.inBlock(access.Place().Offset)) {
		return false
	}
	slot := t.vector.register(access.Place(), value.Type())
	s.partly(s.holds(s.only(access)), func() { s.b.Store(t.into(s.reload(slot), value), slot, slot.Align) })
	return true
}
