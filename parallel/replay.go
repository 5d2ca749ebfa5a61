package parallel

import (
	"maps"

	"polgo/ir"
)

// A record is the layout in a [Backlog] of the operands of one part. It starts with a tag
// that names the part.
type record struct {
	tag      ir.Value
	operands []ir.Value
	offsets  []int64
	bytes    int64
}

const recordAlign = 8

func newRecord(layout *ir.DataLayout, tag int, operands []ir.Value) record {
	r := record{tag: ir.Int(ir.I64, int64(tag)), operands: operands, bytes: recordAlign}
	for _, v := range operands {
		r.offsets = append(r.offsets, r.bytes)
		r.bytes += (layout.SizeOf(v.Type()) + recordAlign - 1) / recordAlign * recordAlign
	}
	return r
}

func (r record) store(b *ir.Builder, at ir.Value) {
	b.Store(r.tag, at, recordAlign)
	for n, v := range r.operands {
		// Poison in one lane of a mask would spread to the others in its byte.
		b.Store(b.Freeze(v), b.Offset(at, ir.Int(ir.I64, r.offsets[n])), recordAlign)
	}
}

// A replay is the function that runs the recorded parts between two addresses.
type replay struct {
	*ir.Function
	b *ir.Builder
	// at is the record at hand. The builder is where no part has had its tag.
	at     *ir.Instr
	totals ir.Cloning
}

// newReplay starts one that keeps some stack slots of f in its own.
func newReplay(f *ir.Function, pointer *ir.Type, totals []*ir.Instr) *replay {
	r := &replay{Function: f.NewFunction(f.Global.Name+".replay", ir.Void, pointer, pointer), totals: ir.NewCloning()}
	r.SetAttr("nounwind", "")
	r.SetAttr("noinline", "")
	r.Params[0].Name, r.Params[1].Name = "first", "end"
	start, next, read, done := r.NewBlock("start"), r.NewBlock("next"), r.NewBlock("read"), r.NewBlock("done")
	r.b = ir.NewBuilder(r.Function)
	r.b.SetBlock(start)
	own := copiesOf(r.b, totals)
	for n, slot := range totals {
		r.totals.Values[slot] = own[n]
	}
	copySlots(r.b, own, totals)
	r.b.Br(next)

	r.b.SetBlock(next)
	r.at = r.b.Phi(pointer)
	r.at.AddIncoming(r.Params[0], start)
	r.b.CondBr(r.b.ICmp(ir.NE, r.at, r.Params[1]), read, done)
	r.b.SetBlock(done)
	copySlots(r.b, totals, own)
	r.b.Ret(nil)
	r.b.SetBlock(read)
	return r
}

// add gives the function a copy of some code, for the records of one layout.
func (r *replay) add(code *region, layout record) {
	b, own, other := r.b, r.NewBlock("part"), r.NewBlock("other")
	b.CondBr(b.ICmp(ir.EQ, b.Load(ir.I64, r.at, recordAlign), layout.tag), own, other)
	b.SetBlock(own)
	copies := ir.NewCloning()
	maps.Copy(copies.Values, r.totals.Values)
	for n, v := range layout.operands {
		copies.Values[v] = b.Load(v.Type(), b.Offset(r.at, ir.Int(ir.I64, layout.offsets[n])), recordAlign)
	}
	for _, block := range append(code.blocks, code.exit) {
		copies.Blocks[block] = r.NewBlock(block.Name)
	}
	b.Br(copies.Blocks[code.entry])
	var clones []*ir.Instr
	for _, i := range code.instrs() {
		clones = append(clones, copies.Clone(i))
		copies.Blocks[i.Block].Append(clones[len(clones)-1])
	}
	for _, clone := range clones { // some use values that were copied after them
		for n, arg := range clone.Args {
			clone.SetArg(n, copies.Of(arg))
		}
	}
	b.SetBlock(copies.Blocks[code.exit])
	r.at.AddIncoming(b.Offset(r.at, ir.Int(ir.I64, layout.bytes)), b.Block())
	b.Br(r.at.Block)
	b.SetBlock(other)
}

// close returns the arguments that follow the two addresses.
func (r *replay) close() []ir.Value {
	r.b.Unreachable()
	r.RelocateDebugInfo()
	return r.CloseOver()
}
