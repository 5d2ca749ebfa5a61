package graft

import (
	"slices"

	"polgo/internal/alias"
	"polgo/internal/canon"
	"polgo/ir"
)

// A recipe gives, in the host, a value that the trial copy has when the region starts.
type recipe func(*graft) ir.Value

// Has reports whether new code can be given a value from before the region.
func (s *Site) Has(v ir.Value) bool {
	instr, computed := v.(*ir.Instr)
	return !computed || s.recipe(instr) != nil
}

func (s *Site) recipe(instr *ir.Instr) recipe {
	r, known := s.recipes[instr]
	if known {
		return r
	}
	s.recipes[instr] = nil
	ways := []func(*ir.Instr) recipe{s.own, s.bound, s.onStack, s.recomputed}
	switch {
	case slices.Contains(s.prologue, instr):
		ways = []func(*ir.Instr) recipe{s.repeated}
	case s.trial.IsInput(instr) && !instr.AssumesSame(s.instrs[instr.ID]):
		// The copy's stands for others too, and so promises less than the input's.
		ways = []func(*ir.Instr) recipe{s.recomputed, s.bound}
	}
	for _, way := range ways {
		if s.recipes[instr] = way(instr); s.recipes[instr] != nil {
			break
		}
	}
	return s.recipes[instr]
}

// own takes the input's instruction that instr was.
func (s *Site) own(instr *ir.Instr) recipe {
	if !s.trial.IsInput(instr) {
		return nil
	}
	original := s.instrs[instr.ID]
	if !s.precedes(original, s.header()) || slices.ContainsFunc(s.grafts, func(g *graft) bool { return g.lacks(original) }) {
		return nil
	}
	return func(*graft) ir.Value { return original }
}

// bound takes a variable of the input that holds the value.
func (s *Site) bound(instr *ir.Instr) recipe {
	for _, binding := range s.entry.State {
		if binding.Value != ir.Value(instr) {
			continue
		}
		switch binding.Kind {
		case canon.Register:
			return func(g *graft) ir.Value { return g.register(s.instrs[binding.ID]) }
		case canon.Slot:
			return func(g *graft) ir.Value {
				return g.b.Load(instr.Type(), g.address(binding.Place), s.alignment(binding.Place))
			}
		case canon.Field:
			// A pass that has replaced the load has not kept its address up to date.
			if intact := slices.ContainsFunc(s.entry.State, func(b canon.Binding) bool { return b.Value == ir.Value(binding.Load) }); intact {
				if r := s.repeated(binding.Load); r != nil {
					return r
				}
			}
		}
	}
	return nil
}

// onStack finds the memory for a slot of the copy.
func (s *Site) onStack(instr *ir.Instr) recipe {
	if instr.Op != ir.OpAlloca || s.trial.IsInput(instr) {
		return nil
	}
	if home, ok := s.trial.Home(instr); ok {
		return func(g *graft) ir.Value { return g.b.PointerCast(g.address(home), instr.Type()) }
	}
	if len(instr.Args) > 0 {
		return nil
	}
	return func(g *graft) ir.Value {
		slot := g.b.Alloca(instr.ElemType, instr.Align, instr.Name)
		g.slots = append(g.slots, slot)
		return slot
	}
}

// recomputed repeats an instruction that would give the same value again.
func (s *Site) recomputed(instr *ir.Instr) recipe {
	if isPure(instr) || instr.Op == ir.OpLoad && s.stillHolds(instr, s.region.Preheader) {
		return s.repeated(instr)
	}
	return nil
}

func (s *Site) repeated(instr *ir.Instr) recipe {
	if slices.ContainsFunc(instr.Args, func(arg ir.Value) bool { return !s.Has(arg) }) {
		return nil
	}
	return func(g *graft) ir.Value {
		if instr.Op == ir.OpPhi { // of the prologue, whose blocks have one way in
			return g.atEntry(instr.Args[0])
		}
		return g.b.Insert(instr.CloneBare(g.atEntry))
	}
}

// isPure reports whether the operands of an instruction decide its value, and the input has done it.
func isPure(i *ir.Instr) bool {
	return i.Op != ir.OpFreeze && !i.Speculated && !canon.MayFuse(i) && (alias.Speculatable(i) || i.Op.IsBinary())
}

// atEntry returns the host's form of a value from before the region, or nil.
func (g *graft) atEntry(v ir.Value) ir.Value {
	switch v := v.(type) {
	case *ir.Param:
		return g.Params[slices.Index(g.trial.Params, v)]
	case *ir.Instr:
		if r := g.recipe(v); r != nil && g.before[v] == nil {
			g.before[v] = r(g)
		}
		return g.before[v]
	}
	return v
}

// register reads a register of the input. A phi of the header has yet to get its value.
func (g *graft) register(original *ir.Instr) ir.Value {
	if original.Block != g.header() {
		return original
	}
	if g.entering[original] == nil {
		g.entering[original] = g.b.Insert(ir.NewInstr(ir.OpFreeze, original.Type(), ir.Undef(original.Type())))
	}
	return g.entering[original]
}

func (g *graft) address(place canon.Place) ir.Value {
	g.touched[g.instrs[place.ID]] = true
	return g.b.Offset(g.instrs[place.ID], ir.Int(ir.I64, place.Offset))
}

func (s *Site) alignment(place canon.Place) int {
	bits := int64(max(s.instrs[place.ID].Align, 1)) | place.Offset
	return int(bits & -bits)
}
