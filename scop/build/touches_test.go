package build_test

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
	"polgo/test/irtest"
	"polgo/test/testenv"
)

// A run is the bytes that a kernel really touched, in order and with repeats.
type run struct {
	n, m    int64
	touched []int64
}

func realRuns(t *testing.T, source string) map[string][]run {
	program := filepath.Join(t.TempDir(), "touches")
	irtest.Run(t, "", recommended.clang, source, "-o", program)
	out, _ := irtest.Run(t, "", program)
	runs := map[string][]run{}
	for line := range strings.Lines(out) {
		fields := strings.Fields(line)
		numbers := make([]int64, len(fields)-1)
		for i := range numbers {
			numbers[i], _ = strconv.ParseInt(fields[i+1], 10, 64)
		}
		runs[fields[0]] = append(runs[fields[0]], run{numbers[0], numbers[1], numbers[2:]})
	}
	return runs
}

// Wherever the guard passes, the domains and closed forms must give the bytes that
// the compiled program touches, and subscripts must tell them apart as addresses do.
func TestModelAgreesWithExecution(t *testing.T) {
	testenv.Slow(t)
	const source = "testdata/touches.c"
	runs := realRuns(t, source)
	for _, d := range append([]dialect{recommended}, otherwise...) {
		m := d.compile(t, source)
		for kernel, runs := range runs {
			t.Run(kernel+"/"+d.String(), func(t *testing.T) {
				result := modelOf(t, m, kernel)
				if len(result.models) != 1 || len(result.refusals) > 0 {
					t.Fatalf("%d models; refusals: %v", len(result.models), result.refusals)
				}
				passed := 0
				for _, r := range runs {
					if e := (evaluation{t, result.models[0], r}); e.entered() && e.guardPasses() {
						passed++
						if got := e.touched(); !slices.Equal(got, r.touched) {
							t.Errorf("n = %d, m = %d: the model touches\n%v, the program\n%v", r.n, r.m, got, r.touched)
						}
					}
				}
				if passed < 2 {
					t.Errorf("the guard passes for %d sizes: %v", passed, result.models[0].Guard.Checks)
				}
			})
		}
	}
}

// An evaluation puts the sizes of one run into a model.
type evaluation struct {
	*testing.T
	model *scop.Scop
	run
}

// entered follows the function from its entry, to see if it gets to the nest.
func (e evaluation) entered() bool {
	for b := e.model.Func.Entry(); b != e.model.Region.Entry; {
		branch := b.Terminator()
		if branch.Op != ir.OpBr {
			return false
		}
		if b = branch.Blocks[0]; len(branch.Args) > 0 && e.value(branch.Args[0]) == 0 {
			b = branch.Blocks[1]
		}
	}
	return true
}

// value interprets the integer arithmetic on the sizes that comes before a nest.
func (e evaluation) value(v ir.Value) int64 {
	if n, ok := ir.IntValue(v); ok {
		return n
	}
	if param, ok := v.(*ir.Param); ok {
		return []int64{0, e.n, e.m}[slices.Index(e.model.Func.Params, param)]
	}
	instr, args := v.(*ir.Instr), []ir.Value{}
	for _, arg := range instr.Args {
		if arg.Type().IsPointer() && instr.Op == ir.OpICmp {
			args = append(args, ir.Int(ir.I64, e.constant(e.model.Values.Of(arg, nil).Poly, nil)))
		} else if arg.Type().IsInt() {
			args = append(args, ir.Int(arg.Type(), e.value(arg)))
		}
	}
	b := ir.NewBuilder(e.model.Func)
	var folded ir.Value
	switch name := instr.Intrinsic(); {
	case instr.Op.IsBinary():
		folded = b.Binary(instr.Op, args[0], args[1], 0)
	case instr.Op.IsCast():
		folded = b.Cast(instr.Op, args[0], instr.Type())
	case instr.Op == ir.OpICmp:
		folded = b.ICmp(instr.Pred, args[0], args[1])
	case instr.Op == ir.OpSelect:
		folded = b.Select(args[0], args[1], args[2])
	case instr.Op == ir.OpFreeze:
		folded = args[0]
	default:
		pred := map[string]ir.Pred{"llvm.smax": ir.SGT, "llvm.smin": ir.SLT, "llvm.umax": ir.UGT, "llvm.umin": ir.ULT}[name]
		folded = b.Select(b.ICmp(pred, args[0], args[1]), args[0], args[1])
	}
	return e.value(folded)
}

func (e evaluation) bind(counters []int64) sym.Binding {
	return func(atom *sym.Atom) (sym.Poly, bool) {
		switch atom.Kind {
		case sym.Counter:
			return sym.Int(counters[atom.Index]), true
		case sym.Param:
			param := e.model.Values.ParamOf(atom)
			if ratio := param.Ratio; ratio != nil {
				return sym.FloorDiv(sym.Int(e.constant(ratio.Dividend, nil)), max(1, e.constant(ratio.Divisor, nil))), true
			}
			v := param.Value
			if v.Type() == ir.I1 {
				return sym.Int(e.value(v) & 1), true
			}
			return sym.Int(e.value(v)), true
		}
		return sym.Poly{}, false
	}
}

func (e evaluation) constant(p sym.Poly, counters []int64) int64 {
	n, ok := p.Subst(e.bind(counters)).Const()
	if !ok {
		e.Fatalf("%s has no closed form", p)
	}
	return n
}

func (e evaluation) guardPasses() bool {
	return !slices.ContainsFunc(e.model.Guard.Checks, func(c scop.Check) bool { return !c.Holds.Subst(e.bind(nil)).IsTrue() })
}

func (e evaluation) instances(stmt *scop.Stmt) (all [][]int64) {
	domain := stmt.Domain
	for d := range domain.Dim(isl.DimParam) {
		domain = domain.FixSi(isl.DimParam, d, int(e.constant(e.model.Table.Meaning(domain.DimName(isl.DimParam, d)), nil)))
	}
	for _, point := range domain.Points() {
		counters := make([]int64, stmt.Depth())
		for d := range counters {
			counters[d], _ = point.CoordinateVal(isl.DimSet, d).Int64()
		}
		all = append(all, counters)
	}
	return all
}

func (e evaluation) touched() []int64 {
	var offsets []int64
	elements := map[int64][]int64{}
	for _, stmt := range e.model.Stmts {
		for _, access := range stmt.Accesses {
			if access.Kind != scop.ArrayMemory || !access.IsWrite() {
				continue
			}
			for _, counters := range e.instances(stmt) {
				offset, element := e.locate(access.Place(), counters)
				if known, ok := elements[offset]; ok && !slices.Equal(known, element) {
					e.Errorf("n = %d, m = %d: byte %d is both element %v and %v", e.n, e.m, offset, known, element)
				}
				offsets, elements[offset] = append(offsets, offset), element
			}
		}
	}
	slices.Sort(offsets)
	return offsets
}

func (e evaluation) locate(place *scop.Place, counters []int64) (offset int64, element []int64) {
	for d, subscript := range place.Subscripts {
		element = append(element, e.constant(subscript, counters))
		offset += element[d] * e.constant(place.Array.Strides[d], nil)
	}
	if direct := e.constant(place.Offset, counters); direct != offset {
		e.Errorf("the subscripts %v give byte %d, but the offset is %d", element, offset, direct)
	}
	return offset, element
}
