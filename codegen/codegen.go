// Package codegen writes the new code for a nest, as a function that starts with the
// guard and returns whether that passed. A frame of its own keeps its stack slots
// from the paths that do not run it.
package codegen

import (
	"slices"

	"polgo/astgen"
	"polgo/internal/canon"
	"polgo/internal/graft"
	"polgo/internal/sym"
	"polgo/internal/target"
	"polgo/ir"
	"polgo/parallel"
	"polgo/scop"
)

// Options steer code generation.
type Options struct {
	Machine target.Machine
	// Promote turns the slots of scalars back into registers.
	Promote bool
	// Counter, if set, is told what becomes of each entry.
	Counter *parallel.Counter
}

// Effects says what the new code does that the original did not, so that the
// caller can drop the attributes that deny it.
type Effects struct {
	Threads bool // it starts threads
	Heap    bool // it claims scratch memory
}

// generator emits one function for a nest.
type generator struct {
	*ir.Function
	*integers
	opts    Options
	effects Effects
	tree    *astgen.Tree
	scop    *scop.Scop
	b       *ir.Builder

	fixed     map[ir.Value]ir.Value // copies of what does not change in the region
	fallback  *ir.Block
	isVariant bool         // if it declines, the main plan is asked
	admitted  *ir.Block    // where a gate ends
	failure   outcome      // of the check at hand
	pending   []scop.Check // of the guard
	slots     map[*ir.Instr]bool
	hidden    map[*ir.Instr]int      // which operand of an instruction gets a fence, or -1
	quiet     map[ir.Value]idleLanes // vectors with a quiet NaN in some lanes
	indices   indexRange             // of the scan at hand
	// fields holds, by their placeholders, those that wait to be joined, and joined one that each of the resulting loads stands for.
	fields, joined map[*ir.Instr]*field
	// stretch numbers the parts of a basic block that belong to different loops of one step each.
	// Only within a part do different lanes keep out of each other's elements.
	stretch int
	storage
	annotations
	exits *exits // if the nest has early ones
	// visitSaved, if set, stands for the statements of a journal's loops.
	visitSaved func(*instance, *scop.Access)
	team       *team // inside a parallel region
}

// Emit adds the functions for a nest to host. It leaves the nest's own function as it is.
func Emit(host *ir.Function, tree *astgen.Tree, opts Options) (graft.Code, Effects) {
	code := graft.Code{Location: locationIn(&tree.Plan.Scop.Region)}
	outcome := []*ir.Type{ir.I1}
	for _, array := range tree.Plan.Scop.Arrays {
		for _, result := range array.Results {
			code.Results, outcome = append(code.Results, result.Value), append(outcome, array.Elem)
		}
	}
	code.EarlyExits = earlyExits(tree.Plan.Scop)
	outcome = append(outcome, exitFields(code.EarlyExits)...)
	g := newGenerator(host, ".polgo", outcome, tree, opts)
	checks := g.tree.Plan.Guard().Checks
	if gate := newGenerator(host, ".gate", outcome[:1], tree, opts); gate.gate() {
		code.Gate, checks = gate.close(), checks[1:]
	} else {
		gate.RemoveBlocks(gate.Blocks...)
	}
	for _, variant := range tree.Variants {
		g.tryVariant(newGenerator(host, ".polgo.short", outcome, variant, opts))
	}
	code.Body = g.emit(checks)
	return code, g.effects
}

// tryVariant returns what the code of another plan does, if that takes the nest on.
func (g *generator) tryVariant(other *generator) {
	other.isVariant = true
	variant := other.emit(other.tree.Plan.Guard().Checks)
	g.effects = Effects{g.effects.Threads || other.effects.Threads, g.effects.Heap || other.effects.Heap}
	call, next := g.NewBlock("polgo.variant"), g.NewBlock("polgo.guard")
	if short := other.tree.Plan.Profitable; g.knowsAll(short) {
		short.EachVar(func(v *sym.Atom) { g.parameter(v) })
		g.branchOn(short, call, next)
	} else {
		g.b.Br(call)
	}
	g.b.SetBlock(call)
	outcome := g.b.Call(variant.Global, variant.Args...)
	var ran ir.Value = outcome
	if outcome.Type() != ir.I1 {
		ran = g.b.ExtractValue(outcome, 0)
	}
	done := g.NewBlock("polgo.done")
	g.b.CondBr(ran, done, next)
	g.b.SetBlock(done)
	g.b.Ret(outcome)
	g.goOnIn(next)
}

// emit writes the function for one plan, which makes some checks first.
func (g *generator) emit(checks []scop.Check) graft.Call {
	g.guard(checks)
	threads := g.teamSize()
	g.allocate(threads)
	g.countRun(threads)
	g.initialize()
	if len(g.scop.Exits) > 0 {
		g.runWithExits(threads)
	} else {
		g.runTree(threads)
	}
	g.leave()
	if g.opts.Promote {
		canon.Promote(g.Function, func(slot *ir.Instr) bool { return g.slots[slot] })
	}
	pinArithmetic(g.Function)
	g.RelocateDebugInfo()
	return g.close()
}

// pinArithmetic keeps LLVM from changing the roundings and flags of a finished function.
func pinArithmetic(f *ir.Function) {
	bindProducts(f)
	keepQuotientsScalar(f)
}

func newGenerator(host *ir.Function, suffix string, outcome []*ir.Type, tree *astgen.Tree, opts Options) *generator {
	result := outcome[0]
	if len(outcome) > 1 {
		result = ir.StructOf(outcome...)
	}
	f := host.NewFunction(host.Global.Name+suffix, result)
	f.SetAttr("noinline", "")
	f.SetAttr("nounwind", "")
	g := &generator{
		Function: f, opts: opts, tree: tree, scop: tree.Plan.Scop, b: ir.NewBuilder(f), failure: failureOf(scop.Magnitude),
		fixed: map[ir.Value]ir.Value{}, slots: map[*ir.Instr]bool{}, hidden: map[*ir.Instr]int{}, quiet: map[ir.Value]idleLanes{},
		fields: map[*ir.Instr]*field{}, joined: map[*ir.Instr]*field{},
	}
	// The nest's function has learnt what its inlined callees need.
	if width, present := g.scop.Func.Attrs().Get(legalWidth); present {
		f.SetAttr(legalWidth, width)
	}
	g.b.Loc = locationIn(&g.scop.Region)
	start := f.NewBlock("polgo.guard")
	g.fallback = f.NewBlock("polgo.decline")
	g.b.SetBlock(g.fallback)
	g.b.Ret(ir.Zero(result))
	g.b.SetBlock(start)
	g.integers = newIntegers(g.b, g.parameter)
	return g
}

// close makes parameters of the values that the code takes from before the region.
func (g *generator) close() graft.Call {
	if len(g.fallback.Preds()) == 0 {
		g.RemoveBlocks(g.fallback)
	}
	return graft.Call{Function: g.Function, Args: g.CloseOver()}
}

func (g *generator) runTree(threads ir.Value) {
	if g.tree.Plan.Threaded {
		g.inTeam(threads, g.body)
	} else {
		g.body()
	}
}

func (g *generator) body() {
	g.declareScopes()
	g.inLevel(func() { g.node(g.tree.Root, context{}) })
	g.joinFields()
}

// next ends the current block with a jump to a new one, and goes on there.
func (g *generator) next(name string) *ir.Block {
	block := g.NewBlock(name)
	g.b.Br(block)
	g.b.SetBlock(block)
	return block
}

// when emits code that runs only if a boolean holds.
func (g *generator) when(holds ir.Value, emit func()) { g.either(holds, emit, nil) }

// either emits a choice between two pieces of code. The second may be nil.
func (g *generator) either(holds ir.Value, then, otherwise func()) {
	if known, ok := ir.IntValue(holds); ok {
		if known == 0 {
			then = otherwise
		}
		if then != nil {
			then()
		}
		return
	}
	from, first := g.b.Block(), g.NewBlock("polgo.then")
	g.b.SetBlock(first)
	then()
	ends, second := []*ir.Block{g.b.Block()}, (*ir.Block)(nil)
	if otherwise != nil {
		second = g.NewBlock("polgo.else")
		g.b.SetBlock(second)
		otherwise()
		ends = append(ends, g.b.Block())
	}
	join := g.NewBlock("polgo.join")
	for _, end := range ends {
		g.b.SetBlock(end)
		g.b.Br(join)
	}
	if second == nil {
		second = join
	}
	g.b.SetBlock(from)
	g.b.CondBr(holds, first, second)
	g.b.SetBlock(join)
}

// valueWhen returns what compute gives if a boolean holds, and else another value.
func (g *generator) valueWhen(holds, otherwise ir.Value, compute func() ir.Value) ir.Value {
	if known, ok := ir.IntValue(holds); ok {
		if known == 0 {
			return otherwise
		}
		return compute()
	}
	var computed ir.Value
	var end *ir.Block
	from := g.b.Block()
	g.when(holds, func() { computed, end = compute(), g.b.Block() })
	phi := g.b.Phi(otherwise.Type())
	phi.AddIncoming(otherwise, from)
	phi.AddIncoming(computed, end)
	return phi
}

// initialize gives the slots the values that come from before the region.
func (g *generator) initialize() {
	for _, array := range g.scop.Arrays {
		if array.IsScalar() && array.Initial != nil && !array.IsInput() {
			slot := g.slot(array, 0, array.Elem)
			g.b.Store(g.invariant(array.Initial), slot, slot.Align)
		}
	}
}

// leave returns the results.
func (g *generator) leave() {
	g.next("polgo.done")
	g.release()
	t := g.Global.ValueType.Elem
	if t == ir.I1 {
		g.b.Ret(ir.Bool(true))
		return
	}
	outcome, field := g.b.InsertValue(ir.Poison(t), ir.Bool(true), 0), 0
	for _, array := range g.scop.Arrays {
		for range array.Results {
			field++
			outcome = g.b.InsertValue(outcome, g.reload(g.slot(array, 0, array.Elem)), field)
		}
	}
	g.b.Ret(g.addExitFields(outcome, field+1))
}

// locationIn returns a debug location for the code that has none of its own.
func locationIn(region *scop.Region) *ir.Metadata {
	for _, block := range append([]*ir.Block{region.Preheader}, region.Blocks...) {
		for _, instr := range slices.Backward(block.Instrs) {
			if location := instr.Meta("dbg"); location != nil {
				return location
			}
		}
	}
	return nil
}
