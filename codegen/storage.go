package codegen

import (
	"math"
	"slices"

	"polgo/astgen"
	"polgo/internal/scev"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/parallel"
	"polgo/scop"
)

// storage is the memory that the new code adds.
type storage struct {
	registers map[register]*ir.Instr
	// buffers holds the start of each added array that is not in registers, once
	// it is known, and heapOffsets its place in the heap block.
	buffers     map[*scop.Array]ir.Value
	heapOffsets map[*scop.Array]sym.Poly
	// heap is the scratch memory. The shared buffers come first, then those of each thread.
	heap                      ir.Value
	sharedBytes, privateBytes sym.Poly
	// private lists the stack slots that each thread needs its own of.
	private []*ir.Instr
	sink    *ir.Instr
}

// A register is the slot for a scalar, or for one vector of its lanes.
type register struct {
	array  *scop.Array
	offset int64
	t      *ir.Type
}

const (
	// maxStackBytes is the most stack that the buffers of a nest take.
	maxStackBytes = 4096
	bufferAlign   = 64
	// The sink takes the fields of a record.
	sinkBytes, sinkAlign = 256, 8
)

func (g *generator) inRegisters(array *scop.Array) bool { return inRegisters(g.tree, array) }

func inRegisters(tree *astgen.Tree, array *scop.Array) bool {
	buffer, added := tree.Plan.Buffers[array]
	return buffer.Register || !added && array.IsScalar()
}

// eachAccess visits the accesses of the new code, in its order.
func (g *generator) eachAccess(visit func(*scop.Access)) { eachAccess(g.tree, visit) }

func eachAccess(tree *astgen.Tree, visit func(*scop.Access)) {
	astgen.Walk(tree.Root, func(n astgen.Node) {
		if call, ok := n.(*astgen.Call); ok {
			for _, access := range call.Code.Accesses {
				visit(access)
			}
		}
	})
}

// A placement says where an added array lives, and how many bytes it takes.
type placement struct {
	array  *scop.Array
	size   sym.Poly
	onHeap bool
}

// placeBuffers gives the stack to the first buffers that fit it.
func placeBuffers(tree *astgen.Tree) []placement {
	var placements []placement
	placed, stack := map[*scop.Array]bool{}, int64(0)
	eachAccess(tree, func(access *scop.Access) {
		array := access.Place().Array
		if placed[array] || array.Bytes == 0 || inRegisters(tree, array) {
			return
		}
		size := sym.Int(array.Bytes)
		if !array.Length.IsZero() {
			size = size.Mul(array.Length)
		}
		size = sym.FloorDiv(size.Plus(bufferAlign-1), bufferAlign).Scale(bufferAlign)
		bytes, fixed := size.Const()
		fits := fixed && bytes <= maxStackBytes-stack
		if fits {
			stack += bytes
		}
		placed[array], placements = true, append(placements, placement{array, size, !fits})
	})
	return placements
}

// NeedsScratch reports whether the code for a nest claims scratch memory. Where
// there may be none, do not emit the nest.
func NeedsScratch(tree *astgen.Tree) bool {
	return len(tree.Plan.Scop.Guard.Scan) > 0 || tree.Saves != nil || hasOrderedTasks(tree) || slices.ContainsFunc(placeBuffers(tree), func(p placement) bool { return p.onHeap })
}

// allocate finds memory for the buffers of a team of some size. If the heap has
// none, the original loops run.
func (g *generator) allocate(threads ir.Value) {
	g.storage = storage{registers: map[register]*ir.Instr{}, buffers: map[*scop.Array]ir.Value{}, heapOffsets: map[*scop.Array]sym.Poly{}}
	for _, p := range placeBuffers(g.tree) {
		switch perThread := g.tree.Plan.Buffers[p.array].PerThread; {
		case !p.onHeap:
			bytes, _ := p.size.Const()
			g.buffers[p.array] = g.stackSlot(ir.ArrayOf(bytes, ir.I8), bufferAlign, slotName(p.array), perThread)
		case perThread:
			g.heapOffsets[p.array], g.privateBytes = g.privateBytes, g.privateBytes.Add(p.size)
		default:
			g.heapOffsets[p.array], g.sharedBytes = g.sharedBytes, g.sharedBytes.Add(p.size)
		}
	}
	g.sharedBytes = g.sharedBytes.Add(journalBytes(g.tree))
	if len(g.heapOffsets) > 0 || g.tree.Saves != nil {
		team := sym.Var(sym.Iterator, "threads", sym.Interval{Lo: 1, Hi: math.MaxInt32})
		g.variables[team.String()] = variable{value: threads}
		g.heap = g.claimScratch(g.value(g.privateBytes.Mul(team.Poly()).Add(g.sharedBytes)))
	}
	g.require(ir.Bool(true))
	g.overflow = nil
}

func (g *generator) release() {
	if g.heap != nil {
		g.releaseScratch(g.heap)
	}
}

// claimScratch returns scratch memory, or leaves for the original loops.
func (g *generator) claimScratch(bytes ir.Value) (memory ir.Value) {
	g.effects.Heap = true
	g.require(ir.Bool(true)) // the size has not overflowed
	g.usingScratch(func() { memory = parallel.ClaimScratch(g.b, bytes) })
	g.blaming(noMemory, func() { g.require(g.b.ICmp(ir.NE, memory, ir.Zero(memory.Type()))) })
	return memory
}

func (g *generator) releaseScratch(memory ir.Value) {
	g.usingScratch(func() { parallel.ReleaseScratch(g.b, memory) })
}

// usingScratch keeps errno where scratch memory comes from the C library.
func (g *generator) usingScratch(emit func()) {
	if calls, _ := parallel.ScratchCalls(g.Module); len(calls) > 0 {
		defer g.restoreErrno(g.saveErrno())
	}
	emit()
}

// buffer returns the start of an added array.
func (g *generator) buffer(array *scop.Array) ir.Value {
	if g.buffers[array] == nil {
		b := g.builderIn(g.levels[1].head)
		perThread, start := g.tree.Plan.Buffers[array].PerThread, g.heapOffsets[array]
		if perThread {
			start = start.Add(g.sharedBytes)
		}
		offset := g.value(start)
		if perThread && g.team != nil {
			offset = b.Add(b.Mul(g.team.Number, g.value(g.privateBytes)), offset)
		}
		g.buffers[array] = b.Offset(g.heap, offset)
	}
	return g.buffers[array]
}

func (g *generator) stackSlot(t *ir.Type, align int, name string, perThread bool) *ir.Instr {
	slot := g.b.Alloca(t, align, name)
	if g.slots[slot] = true; perThread {
		g.private = append(g.private, slot)
	}
	return slot
}

// slot returns the stack slot for a scalar, or for some of its lanes.
func (g *generator) slot(array *scop.Array, offset int64, t *ir.Type) *ir.Instr {
	key := register{array, offset, t}
	if g.registers[key] == nil {
		g.registers[key] = g.stackSlot(t, g.Module.Layout.AlignOf(t), slotName(array), g.tree.Plan.Buffers[array].PerThread)
	}
	return g.registers[key]
}

func slotName(array *scop.Array) string {
	switch {
	case array.Kind == scop.PHIMemory:
		return scev.SourceName(array.Value) + ".phiops"
	case array.IsScalar():
		return scev.SourceName(array.Value) + ".s2a"
	}
	return array.Name
}

func (g *generator) reload(slot *ir.Instr) *ir.Instr {
	load := g.b.Load(slot.ElemType, slot, slot.Align)
	load.Name = slot.Name + ".reload"
	return load
}

// orSink returns pointer if a boolean holds, and else the address of memory that
// nobody needs, so that a lane that is off touches no memory of the program.
func (g *generator) orSink(on, pointer ir.Value) ir.Value {
	if g.sink == nil {
		g.sink = g.stackSlot(ir.ArrayOf(sinkBytes, ir.I8), sinkAlign, "polgo.sink", true)
	}
	return g.b.Select(on, pointer, g.b.PointerCast(g.sink, pointer.Type()))
}

// pinSink lets the sink's address escape. Otherwise LLVM does away with the sink, and puts a
// branch on data before each lane's access.
func (g *generator) pinSink() { g.b.Store(g.sink, g.sink, sinkAlign).Flags |= ir.Volatile }
