package codegen

import (
	"slices"

	"polgo/internal/alias"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
	"polgo/scop/widen"
)

// spread returns v as a vector.
func (s *instance) spread(v ir.Value) ir.Value {
	if isVector(v) {
		return v
	}
	return s.b.Splat(v, s.lanes)
}

// lane returns one lane of v, which may be the same in all.
func (s *instance) lane(v ir.Value, n int) ir.Value {
	if isVector(v) {
		return s.b.Extract(v, n)
	}
	return v
}

// both intersects masks, of which nil has all lanes.
func (s *instance) both(x, y ir.Value) ir.Value {
	switch {
	case x == nil:
		return y
	case y == nil:
		return x
	}
	return s.b.And(x, y)
}

// active returns the lanes that are on, or nil if all are. It counts in those
// that do not exist if ignored accepts their loop's lane.
func (s *instance) active(also sym.Cond, ignored func(*sym.Atom) bool) ir.Value {
	if on := s.inDomain(also, ignored); !on.IsTrue() {
		return s.both(s.predicate, s.mask(on, s.lanes))
	}
	return s.predicate
}

// inDomain is the part of that which does not depend on data.
func (s *instance) inDomain(also sym.Cond, ignored func(*sym.Atom) bool) sym.Cond {
	conds := []sym.Cond{also}
	for _, m := range s.in.masks {
		// The test around the copies has settled what is the same in all lanes.
		if m.holds.Has(s.in.vector().Lane.Is) && (m.lane == nil || ignored == nil || !ignored(m.lane)) {
			conds = append(conds, m.holds.Subst(s.copy.bind))
		}
	}
	return sym.And(conds...)
}

func hasSideEffect(instr *ir.Instr) bool {
	return !alias.Speculatable(instr) && instr.Op != ir.OpSelect || mayRaise(instr)
}

// widened emits the vector form of instr, with the operands and flags of its clone.
func (s *instance) widened(instr, clone *ir.Instr) ir.Value {
	if !widen.Instr(instr) {
		return s.laneByLane(clone)
	}
	if clone.Op == ir.OpCall {
		return s.widenedCall(instr, clone)
	}
	if s.toleratesNaN(instr) && s.areQuiet(clone.Args) {
		return s.quietRelation(instr, []ir.Value{s.spread(clone.Args[0]), s.spread(clone.Args[1])})
	}
	return s.quietly(instr, slices.Clone(clone.Args), func(args []ir.Value) ir.Value {
		if s.toleratesNaN(instr) {
			return s.quietRelation(instr, args)
		}
		t := ir.VectorOf(int(args[0].Type().Len), clone.Type())
		if slices.Contains([]ir.Op{ir.OpSDiv, ir.OpUDiv, ir.OpSRem, ir.OpURem}, clone.Op) {
			if divisor, isConstant := ir.IntValue(clone.Args[1]); !isConstant || divisor <= 0 {
				if on := s.active(sym.Cond{}, nil); on != nil {
					args[1] = s.b.Select(on, args[1], ir.Int(t, 1))
				}
			}
		}
		if clone.Op == ir.OpFPToUI && t.Elem == ir.I32 && s.opts.Machine.UnorderedZeros && !s.opts.Machine.MaskRegisters {
			// Before AVX-512, the vector form raises an exception from 2^31 on, and the scalar one does not.
			return s.b.Cast(ir.OpTrunc, s.b.Cast(ir.OpFPToSI, args[0], ir.VectorOf(int(t.Len), ir.I64)), t)
		}
		wide := ir.NewInstr(clone.Op, t, args...)
		wide.Flags, wide.Pred, wide.Name = clone.Flags, clone.Pred, clone.Name
		return s.b.Insert(wide)
	})
}

// compare emits a comparison that is quiet in idle lanes.
func (s *instance) compare(pred ir.Pred, x, y ir.Value) ir.Value {
	if !isVector(x) {
		return s.b.FCmp(pred, x, y)
	}
	return s.quietly(ir.NewInstr(ir.OpFCmp, ir.I1, x, y), []ir.Value{x, y}, func(args []ir.Value) ir.Value {
		return s.b.FCmp(pred, args[0], args[1])
	})
}

// laneByLane does what has no vector form for each lane that is on, as where a packed
// operand is the result of a call.
func (s *instance) laneByLane(clone *ir.Instr) ir.Value {
	on := s.active(sym.Cond{}, nil)
	one := func(lane int, needed func() ir.Value) ir.Value {
		emit := func() ir.Value {
			return s.b.Insert(clone.CloneWith(func(v ir.Value) ir.Value { return s.lane(v, lane) }))
		}
		if on == nil {
			return emit()
		}
		return s.valueWhen(needed(), ir.Zero(clone.Type()), emit)
	}
	if !slices.ContainsFunc(clone.Args, isVector) {
		return one(0, func() ir.Value { return anyOf(s.b, on) })
	}
	return gathered(s.b, clone.Type(), s.lanes, func(lane int) ir.Value {
		return one(lane, func() ir.Value { return s.b.Extract(on, lane) })
	})
}

func (s *instance) widenedCall(instr, clone *ir.Instr) ir.Value {
	wide := s.quietly(instr, slices.Clone(clone.CallArgs()), func(args []ir.Value) ir.Value {
		call := s.b.Intrinsic(widen.Intrinsic(instr), args[0].Type(), []*ir.Type{args[0].Type()}, args...)
		call.Flags = clone.Flags
		return call
	})
	if _, errors, _ := scop.Libm(instr); errors == 0 || !alias.Effects(instr).Has(alias.Writes|alias.WritesErrno) {
		return wide
	}
	// The library takes the roots of negative numbers, to set errno and pick the NaN.
	// They show in the result, which spares a comparison that a NaN would object to.
	t, x := wide.Type(), s.spread(clone.CallArgs()[0])
	negative := s.both(s.active(sym.Cond{}, nil), s.b.Freeze(s.b.Not(s.isNumber(s.fence(wide)))))
	return s.valueWhen(anyOf(s.b, negative), wide, func() ir.Value {
		safe := s.fence(s.b.Select(negative, x, ir.Zero(t)))
		return s.b.Select(negative, gathered(s.b, clone.Type(), s.lanes, func(n int) ir.Value {
			call := clone.Clone()
			call.SetArg(1, s.b.Extract(safe, n))
			call.SetMeta("noalias", s.all)
			return s.b.Insert(call)
		}), wide)
	})
}

// complexPart redoes a complex product lane by lane, if any lane needs that. A loop
// keeps the code small.
func (s *instance) complexPart(part *ir.Instr) ir.Value {
	call, t := widen.ComplexProductOf(part), ir.VectorOf(s.lanes, part.Type())
	var args []ir.Value
	for _, arg := range call.CallArgs() {
		args = append(args, s.spread(s.operand(arg)))
	}
	if s.active(sym.Cond{}, nil) != nil {
		args = s.harmless(args, 0)
	}
	var needed ir.Value = ir.Bool(true)
	if s.predicate != nil {
		needed = s.b.Intrinsic("llvm.expect", ir.I1, []*ir.Type{ir.I1}, anyOf(s.b, s.predicate), ir.Bool(false))
	}
	return s.valueWhen(needed, ir.Zero(t), func() ir.Value {
		before := s.b.Block()
		header := s.next("polgo.complex")
		lane, parts := s.b.Phi(ir.I64), s.b.Phi(t)
		product, own := call.Clone(), part.Clone()
		for n, arg := range args {
			product.SetArg(1+n, s.b.Freeze(s.b.Insert(ir.NewInstr(ir.OpExtractElement, arg.Type().Scalar(), arg, lane))))
		}
		own.SetArg(0, s.b.Insert(product))
		more, following := s.b.Insert(ir.NewInstr(ir.OpInsertElement, t, parts, s.b.Insert(own), lane)), s.b.Add(lane, constant(1))
		lane.AddIncoming(constant(0), before)
		lane.AddIncoming(following, header)
		parts.AddIncoming(ir.Zero(t), before)
		parts.AddIncoming(more, header)
		done := s.NewBlock("polgo.complex.done")
		s.b.CondBr(s.b.ICmp(ir.SLT, following, constant(int64(s.lanes))), header, done).SetMeta("llvm.loop", ir.MDSelfDistinct(noUnrollHint()))
		s.b.SetBlock(done)
		return more
	})
}

// reversed returns the lanes of v in the opposite order. It passes nil on.
func (s *instance) reversed(v ir.Value) ir.Value {
	if v == nil {
		return nil
	}
	order := make([]int, s.lanes)
	for n := range order {
		order[n] = s.lanes - 1 - n
	}
	return s.b.Shuffle(v, nil, order)
}
