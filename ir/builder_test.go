package ir_test

import (
	"os/exec"
	"path/filepath"
	"testing"

	"polgo/ir"
)

// emptied returns a builder for a function of the module, without its return.
func emptied(t *testing.T, src, name string) (*ir.Function, *ir.Builder) {
	t.Helper()
	f := body(t, parse(t, src), name)
	f.Entry().Terminator().Erase()
	b := ir.NewBuilder(f)
	b.SetBlock(f.Entry())
	return f, b
}

// buildProgram makes main return 42, by way of every kind of instruction.
func buildProgram(f *ir.Function, b *ir.Builder) {
	i32 := func(v int64) *ir.Const { return ir.Int(ir.I32, v) }
	argc, vector := f.Params[0], ir.VectorOf(4, ir.I32)
	buffer := b.Call(f.Declare("malloc", ir.FuncOf(f.Module.PointerTo(ir.Float), ir.I64), ""), ir.Int(ir.I64, 16))
	b.Store(b.Add(b.Splat(argc, 4), ir.ConstVector(i32(0), i32(1), i32(2), i32(3))), buffer, 4) // 1 2 3 4
	mask := ir.ConstVector(ir.Bool(true), ir.Bool(false), ir.Bool(true), ir.Bool(false))
	b.MaskedStore(ir.Int(vector, 10), buffer, 4, mask)                   // 10 2 10 4
	b.AtomicAdd(b.Offset(buffer, ir.Int(ir.I64, 12)), i32(16))           // 10 2 10 20
	odd := b.MaskedLoad(vector, buffer, 4, b.Not(mask), ir.Zero(vector)) // 0 2 0 20
	last := b.Extract(b.Shuffle(odd, nil, []int{3, -1}), 0)

	yes, no := f.NewBlock("yes"), f.NewBlock("")
	b.CondBr(b.FCmp(ir.FOGT, b.Cast(ir.OpSIToFP, last, ir.Double), ir.Zero(ir.Double)), yes, no)
	b.SetBlock(no)
	b.Unreachable()
	b.SetBlock(yes)
	slot := b.Alloca(ir.ArrayOf(2, ir.I32), 4, "slot")
	b.Store(b.Extract(odd, 1), slot, 4)
	phi := b.Phi(ir.I32)
	phi.AddIncoming(last, f.Entry())
	product := b.Intrinsic("llvm.smul.with.overflow", ir.StructOf(ir.I32, ir.I1), []*ir.Type{ir.I32}, phi, i32(2))
	sum := b.Add(b.Freeze(b.ExtractValue(product, 0)), b.Load(ir.I32, slot, 4))
	b.Ret(b.Select(b.ICmp(ir.NE, slot, buffer), sum, i32(0)))
}

func TestBuiltCodeRuns(t *testing.T) {
	const (
		main   = "define i32 @main(i32 %argc) {\n  ret i32 0\n}\n"
		typed  = main + "declare i8* @malloc(i64)"
		opaque = main + "declare ptr @malloc(i64)"
		masked = opaque + `
declare <4 x i32> @llvm.masked.load.v4i32.p0(ptr, <4 x i1>, <4 x i32>)
declare void @llvm.masked.store.v4i32.p0(<4 x i32>, ptr, <4 x i1>)`
	)
	for _, test := range []struct{ name, clang, src string }{
		{"typed", "clang-14", typed},
		{"no pointers", "clang-14", main},
		{"no pointers", "clang-22", main},
		{"opaque", "clang-16", opaque},
		{"opaque", "clang-22", opaque},
		{"new masked intrinsics", "clang-22", masked},
	} {
		t.Run(test.name+"/"+test.clang, func(t *testing.T) {
			t.Parallel()
			f, b := emptied(t, test.src, "main")
			buildProgram(f, b)
			out, program := rewrite(t, f), filepath.Join(t.TempDir(), "program")
			canonical(t, test.clang, out)
			run(t, out, test.clang, "-x", "ir", "-o", program, "-")
			cmd := exec.Command(program)
			if err := cmd.Run(); cmd.ProcessState.ExitCode() != 42 {
				t.Errorf("want exit status 42, got %v\n%s", err, out)
			}
		})
	}
}

func TestFolding(t *testing.T) {
	f, b := emptied(t, inFunction(""), "f")
	a := f.Params[0]
	i8 := func(v int64) ir.Value { return ir.Int(ir.I8, v) }
	for name, test := range map[string]struct{ got, want ir.Value }{
		"wrapping sum": {b.Add(i8(127), i8(1)), i8(-128)},
		"udiv":         {b.Binary(ir.OpUDiv, i8(-2), i8(2), 0), i8(127)},
		"lshr":         {b.Binary(ir.OpLShr, i8(-1), i8(4), 0), i8(15)},
		"srem":         {b.Binary(ir.OpSRem, i8(-7), i8(2), 0), i8(-1)},
		"0+x":          {b.Add(ir.Zero(ir.I32), a), a},
		"x*1":          {b.Mul(a, ir.Int(ir.I32, 1)), a},
		"x*0":          {b.Mul(a, ir.Zero(ir.I32)), ir.Zero(ir.I32)},
		"not":          {b.Not(ir.Bool(true)), ir.Bool(false)},
		"ult":          {b.ICmp(ir.ULT, i8(1), i8(-1)), ir.Bool(true)},
		"slt":          {b.ICmp(ir.SLT, i8(1), i8(-1)), ir.Bool(false)},
		"zext":         {b.IntCast(i8(-1), ir.I64, false), ir.Int(ir.I64, 255)},
		"sext":         {b.IntCast(ir.Bool(true), ir.I8, true), i8(-1)},
		"select":       {b.Select(ir.Bool(false), ir.Zero(ir.I32), a), a},
	} {
		if !ir.Same(test.got, test.want) {
			t.Errorf("%s = %s, want %s", name, ir.Ref(test.got), ir.Ref(test.want))
		}
	}
	wantEqual(t, "instructions after folding", len(f.Entry().Instrs), 0)

	b.Sub(ir.Zero(ir.I32), a)
	b.Binary(ir.OpSDiv, i8(1), i8(0), 0)
	b.IntCast(ir.Int(ir.I64, -1), ir.IntType(128), false)
	wantEqual(t, "instructions that cannot be folded", len(f.Entry().Instrs), 3)
}

func TestPredicates(t *testing.T) {
	_, b := emptied(t, inFunction(""), "f")
	for pred := ir.EQ; pred <= ir.FTrue; pred++ {
		wantEqual(t, "inverse of the swapped "+pred.String(), pred.Swapped().Inverse().Swapped().Inverse(), pred)
	}
	for pred := ir.EQ; pred <= ir.UGE; pred++ {
		for _, value := range []int64{-1, 1, 2} {
			x, y := ir.Int(ir.I8, value), ir.Int(ir.I8, 1)
			wantEqual(t, "swapped "+pred.String(), ir.Same(b.ICmp(pred, x, y), b.ICmp(pred.Swapped(), y, x)), true)
			wantEqual(t, "inverse "+pred.String(), ir.Same(b.ICmp(pred, x, y), b.ICmp(pred.Inverse(), x, y)), false)
		}
	}
}
