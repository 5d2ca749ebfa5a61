// Package parallel runs parts of a function on a team of threads, gives out
// scratch memory, and counts the entries of nests. What that takes at run time is the
// C code in the folder runtime, of which each output gets a copy.
package parallel

import (
	"slices"

	"polgo/ir"
)

// Outline moves the team's region of f to a new internal function, which it returns,
// and in its place has the team run that function.
//
// The region is the blocks that entry reaches before exit. It must not hold the
// start of f, have another way in or out, or define a value that is used outside
// it; exit must have no phis. Within the region, each alloca in private becomes
// an uninitialized slot of the running thread. All other memory is shared, and
// thread-local variables remain those of the calling thread.
//
// threads is an i64 from outside the region: 1, or what [TeamSize] returned. Each
// thread computes in the caller's floating-point modes, and its exception flags and
// errno reach the caller.
//
// The caller must drop the attributes of f that threads make untrue, such as
// memory, nosync, nofree and those that deny the capture of parameters.
func (t *Team) Outline(f *ir.Function, entry, exit *ir.Block, private []*ir.Instr, threads ir.Value) *ir.Function {
	body := t.newBody(f)
	r := findRegion(f, entry, exit)
	launch := ir.NewBuilder(f)
	launch.SetBlock(f.NewBlock("parallel.launch"))
	launch.Loc = r.location()
	r.enterThrough(launch)
	r.hoistThreadLocals(launch.Block())

	start := ir.NewBuilder(body)
	start.SetBlock(body.NewBlock("start"))
	body.Adopt(r.blocks)
	r.leaveByReturning(body)
	r.privatize(private, start)

	captured := r.liveIns(body)
	shared := storeFrame(launch, captured)
	r.replace(captured, shared.load(start, body.Params[0]))
	start.Br(entry)
	renameIncoming(entry, launch.Block(), start.Block())
	body.RelocateDebugInfo()

	one, frame := ir.Int(ir.I64, 1), launch.PointerCast(shared.slot, ir.I8)
	alone, together := f.NewBlock("parallel.alone"), f.NewBlock("parallel.team")
	launch.CondBr(launch.ICmp(ir.EQ, threads, one), alone, together)
	launch.SetBlock(alone)
	launch.Call(body.Global, frame, ir.Zero(frame.Type()), ir.Zero(ir.I64), one)
	launch.Br(exit)
	launch.SetBlock(together)
	callRuntime(launch, "run_team", launch.PointerCast(body.Global, ir.I8), frame, threads)
	launch.Br(exit)
	return body
}

// newBody returns an empty function, whose parameters replace the team's values.
func (t *Team) newBody(f *ir.Function) *ir.Function {
	pointer := f.Module.PointerTo(ir.I8)
	body := f.NewFunction(f.Global.Name+".parallel", ir.Void, pointer, pointer, ir.I64, ir.I64)
	body.SetAttr("nounwind", "")
	// A call keeps the arithmetic between the changes of floating-point environment.
	body.SetAttr("noinline", "")
	for n, name := range []string{"shared", "member", "number", "size"} {
		body.Params[n].Name = name
	}
	for n, standIn := range []ir.Value{t.member, t.Number, t.Size} {
		ir.ReplaceAllUses(standIn.(*ir.Instr), body.Params[1+n])
		standIn.(*ir.Instr).Erase()
	}
	return body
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

// load reads the fields of the frame at base.
func (fr frame) load(b *ir.Builder, base ir.Value) []ir.Value {
	var values []ir.Value
	for n, t := range fr.Fields {
		values = append(values, b.Load(t, fr.field(b, base, n), fr.layout.AlignOf(t)))
	}
	return values
}

func renameIncoming(b, old, replacement *ir.Block) {
	for _, phi := range b.Phis() {
		phi.SetBlock(slices.Index(phi.Blocks, old), replacement)
	}
}
