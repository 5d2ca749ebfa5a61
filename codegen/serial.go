package codegen

import (
	"maps"
	"slices"

	"polgo/internal/sym"
	"polgo/ir"
	"polgo/schedule/plan"
	"polgo/scop"
)

// A turn is one lane of a vector, while it runs the serial part of its statement.
type turn struct {
	vector *instance
	lane   int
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
	s.eachLane(s.active(sym.Cond{}, nil), func(lane int) {
		own := maps.Clone(s.copy)
		own[s.in.vector().Lane.String()] = sym.Int(int64(lane))
		(&instance{generator: s.generator, Call: &call, in: s.in, copy: own, lanes: 1, loads: map[loadKey]ir.Value{}, turn: &turn{s, lane}}).emit()
	})
}

// valueOf returns the lane of a value that the vector has computed, or nil. The turn may be nil.
func (t *turn) valueOf(v ir.Value) ir.Value {
	if !t.has(v) {
		return nil
	}
	return t.vector.lane(t.vector.values[v], t.lane)
}

func (t *turn) has(v ir.Value) bool { return t != nil && t.vector.values[v] != nil }

// writeLane writes a scalar of which each lane has its own, and reports whether it is one.
func (t *turn) writeLane(s *instance, access *scop.Access, value ir.Value) bool {
	if t == nil || !t.vector.varies(s.inBlock(access.Place().Offset)) {
		return false
	}
	slot := t.vector.register(access.Place(), value.Type())
	s.partly(s.holds(s.only(access)), func() { s.b.Store(s.b.InsertLane(s.reload(slot), value, t.lane), slot, slot.Align) })
	return true
}
