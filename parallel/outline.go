// Package parallel runs parts of a function on a team of OpenMP threads. It
// emits the GOMP calls, which both libgomp and LLVM's libomp provide. It also
// gives out scratch memory, from the C code in the folder runtime.
package parallel

import (
	"slices"

	"polgo/ir"
)

// Outline moves a region of f to a new internal function, which it returns, and
// in its place has every thread of a team run that function once.
//
// The region is the blocks that entry reaches before exit. It must not hold the
// start of f, have another way in or out, or define a value that is used outside
// it; exit must have no phis. Within the region, each alloca in private becomes
// an uninitialized slot of the running thread. All other memory is shared, and
// thread-local variables remain those of the calling thread.
//
// threads is an integer from outside the region: the size of the team, with 0
// for the runtime's default and 1 to run serially. On x86 and AArch64 each thread
// computes with the caller's rounding mode and treatment of denormals.
//
// The caller must drop the attributes of f that threads make untrue, such as
// memory, nosync, nofree and those that deny the capture of parameters.
func Outline(f *ir.Function, entry, exit *ir.Block, private []*ir.Instr, threads ir.Value) *ir.Function {
	return OutlineUnless(f, entry, exit, private, threads, ir.Bool(false))
}

// OutlineUnless is like [Outline], but if the boolean alone holds it calls the new function
// without the runtime. The region must then not ask for its team, or wait for it: that
// would be a team of the program's own, if any.
func OutlineUnless(f *ir.Function, entry, exit *ir.Block, private []*ir.Instr, threads, alone ir.Value) *ir.Function {
	r := findRegion(f, entry, exit)
	launch := ir.NewBuilder(f)
	launch.SetBlock(f.NewBlock("parallel.launch"))
	launch.Loc = r.location()
	r.enterThrough(launch)
	r.hoistThreadLocals(launch.Block())

	body := newThreadFunction(f, ".parallel")
	// A call keeps the arithmetic between the changes of floating-point environment.
	body.SetAttr("noinline", "")
	start := ir.NewBuilder(body)
	start.SetBlock(body.NewBlock("start"))
	body.Adopt(r.blocks)
	r.leaveByReturning(body)
	r.privatize(private, start)

	registers := controlRegisters(f)
	captured := r.liveIns(body)
	shared := storeFrame(launch, append(readAll(launch, registers), captured...))
	r.replace(captured, shared.load(start, body.Params[0], len(registers), len(shared.Fields)))
	start.Br(entry)
	renameIncoming(entry, launch.Block(), start.Block())
	body.RelocateDebugInfo()

	if !ir.Same(alone, ir.Bool(false)) {
		direct, team := f.NewBlock("parallel.alone"), f.NewBlock("parallel.team")
		launch.CondBr(alone, direct, team)
		launch.SetBlock(direct)
		launch.Call(body.Global, launch.PointerCast(shared.slot, ir.I8))
		launch.Br(exit)
		launch.SetBlock(team)
	}
	startTeam(launch, newThreadEntry(f, body, shared, registers), shared.slot, threads)
	launch.Br(exit)
	return body
}

func newThreadFunction(f *ir.Function, suffix string) *ir.Function {
	added := f.NewFunction(f.Global.Name+suffix, ir.Void, f.Module.PointerTo(ir.I8))
	added.Params[0].Name = "shared"
	added.SetAttr("nounwind", "")
	return added
}

// newThreadEntry returns the function that the runtime calls. It runs body in the
// caller's floating-point environment, which comes first in the frame.
func newThreadEntry(f, body *ir.Function, shared frame, registers []controlRegister) *ir.Function {
	if len(registers) == 0 {
		return body
	}
	thread := newThreadFunction(f, ".thread")
	b := ir.NewBuilder(thread)
	b.SetBlock(thread.NewBlock("start"))
	saved := readAll(b, registers)
	writeAll(b, registers, shared.load(b, thread.Params[0], 0, len(registers)))
	b.Call(body.Global, thread.Params[0])
	writeAll(b, registers, saved)
	b.Ret(nil)
	return thread
}

// A frame is a struct on the caller's stack that carries values to the threads.
type frame struct {
	*ir.Type
	slot   *ir.Instr
	layout *ir.DataLayout
}

func storeFrame(b *ir.Builder, values []ir.Value) frame {
	types := make([]*ir.Type, len(values))
	for n, v := range values {
		types[n] = v.Type()
	}
	fr := frame{Type: ir.StructOf(types...), layout: b.Block().Func.Module.Layout}
	fr.slot = b.Alloca(fr.Type, fr.layout.AlignOf(fr.Type), "parallel.shared")
	for n, v := range values {
		b.Store(v, fr.field(b, fr.slot, n), fr.layout.AlignOf(v.Type()))
	}
	return fr
}

func (fr frame) field(b *ir.Builder, base ir.Value, n int) ir.Value {
	return b.Offset(base, ir.Int(ir.I64, fr.layout.FieldOffset(fr.Type, n)))
}

// load reads the fields from first up to end, in the frame at base.
func (fr frame) load(b *ir.Builder, base ir.Value, first, end int) []ir.Value {
	var values []ir.Value
	for n, t := range fr.Fields[first:end] {
		values = append(values, b.Load(t, fr.field(b, base, first+n), fr.layout.AlignOf(t)))
	}
	return values
}

func renameIncoming(b, old, replacement *ir.Block) {
	for _, phi := range b.Phis() {
		phi.SetBlock(slices.Index(phi.Blocks, old), replacement)
	}
}
