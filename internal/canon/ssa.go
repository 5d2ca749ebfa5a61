package canon

import (
	"polgo/internal/cfg"
	"polgo/ir"
)

// A definition is a value of a variable. One that is stored is read from the
// store on demand, since the operand may be a load that is yet to be replaced.
type definition struct {
	value ir.Value
	store *ir.Instr
}

func (d definition) get() ir.Value {
	if d.store != nil {
		return d.store.Args[0]
	}
	return d.value
}

// An ssaBuilder finds the values of one variable at a time, given those with
// which some blocks end. It makes a phi only when one is asked for, so the
// result is pruned.
type ssaBuilder struct {
	dom    *cfg.DomTree
	blocks []blockState // by block ID
	epoch  int          // counts variables, so that blocks need no clearing

	typ        *ir.Type
	name       string
	incomplete []*ir.Instr // phis without entries
}

type blockState struct {
	epoch      int
	isJoin     bool
	start, end definition
}

func newSSABuilder(f *ir.Function) *ssaBuilder {
	return &ssaBuilder{dom: cfg.Dominators(f), blocks: make([]blockState, f.NumBlockIDs())}
}

func (s *ssaBuilder) state(b *ir.Block) *blockState {
	state := &s.blocks[b.ID]
	if state.epoch != s.epoch {
		*state = blockState{epoch: s.epoch}
	}
	return state
}

// begin turns to a new variable, which has value defs[n] at the end of
// blocks[n]. Of several definitions in a block the last counts.
func (s *ssaBuilder) begin(t *ir.Type, name string, blocks []*ir.Block, defs []definition) {
	s.epoch++
	s.typ, s.name = t, name
	for n, b := range blocks {
		s.state(b).end = defs[n]
	}
	for _, join := range s.dom.IteratedFrontier(blocks) {
		s.state(join).isJoin = true
	}
}

func (s *ssaBuilder) atEnd(b *ir.Block) ir.Value {
	if end := s.state(b).end; end != (definition{}) {
		return end.get()
	}
	return s.atStart(b)
}

// atStart climbs the dominator tree to a definition or a join, and leaves the
// answer in the blocks that it passed.
func (s *ssaBuilder) atStart(b *ir.Block) ir.Value {
	top := b
	for s.state(top).start == (definition{}) {
		state, idom := s.state(top), s.dom.Idom(top)
		switch {
		case state.isJoin:
			phi := builderAtEnd(top, nil).Phi(s.typ)
			phi.Name = s.name
			s.incomplete = append(s.incomplete, phi)
			state.start.value = phi
		case idom == nil:
			state.start.value = ir.Undef(s.typ)
		case s.state(idom).end != (definition{}):
			state.start = s.state(idom).end
		default:
			top = idom
		}
	}
	found := s.state(top).start
	for ; b != top; b = s.dom.Idom(b) {
		s.state(b).start = found
	}
	return found.get()
}

// finish gives the variable's phis their entries.
func (s *ssaBuilder) finish() {
	for ; len(s.incomplete) > 0; s.incomplete = s.incomplete[1:] {
		phi := s.incomplete[0]
		for _, pred := range phi.Block.Preds() {
			phi.AddIncoming(s.atEnd(pred), pred)
		}
	}
}
