package canon

import (
	"slices"

	"polgo/internal/alias"
	"polgo/internal/cfg"
	"polgo/ir"
)

// placePoints marks where a nest may start, which is in front of any loop, and where one
// may end: at the exits of loops, at later joins, and at the top of an outer loop.
func (t *Trial) placePoints() bool {
	inputBlocks := t.NumBlockIDs()
	addPreheaders(t.Function)
	dom := cfg.Dominators(t.Function)
	forest := cfg.FindLoops(t.Function, dom)
	cuts := t.findScalarLoops(dom, forest)
	if len(cuts) > 0 {
		dom = cfg.Dominators(t.Function)
		forest = cfg.FindLoops(t.Function, dom)
	}
	late := blocksFromFirstLoop(dom, forest, cuts)
	live := t.liveRegisters(late)
	for _, b := range late {
		if kind, isCut := cuts[b]; isCut {
			t.newPoint(kind, b.ID, b.Instrs[0], registersAt(b, nil, live[b]))
		}
		if b.ID >= inputBlocks || isPad(b) {
			continue
		}
		l := forest.Of(b)
		if l != nil && l.Header == b && l.Preheader() != nil {
			t.newPoint(LoopEntry, b.ID, l.Preheader().Terminator(), registersAt(b, l.Preheader(), live[b]))
		}
		preds := b.Preds()
		if (l == nil || len(l.Children) > 0) && (len(preds) > 1 || forest.Of(preds[0]) != l) {
			t.newPoint(BlockTop, b.ID, b.Instrs[len(b.Phis())], registersAt(b, nil, live[b]))
		}
	}
	t.applyScalarLoops(cuts, outermostUnrolled(forest))
	return true
}

// blocksFromFirstLoop returns the blocks that are in a loop or can run after one, or after a cut.
func blocksFromFirstLoop(dom *cfg.DomTree, forest *cfg.Forest, cuts map[*ir.Block]PointKind) []*ir.Block {
	var late []*ir.Block
	isLate := map[*ir.Block]bool{}
	for _, b := range dom.Order() {
		if _, isCut := cuts[b]; isCut || forest.Of(b) != nil || forest.Irreducible(b) || slices.ContainsFunc(b.Preds(), func(pred *ir.Block) bool { return isLate[pred] }) {
			late, isLate[b] = append(late, b), true
		}
	}
	return late
}

// registersAt returns the state on the edge from a block to b, or after b's phis if
// from is nil.
func registersAt(b, from *ir.Block, live []*ir.Instr) (state []Binding) {
	for _, i := range slices.Concat(b.Phis(), live) {
		binding := Binding{Variable: Variable{Kind: Register, Place: Place{ID: i.ID}}, Value: i}
		if i.Block == b && from != nil {
			binding.Value = i.Incoming(from)
		}
		state = append(state, binding)
	}
	return state
}

// releaseAddresses keeps the marks from holding an address within a stack slot, which
// would count as its escape.
func (t *Trial) releaseAddresses() bool {
	for _, p := range t.livePoints() {
		for n, binding := range p.State {
			if binding.Value == nil || binding.Kind == Field || !binding.Value.Type().IsPointer() {
				continue
			}
			base, offset := alias.ConstantOffset(t.Module.Layout, binding.Value)
			if slot := definedBy(base, ir.OpAlloca); slot != nil && slot.Block == t.Entry() {
				if home, ok := t.Home(slot); ok {
					binding.mark.SetArg(binding.arg, ir.Undef(binding.Value.Type()))
					p.State[n] = Binding{Variable: binding.Variable, Address: Place{home.ID, home.Offset + offset}, Type: binding.Value.Type()}
				}
			}
		}
	}
	return false
}

// promoteSlots is Promote, with each slot added to the points at which it is live.
func (t *Trial) promoteSlots() bool {
	slots, _ := promotableSlots(t.Function, nil)
	if len(slots) == 0 {
		return false
	}
	pointOf := map[*ir.Instr]*Point{}
	for _, p := range t.livePoints() {
		pointOf[p.marks[0]] = p
	}
	added := map[*Point][]Binding{}
	for _, slot := range slots {
		home, ok := t.Home(slot)
		if !ok || len(pointOf) == 0 {
			continue
		}
		for _, mark := range marksThatSee(slot) {
			if p := pointOf[mark]; p != nil {
				added[p] = append(added[p], Binding{Variable: Variable{Kind: Slot, Place: home}, Value: slot})
			}
		}
	}
	for _, p := range t.Points {
		if state := added[p]; state != nil {
			for n, binding := range state {
				state[n].Value = builderBefore(p.marks[0]).Load(binding.Value.(*ir.Instr).ElemType, binding.Value, 0)
			}
			p.bind(p.marks[0], state)
		}
	}
	return Promote(t.Function, nil)
}

// marksThatSee returns the marks at which a slot holds a value that may yet be loaded.
func marksThatSee(slot *ir.Instr) (marks []*ir.Instr) {
	found := instrSet{}
	// climb looks upwards through some instructions, and reports whether none sets the slot.
	climb := func(instrs []*ir.Instr) bool {
		for _, i := range slices.Backward(instrs) {
			switch {
			case i == slot || i.Op == ir.OpStore && i.Args[1] == slot:
				return false
			case i.Op == ir.OpLoad && i.Args[0] == slot:
				return false // it has a climb of its own
			case isMark(i) && !found[i]:
				marks, found[i] = append(marks, i), true
			}
		}
		return true
	}
	var work []*ir.Block
	for _, user := range slot.Users() {
		if user.Op == ir.OpLoad && climb(user.Block.Instrs[:user.Index()]) {
			work = append(work, user.Block.Preds()...)
		}
	}
	for seen := map[*ir.Block]bool{}; len(work) > 0; work = work[1:] {
		if b := work[0]; !seen[b] {
			seen[b] = true
			if climb(b.Instrs) {
				work = append(work, b.Preds()...)
			}
		}
	}
	return marks
}

// bindField tells the entries of the loops within l that a slot stands in for a word of memory.
func (t *Trial) bindField(l *cfg.Loop, slot *ir.Instr, word *field) {
	for _, p := range t.livePoints() {
		if mark := p.marks[0]; p.Kind == LoopEntry && l.Contains(mark.Block) {
			b := builderBefore(mark)
			// The mark holds the load too, so that its address follows the passes.
			field := Variable{Kind: Field, Load: word.read(b, slot.ElemType)}
			p.bind(mark, []Binding{{Variable: field, Value: b.Load(slot.ElemType, slot, 0)}, {Variable: field, Value: field.Load}})
		}
	}
}

// markHandover adds a point at a jump that goes on with the remaining iterations of a
// loop. carried gives the values that the header's phis take from there.
func (t *Trial) markHandover(l *cfg.Loop, preheader *ir.Block, jump *ir.Instr, carried ir.Cloning) {
	entry, top := t.pointsOf(l, preheader)
	if top == nil {
		return
	}
	var state []Binding
	for _, binding := range top.State {
		holds := binding.Value == nil || !inLoop(binding.Value, l)
		// Rotation has taken the point to the bottom, where it shows the next iteration's values.
		if top.marks[0].Block != l.Header {
			binding.Value, holds = carrierOf(binding, entry, l, preheader)
		}
		if !holds && !slices.ContainsFunc(l.Header.Phis(), func(phi *ir.Instr) bool { return phi == binding.Value }) {
			return
		}
		binding.Value = carried.Of(binding.Value)
		state = append(state, binding)
	}
	t.newPoint(BlockTop, top.Target, jump, state)
}

// pointsOf returns the points at which the input enters a loop, and starts an iteration.
func (t *Trial) pointsOf(l *cfg.Loop, preheader *ir.Block) (entry, top *Point) {
	for _, p := range t.livePoints() {
		at := p.marks[0].Block
		if p.Kind == LoopEntry && (at == preheader || slices.Equal(preheader.Preds(), []*ir.Block{at})) {
			entry = p
		}
	}
	for _, p := range t.Points {
		if entry != nil && p.Kind == BlockTop && p.Target == entry.Target && l.Contains(p.marks[0].Block) {
			return entry, p
		}
	}
	return nil, nil
}

// carrierOf returns the phi that has a variable's value from entry at first, and then
// the one in next. If those are the same, it returns that and true.
func carrierOf(next Binding, entry *Point, l *cfg.Loop, preheader *ir.Block) (v ir.Value, fixed bool) {
	first, ok := entry.Binding(next.Variable)
	switch {
	case !ok:
		return nil, false
	case first.SameValue(next):
		return next.Value, true
	}
	for _, phi := range l.Header.Phis() {
		if ir.Same(phi.Incoming(preheader), first.Value) && ir.Same(phi.Incoming(l.Latches()[0]), next.Value) {
			return phi, false
		}
	}
	return nil, false
}
