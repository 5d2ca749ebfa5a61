package codegen

import (
	"fmt"
	"maps"
	"slices"

	"polgo/internal/sym"
	"polgo/ir"
	"polgo/schedule/plan"
	"polgo/scop"
)

// A loadKey identifies the value of a load, until its array is written.
type loadKey struct {
	array   *scop.Array
	address string
	t       *ir.Type
}

// forget drops the loaded values that a write may outdate.
func (s *instance) forget(write availableVector) {
	keeps := s.Copy == nil && s.Code.KeepsLoads(write.array)
	for key, value := range s.loads {
		if key.array != write.array {
			continue
		}
		if delete(s.loads, key); keeps {
			s.forOthers[key] = value
		}
	}
	s.in.forwarding.overwrite(write)
}

// located returns a part of an address for one lane of this copy.
func (s *instance) located(p sym.Poly, lane int) sym.Poly {
	return s.inBlock(p).Subst(s.copy.bind).Subst(sym.Bind(laneOf(s.lanes), sym.Int(int64(lane))))
}

// address returns where one lane accesses a place.
func (s *instance) address(place *scop.Place, lane int) ir.Value {
	s.data = func(v *sym.Atom) ir.Value {
		value := s.lane(s.operand(s.scop.Values.DataValue(v)), lane)
		return s.b.IntCast(value, ir.I64, true)
	}
	number, entry := place.Picks()
	array, offset := place.Array, s.located(place.Offset, lane)
	if !array.Space.InProgram() {
		return s.offset(s.buffer(array), 1, fmt.Sprint("buffer ", slices.Index(s.arrays, array)), offset)
	}
	number = s.located(number, lane)
	key := array.Name + "[" + number.String() + "]"
	base, depth := s.invariant(array.Bases[0].Base), 0
	if array.Space.Rotates() {
		depth = s.levelOf(number.EachVar)
		base = s.at(depth, key, func(b *ir.Builder) ir.Value { return s.pickBase(b, array, number) })
	} else {
		offset = offset.Add(array.Bases[0].Offset)
	}
	if array.Space.HasRowTable() {
		row := s.b.Load(s.Module.PointerTo(ir.I8), s.offset(base, depth, key, s.located(entry, lane)), 1)
		return s.b.Offset(s.annotate(row, nil), s.value(offset))
	}
	return s.offset(base, depth, key, offset)
}

// pickBase returns the start of one of the buffers that a loop swaps.
func (s *instance) pickBase(b *ir.Builder, array *scop.Array, number sym.Poly) (picked ir.Value) {
	for n, base := range array.Bases {
		start := b.Offset(s.invariant(base.Base), s.value(base.Offset))
		if picked == nil {
			picked = start
		}
		picked = b.Select(s.holds(sym.EQ(number, sym.Int(int64(n)))), start, picked)
	}
	return picked
}

// classify returns how the lanes of an access lie, and their stride if that is constant.
func (s *instance) classify(place *scop.Place, t *ir.Type) (plan.Pattern, int64) {
	if s.lanes == 1 {
		return plan.Uniform, 0
	}
	offset := s.inBlock(place.Offset)
	byData := slices.ContainsFunc(place.Data(), func(v *sym.Atom) bool { return isVector(s.operand(s.scop.Values.DataValue(v))) })
	irregular := byData || s.varies(s.inBlock(place.Row))
	if !irregular && !s.varies(offset) {
		return plan.Uniform, 0
	}
	return plan.Classify(offset.Subst(s.copy.bind), laneOf(s.lanes), irregular, s.Module.Layout.SizeOf(t))
}

func (s *instance) patternOf(place *scop.Place, t *ir.Type) plan.Pattern {
	pattern, _ := s.classify(place, t)
	return pattern
}

// alignment returns what an access, or a vector of them, can count on.
func (s *instance) alignment(access *scop.Access, t *ir.Type) int {
	array, natural := access.Place().Array, s.Module.Layout.AlignOf(t)
	if !array.Space.InProgram() {
		return natural
	}
	if access.Instr != nil && access.Instr.Align > 0 {
		natural = min(natural, access.Instr.Align)
	}
	return min(natural, max(s.align[array], 1))
}

// register returns the slot that an access to a scalar goes to.
func (s *instance) register(place *scop.Place, t *ir.Type) *ir.Instr {
	if s.varies(s.inBlock(place.Offset)) {
		t = ir.VectorOf(s.lanes, t)
	}
	return s.slot(place.Array, s.located(place.Offset, 0).ConstTerm(), t)
}

// inMemory returns the type that holds t in a buffer. Vectors of booleans are
// packed, and so do not lie as their lanes would.
func inMemory(t *ir.Type, array *scop.Array) *ir.Type {
	if t == ir.I1 && !array.Space.InProgram() {
		return ir.I8
	}
	return t
}

// like returns t, or a vector of it if v is one.
func (s *instance) like(v ir.Value, t *ir.Type) *ir.Type {
	if isVector(v) {
		return ir.VectorOf(s.lanes, t)
	}
	return t
}

func (s *instance) read(access *scop.Access) ir.Value {
	place, t := access.Place(), access.Moved().Type()
	if s.Code.Modes[access.ID].Speculative {
		defer func(predicate ir.Value) { s.predicate = predicate }(s.predicate)
		s.predicate = nil
	}
	switch {
	case s.carrier.carries(access):
		return s.carrier.taken
	case place.Array.IsInput():
		return s.invariant(place.Array.Initial)
	case s.isOfAllLanes(place):
		return s.joinLanes(place.Array, t)
	case s.inRegisters(place.Array):
		slot := s.register(place, t)
		value := s.reload(slot)
		if s.Copy != nil && s.Copy.Out && s.Copy.Buffer.Role == plan.Accumulator && len(s.in.masks) == 0 {
			// Or LLVM would join its life with that in the next masked block, and spill both or neither.
			s.b.Store(ir.Poison(slot.ElemType), slot, slot.Align)
		}
		return value
	}
	here := func(p sym.Poly) string { return p.Subst(s.copy.bind).String() }
	key := loadKey{place.Array, here(s.inBlock(place.Row)) + "," + here(s.inBlock(place.Offset)), t}
	if len(s.in.masks) > 0 && s.patternOf(place, t) != plan.Uniform {
		key.address += " for " + here(s.in.vector().Lane.Poly()) // each vector has its own mask
	}
	if known := s.loads[key]; known != nil {
		return known
	}
	value := s.load(access, inMemory(t, place.Array))
	if value = s.b.Cast(ir.OpTrunc, value, s.like(value, t)); s.predicate == nil && place.Data() == nil {
		s.loads[key] = value
	}
	return value
}

func (s *instance) load(access *scop.Access, t *ir.Type) ir.Value {
	place, align := access.Place(), s.alignment(access, t)
	one := func(lane int, on ir.Value) ir.Value {
		if on == nil {
			return s.annotate(s.b.Load(t, s.address(place, lane), align), place.Array)
		}
		// Even finding a row reads memory.
		if place.Array.Space.HasRowTable() {
			return s.valueWhen(on, ir.Zero(t), func() ir.Value { return s.b.Load(t, s.address(place, lane), align) })
		}
		return s.b.Load(t, s.orSink(on, s.address(place, lane)), min(align, 8))
	}
	s.prefetchStrided(place, t)
	s.prefetchOperand(place, t)
	pattern := s.patternOf(place, t)
	if s.lanes == 1 && s.inBlock(place.Offset).Add(s.inBlock(place.Row)).Has(s.in.isLane) {
		return s.keptScalar(one(0, nil))
	}
	if pattern == plan.Uniform && s.predicate == nil {
		return s.loadedOnce(place, func() ir.Value { return one(0, nil) })
	}
	on := s.active(sym.Cond{}, nil)
	if buffer, added := s.tree.Plan.Buffers[place.Array]; added && buffer.Role == plan.Packed && pattern == plan.Ascending {
		on = nil // it has whole panels
	}
	if pattern == plan.Scattered {
		if value := s.assembled(access, t, on); value != nil {
			return value
		}
	}
	switch pattern {
	case plan.Uniform:
		return one(0, anyOf(s.b, on))
	case plan.Strided, plan.Scattered:
		if on != nil && s.asField(access, on) {
			return s.field(access, t, on, nil).placeholder
		}
		if on != nil {
			return gathered(s.b, t, s.lanes, func(lane int) ir.Value { return one(lane, s.b.Extract(on, lane)) })
		}
		if record, ok := s.recordOf(access, t); ok {
			return s.loadField(access, t, record)
		}
		return s.gather(access, t, func(lane int) ir.Value { return s.keptScalar(one(lane, nil)) })
	case plan.Descending:
		backwards := s.loadVector(access, t, s.lanes-1, s.reversed(on))
		value := s.reversed(backwards)
		if on != nil {
			s.quiet[value] = s.idle()
		}
		return value
	}
	return s.loadVector(access, t, 0, on)
}

// keptScalar hides a load from LLVM's SLP vectorizer, which would join those of
// several rows into a gather instruction. That is three times slower on many
// processors.
func (g *generator) keptScalar(load ir.Value) ir.Value {
	if t := load.Type(); t == ir.Float || t == ir.Double {
		return g.fence(load)
	}
	return load
}

// loadVector loads the lanes that are on, from the address of the lowest one.
func (s *instance) loadVector(access *scop.Access, t *ir.Type, lowest int, on ir.Value) ir.Value {
	place, vector, align := access.Place(), ir.VectorOf(s.lanes, t), s.alignment(access, t)
	if on == nil {
		return s.annotate(s.b.Load(vector, s.address(place, lowest), align), place.Array)
	}
	load := func() ir.Value {
		return s.annotate(s.b.MaskedLoad(vector, s.address(place, lowest), align, on, filling(vector)), place.Array)
	}
	if place.Array.Space.HasRowTable() {
		return s.filled(s.valueWhen(anyOf(s.b, on), filling(vector), load))
	}
	return s.filled(load())
}

func (s *instance) write(access *scop.Access, value ir.Value) {
	switch {
	case s.carrier.carries(access):
		s.carrier.given = value
	case s.isOfAllLanes(access.Place()):
		s.setLanes(access.Place().Array, value)
	case s.inRegisters(access.Place().Array):
		s.writeRegister(access, value)
	case s.Code.Modes[access.ID].IfChanged:
		s.writeChanges(access, value)
	case s.Code.Modes[access.ID].Blends && s.predicate != nil && s.patternOf(access.Place(), value.Type().Scalar()).IsContiguous():
		on := s.predicate
		s.predicate = nil
		s.writeMemory(access, s.b.Select(on, s.spread(value), s.read(access)))
		s.predicate = on
	default:
		s.writeMemory(access, value)
	}
}

// writeChanges stores the lanes whose bits differ from those in memory. The others
// may be read-only, or read by another thread of the program.
func (s *instance) writeChanges(access *scop.Access, value ir.Value) {
	t := value.Type().Scalar()
	bits := func(v ir.Value) ir.Value {
		if s.lanes > 1 {
			v = s.spread(v)
		}
		return s.b.Cast(ir.OpBitCast, v, s.like(v, ir.IntType(t.Bits)))
	}
	changed := s.b.Freeze(s.b.ICmp(ir.NE, bits(value), bits(s.load(access, t))))
	if s.lanes == 1 {
		s.partly(changed, func() { s.writeMemory(access, value) })
		return
	}
	some := func() {
		s.predicate = changed
		s.writeMemory(access, value)
		s.predicate = nil
	}
	if s.Source.When == nil || len(s.in.masks) > 0 {
		some()
		return
	}
	// Under a predicate all lanes change or none, as a rule.
	s.either(anyOf(s.b, s.b.Not(changed)), some, func() { s.writeMemory(access, value) })
}

func (s *instance) writeMemory(access *scop.Access, value ir.Value) {
	place := access.Place()
	t := inMemory(value.Type().Scalar(), place.Array)
	value = s.b.Cast(ir.OpZExt, value, s.like(value, t))
	written := availableVector{array: place.Array, elements: s.elementsOf(access, t, 0)}
	if isVector(value) && s.predicate == nil && s.only(access).IsTrue() {
		written.value = value
	}
	s.forget(written)
	s.prefetchStrided(place, t)
	align := s.alignment(access, t)
	store := func(v ir.Value, lane int) { s.annotate(s.b.Store(v, s.address(place, lane), align), place.Array) }
	if s.lanes == 1 {
		s.partly(s.holds(s.only(access)), func() { store(value, 0) })
		return
	}
	on, pattern, lowest := s.active(s.only(access), nil), s.patternOf(place, t), 0
	switch pattern {
	case plan.Uniform, plan.Strided, plan.Scattered:
		switch record, isSmall := s.recordOf(access, t); {
		case pattern != plan.Uniform && s.asField(access, on):
			s.field(access, t, on, s.spread(value))
		case isSmall && on == nil:
			s.storeField(access, s.spread(value), record)
		default:
			s.eachLane(on, func(lane int) { store(s.lane(value, lane), lane) })
		}
		return
	case plan.Descending:
		value, on, lowest = s.reversed(s.spread(value)), s.reversed(on), s.lanes-1
	}
	if on != nil && s.tree.Plan.Buffers[place.Array].Interleaved > 1 { // all its lanes are the block's own
		value, on = s.b.Select(on, s.spread(value), s.loadVector(access, t, lowest, nil)), nil
	}
	if value = s.spread(value); on == nil {
		store(value, lowest)
		return
	}
	// Masked stores are slow on many processors, even with no lane on.
	masked := func() {
		s.partly(anyOf(s.b, on), func() { s.annotate(s.b.MaskedStore(value, s.address(place, lowest), align, on), place.Array) })
	}
	if s.predicate == nil || len(s.in.masks) > 0 || !s.Code.TestsWholeMasks(s.opts.Machine, s.lanes) {
		masked()
		return
	}
	before := maps.Clone(s.recomputed)
	s.either(anyOf(s.b, s.b.Not(on)), masked, func() { store(value, lowest) })
	s.recomputed = before
}

func (s *instance) writeRegister(access *scop.Access, value ir.Value) {
	if s.turn.writeLane(s, access, value) {
		return
	}
	place := access.Place()
	slot := s.register(place, value.Type().Scalar())
	switch {
	case s.lanes == 1:
		s.partly(s.holds(s.only(access)), func() { s.b.Store(value, slot, slot.Align) })
	case slot.ElemType.IsVector():
		// Only a join of partial results reads the lanes that do not exist.
		joined := s.tree.Plan.Buffers[place.Array].Across != nil
		on := s.active(s.only(access), func(lane *sym.Atom) bool { return !joined && place.Offset.Has(lane.Is) })
		if exist := s.active(sym.Cond{}, nil); exist != nil && value.Type().Scalar().IsFloat() && s.maySignal(value) {
			value = s.quieted(value, exist)
		}
		if value = s.spread(value); on != nil {
			value = s.b.Select(on, value, s.reload(slot))
		}
		s.b.Store(value, slot, slot.Align)
	default:
		s.eachLane(s.active(s.only(access), nil), func(lane int) { s.b.Store(s.lane(value, lane), slot, slot.Align) })
	}
}

// eachLane emits code for each lane that is on, in order.
func (s *instance) eachLane(on ir.Value, emit func(lane int)) {
	if on == nil {
		for lane := range s.lanes {
			emit(lane)
		}
		return
	}
	s.partly(anyOf(s.b, on), func() {
		for lane := range s.lanes {
			s.partly(s.b.Extract(on, lane), func() { emit(lane) })
		}
	})
}

// partly is like when, and forgets afterwards what the code recomputed.
func (s *instance) partly(holds ir.Value, emit func()) {
	before := maps.Clone(s.recomputed)
	s.when(holds, emit)
	s.recomputed = before
}
