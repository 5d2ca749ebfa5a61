package graft

import (
	"fmt"
	"slices"

	"polgo/internal/alias"
	"polgo/internal/canon"
	"polgo/ir"
)

// Code is what stands for a region. Its functions have been added to the host.
type Code struct {
	// Gate, if it has a function, returns whether to call Body. It is inlined, must
	// only read, and returns true in one block, and false in blocks that do nothing else.
	Gate Call
	// Body returns whether it has done the region's work, and has had no effect
	// if not. If there are results, it returns a struct of that boolean and them.
	Body Call
	// Results are instructions of the region, and phis of its exit.
	Results []*ir.Instr
	// If there are early exits, the struct goes on with the number of the one that was
	// taken, from 1, and the values of each.
	EarlyExits []EarlyExit
	Location   *ir.Metadata
}

// A Call is a function, and the values of the trial copy for its parameters.
type Call struct {
	*ir.Function
	Args []ir.Value
}

// A graft is a site with its code.
type graft struct {
	*Site
	b                     *ir.Builder
	guard, original, done *ir.Block
	call                  *ir.Instr
	isEarly               bool // it is only the way back from an early exit of another
	added                 []*ir.Block
	slots                 []*ir.Instr // added to the host

	before, after map[*ir.Instr]ir.Value  // values of the copy, around the call
	entering      map[*ir.Instr]*ir.Instr // stand-ins for what the header's phis get
	// incoming has the values for the sequel's phis, and redefined those for the
	// other registers that the region sets.
	incoming, redefined []assignment
	touched             map[*ir.Instr]bool // the input's allocas that the new code may use
}

// An assignment gives a register of the input a value. Until the host is finished, that
// is a stand-in whose operand is the real value, which may yet be replaced.
type assignment struct{ register, value *ir.Instr }

// A missingValue is one that the input cannot give to the new code, or get from it.
type missingValue struct{ value ir.Value }

func (m missingValue) Error() string {
	return fmt.Sprintf("%s cannot be passed between the input's code and the new code", ir.Ref(m.value))
}

// Attach adds the code for the site's region. If it fails, the host is as it was.
func (s *Site) Attach(code Code) error {
	g := &graft{
		Site: s, b: ir.NewBuilder(s.Function), before: map[*ir.Instr]ir.Value{}, after: map[*ir.Instr]ir.Value{},
		entering: map[*ir.Instr]*ir.Instr{}, touched: map[*ir.Instr]bool{},
	}
	g.b.Loc = code.Location
	first := len(s.Blocks)
	g.guard, g.original = s.NewBlock("polgo.guard"), s.NewBlock("polgo.original")
	err := g.enter(code)
	var early []*graft
	if err == nil {
		early, err = g.leaveEarly(code.EarlyExits, 1+len(code.Results))
	}
	if err == nil {
		err = g.leave(code.Results, 1)
	}
	g.added = slices.Clone(s.Blocks[first:])
	if err != nil {
		s.RemoveBlocks(g.added...)
		for _, slot := range g.slots {
			slot.Erase()
		}
		return err
	}
	s.grafts = append(append(s.grafts, early...), g)
	return nil
}

// enter builds the way from the guard's first block to the call, and on to done.
func (g *graft) enter(code Code) error {
	g.b.SetBlock(g.guard)
	for n, i := range g.prologue {
		if i.Op != ir.OpBr || len(i.Args) == 0 || i.Blocks[0] == i.Blocks[1] {
			continue
		}
		goesOn := g.atEntry(i.Args[0])
		if goesOn == nil {
			return missingValue{i.Args[0]}
		}
		if i.Blocks[0] != g.prologue[n+1].Block {
			goesOn = g.b.Not(goesOn)
		}
		g.require(goesOn, "polgo.guard")
	}
	for _, arg := range slices.Concat(code.Gate.Args, code.Body.Args) {
		if !g.Has(arg) {
			return missingValue{arg}
		}
	}
	if code.Gate.Function != nil {
		g.inline(code.Gate)
	}
	args := make([]ir.Value, len(code.Body.Args))
	for n, arg := range code.Body.Args {
		args[n] = g.atEntry(arg)
	}
	g.call = g.b.Call(code.Body.Global, args...)
	var ran ir.Value = g.call
	if ran.Type() != ir.I1 {
		ran = g.b.ExtractValue(g.call, 0)
	}
	g.require(ran, "polgo.exit")
	g.done = g.b.Block()
	return nil
}

// require goes on in a new block if a boolean holds, and else to the input's loops.
func (g *graft) require(holds ir.Value, name string) {
	passed := g.NewBlock(name)
	g.b.CondBr(holds, passed, g.original)
	g.b.SetBlock(passed)
}

// inline moves the gate's blocks into the host, and goes on where it returned true.
func (g *graft) inline(gate Call) {
	for n, param := range gate.Params {
		ir.ReplaceAllUses(param, g.atEntry(gate.Args[n]))
	}
	blocks := slices.Clone(gate.Blocks)
	g.Adopt(blocks)
	g.b.Br(blocks[0])
	for _, b := range blocks {
		switch ret := b.Terminator(); {
		case ret.Op != ir.OpRet:
		case ir.Same(ret.Args[0], ir.Bool(true)):
			ret.Erase()
			g.b.SetBlock(b)
		default:
			for _, pred := range b.Preds() {
				pred.Terminator().SetBlock(slices.Index(pred.Succs(), b), g.original)
			}
			g.RemoveBlocks(b)
		}
	}
}

// leave follows the epilogue, and gives the input's variables their values. The results
// are in the outcome from some field on.
func (g *graft) leave(results []*ir.Instr, field int) error {
	for _, phi := range g.region.Exit.Phis() {
		g.after[phi] = nil
	}
	for n, result := range results {
		g.after[result] = g.b.ExtractValue(g.call, field+n)
	}
	if err := g.followEpilogue(); err != nil {
		return err
	}
	for _, binding := range g.exit.State {
		if err := g.assign(binding); err != nil {
			return err
		}
	}
	return nil
}

func (g *graft) followEpilogue() error {
	for _, i := range g.epilogue {
		switch {
		case i.Op == ir.OpBr:
			// All phis of a block take their values at once.
			phis := i.Blocks[0].Phis()
			values := make([]ir.Value, len(phis))
			for n, phi := range phis {
				values[n] = g.atExit(phi.Incoming(i.Block))
			}
			for n, phi := range phis {
				g.after[phi] = values[n]
			}
		case i.Op != ir.OpPhi && !isHint(i):
			if g.after[i] = g.copyAtExit(i); g.after[i] == nil && alias.Effects(i).Has(alias.Writes) {
				return missingValue{i}
			}
		}
	}
	return nil
}

// atExit returns the host's form of a value as it is after the region, or nil.
func (g *graft) atExit(v ir.Value) ir.Value {
	if instr, computed := v.(*ir.Instr); computed {
		if known, ok := g.after[instr]; ok {
			return known
		}
		// Where an erased instruction stood is not known, but its operands tell.
		if inside := g.inRegion[instr.Block]; inside || instr.Block == nil && isPure(instr) {
			if g.after[instr] = nil; isPure(instr) {
				g.after[instr] = g.copyAtExit(instr)
			}
			if inside || g.after[instr] != nil {
				return g.after[instr]
			}
			delete(g.after, instr)
		}
		if g.changes(instr) {
			return nil
		}
	}
	// Memory is read as it was before the call.
	defer g.b.SetBlock(g.done)
	g.b.SetBefore(g.call)
	return g.atEntry(v)
}

func (g *graft) copyAtExit(i *ir.Instr) ir.Value {
	if slices.ContainsFunc(i.Args, func(arg ir.Value) bool { return g.atExit(arg) == nil }) {
		return nil
	}
	return g.b.Insert(i.CloneBare(g.atExit))
}

// changes reports whether the region or the epilogue may give a value of the copy anew.
func (g *graft) changes(v ir.Value) bool {
	instr, computed := v.(*ir.Instr)
	return computed && (g.inRegion[instr.Block] || slices.Contains(g.epilogue, instr) || instr.Block == nil && g.repeats())
}

func (g *graft) assign(binding canon.Binding) error {
	variable := g.instrs[binding.ID]
	isPhi := binding.Kind == canon.Register && variable.Op == ir.OpPhi && variable.Block == g.sequel()
	before, wasLive := g.entry.Binding(binding.Variable)
	same := wasLive && before.SameValue(binding) && !g.changes(binding.Value)
	switch {
	case binding.Kind == canon.Field: // the new code has written it
		return nil
	case binding.Kind == canon.Slot && same:
		return nil
	case binding.Kind == canon.Register && !isPhi && g.precedes(variable, g.header()):
		if instr, computed := binding.Value.(*ir.Instr); computed && instr.Block != nil && g.changes(instr) {
			return missingValue{variable}
		}
		return nil
	}
	var value ir.Value
	if binding.Value == nil {
		value = g.b.PointerCast(g.address(binding.Address), binding.Type)
	} else if value = g.atExit(binding.Value); value == nil {
		return missingValue{variable}
	}
	switch {
	case binding.Kind == canon.Slot:
		g.b.Store(value, g.address(binding.Place), g.alignment(binding.Place))
	case isPhi:
		g.incoming = append(g.incoming, g.hold(variable, value))
	default:
		g.redefined = append(g.redefined, g.hold(variable, value))
	}
	return nil
}

func (g *graft) hold(register *ir.Instr, value ir.Value) assignment {
	return assignment{register, g.b.Insert(ir.NewInstr(ir.OpFreeze, value.Type(), value))}
}

// lacks reports whether an instruction of the input has no value after the new code.
func (g *graft) lacks(i *ir.Instr) bool {
	return g.bypasses(i) && !slices.ContainsFunc(g.redefined, func(a assignment) bool { return a.register == i })
}
