// Package codegen writes the new loops of a function, each nest behind a guard
// that falls back to the original:
//
//	preheader -> guard -> new loops -> polgo.exit -> exit
//	               \----> original loops -----------/
package codegen

import (
	"slices"

	"polgo/astgen"
	"polgo/internal/alias"
	"polgo/internal/canon"
	"polgo/ir"
	"polgo/scop"
	"polgo/target"
)

// Options steer code generation.
type Options struct {
	Machine target.Machine
	// Promote turns the slots of scalars back into registers.
	Promote bool
}

// Effects says what the new code does that the original did not, so that the
// caller can drop the attributes that deny it.
type Effects struct {
	Threads bool // it starts threads
	Heap    bool // it claims scratch memory
}

// function is what the nests of one function share.
type function struct {
	*ir.Function
	opts          Options
	effects       Effects
	slots         map[*ir.Instr]bool
	redefinitions []canon.Redefinition
	// bypassed holds the values of the nests so far that their new code lacks.
	bypassed map[*ir.Instr]bool
}

// generator emits one nest.
type generator struct {
	*function
	*integers
	tree *astgen.Tree
	scop *scop.Scop
	b    *ir.Builder

	fixed    map[ir.Value]ir.Value // copies of what does not change in the region
	fallback *ir.Block
	storage
	annotations
	team *team // inside a parallel region
}

// Emit adds the code for some nests of f, which must not overlap.
func Emit(f *ir.Function, trees []*astgen.Tree, opts Options) Effects {
	fn := &function{Function: f, opts: opts, slots: map[*ir.Instr]bool{}, bypassed: map[*ir.Instr]bool{}}
	for _, tree := range trees {
		g := &generator{function: fn, tree: tree, scop: tree.Plan.Scop, b: ir.NewBuilder(f), fixed: map[ir.Value]ir.Value{}}
		g.emit()
	}
	canon.MergeAll(f, fn.redefinitions)
	if opts.Promote {
		canon.Promote(f, func(slot *ir.Instr) bool { return fn.slots[slot] })
	}
	return fn.effects
}

func (g *generator) emit() {
	region := &g.scop.Region
	g.b.Loc = locationIn(region)
	g.dropLifetimes()
	g.fallback = canon.SplitEdge(region.Preheader, region.Entry)
	g.fallback.Name = "polgo.original"
	start, enter := g.NewBlock("polgo.guard"), region.Preheader.Terminator()
	enter.SetBlock(slices.Index(enter.Blocks, g.fallback), start)
	g.b.SetBlock(start)
	g.integers = newIntegers(g.b, g.parameter)

	g.guard()
	threads := g.teamSize()
	g.allocate(threads)
	g.initialize()
	if g.tree.Plan.Threaded {
		g.inTeam(threads, g.body)
	} else {
		g.body()
	}
	g.leave()
}

func (g *generator) body() {
	g.declareScopes()
	g.inLevel(func() { g.node(g.tree.Root, context{}) })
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

// leave hands the results to the code after the region.
func (g *generator) leave() {
	exit := g.next("polgo.exit")
	g.release()
	for _, block := range g.scop.Region.Blocks {
		for _, instr := range block.Instrs {
			g.bypassed[instr] = true
		}
	}
	for _, array := range g.scop.Arrays {
		for _, result := range array.Results {
			value := g.reload(g.slot(array, 0, array.Elem))
			if result.ExitPHI {
				result.Value.AddIncoming(value, exit)
			} else {
				delete(g.bypassed, result.Value)
				g.redefinitions = append(g.redefinitions, canon.Redefinition{Original: result.Value, Copies: []canon.Copy{{Block: exit, Value: value}}})
			}
		}
	}
	g.b.Br(g.scop.Region.Exit)
}

// dropLifetimes makes the stack variables that begin or end in the region live
// throughout, since the new loops have no place for the markers.
func (g *generator) dropLifetimes() {
	variable := func(marker *ir.Instr) ir.Value { return alias.Underlying(marker.CallArgs()[len(marker.CallArgs())-1]) }
	marked := map[ir.Value]bool{}
	for _, block := range g.scop.Region.Blocks {
		for _, instr := range block.Instrs {
			if alias.IsLifetimeMarker(instr) {
				marked[variable(instr)] = true
			}
		}
	}
	for _, block := range g.Blocks {
		if len(marked) > 0 {
			block.RemoveIf(func(instr *ir.Instr) bool { return alias.IsLifetimeMarker(instr) && marked[variable(instr)] })
		}
	}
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
