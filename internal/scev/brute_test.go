package scev_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"polgo/internal/scev"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/test/irtest"
)

// operations lists instructions on X and Y, with what they compute. C is a positive
// constant below 32 in place of Y.
var operations = []struct {
	text  string
	apply func(x, y int32) int32
}{
	{"add i32 X, Y", func(x, y int32) int32 { return x + y }},
	{"sub i32 X, Y", func(x, y int32) int32 { return x - y }},
	{"mul i32 X, Y", func(x, y int32) int32 { return x * y }},
	{"add i32 X, -C", func(x, y int32) int32 { return x - y }},
	{"shl i32 X, C", func(x, y int32) int32 { return x << y }},
	{"ashr i32 X, C", func(x, y int32) int32 { return x >> y }},
	{"lshr i32 X, C", func(x, y int32) int32 { return int32(uint32(x) >> y) }},
	{"sdiv i32 X, C", func(x, y int32) int32 { return x / y }},
	{"srem i32 X, C", func(x, y int32) int32 { return x % y }},
	{"udiv i32 X, C", func(x, y int32) int32 { return int32(uint32(x) / uint32(y)) }},
	{"urem i32 X, C", func(x, y int32) int32 { return int32(uint32(x) % uint32(y)) }},
	{"and i32 X, C", func(x, y int32) int32 { return x & y }},
	{"and i32 X, -C", func(x, y int32) int32 { return x & -y }},
	{"or i32 X, C", func(x, y int32) int32 { return x | y }},
	{"xor i32 X, -C", func(x, y int32) int32 { return x ^ -y }},
	{"call i32 @llvm.smin.i32(i32 X, i32 Y)", func(x, y int32) int32 { return min(x, y) }},
	{"call i32 @llvm.smax.i32(i32 X, i32 Y)", func(x, y int32) int32 { return max(x, y) }},
	{"call i32 @llvm.umin.i32(i32 X, i32 Y)", func(x, y int32) int32 { return int32(min(uint32(x), uint32(y))) }},
	{"call i32 @llvm.umax.i32(i32 X, i32 Y)", func(x, y int32) int32 { return int32(max(uint32(x), uint32(y))) }},
}

// A step of a random computation sets a variable from earlier ones.
type step struct {
	name string
	eval func(variables map[string]int32) int32
}

func randomBody(rng *rand.Rand) (text string, steps []step) {
	names := []string{"%n", "%m", "%i", "%j"}
	for range 1 + rng.IntN(4) {
		name, op := fmt.Sprintf("%%t%d", len(steps)), operations[rng.IntN(len(operations))]
		x, y, c := names[len(names)-1], names[rng.IntN(len(names))], 1+rng.Int32N(8)
		text += name + " = " + strings.NewReplacer("X", x, "Y", y, "C", fmt.Sprint(c)).Replace(op.text) + "\n"
		names, steps = append(names, name), append(steps, step{name, func(variables map[string]int32) int32 {
			if strings.Contains(op.text, "C") {
				return op.apply(variables[x], c)
			}
			return op.apply(variables[x], variables[y])
		}})
	}
	return text + "%x = sext i32 " + names[len(names)-1] + " to i64", steps
}

// binding gives the variables of closed forms the values of one iteration.
func binding(values *scev.Analysis, variables map[string]int32) sym.Binding {
	return func(atom *sym.Atom) (sym.Poly, bool) {
		var name string
		switch atom.Kind {
		case sym.Counter:
			name = []string{"%i", "%j"}[atom.Index]
		case sym.Param:
			name = ir.Ref(values.ParamOf(atom).Value)
		case sym.Data:
			name = ir.Ref(values.DataValue(atom))
		}
		value, known := variables[name]
		return sym.Int(int64(value)), known
	}
}

// TestClosedFormsAgainstBruteForce requires the right number wherever the needs hold.
func TestClosedFormsAgainstBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	sizes := []int32{math.MinInt32, -7, -1, 0, 1, 2, 5, 64, math.MaxInt32 - 3}
	const bodies, samples = 1000, 20
	compared := 0
	for range bodies {
		text, steps := randomBody(rng)
		f, values := inLoops(t, text)
		x := irtest.Instr(t, f, "%x =")
		e := values.Of(x, x.Block)
		for range samples {
			variables := map[string]int32{"%n": sizes[rng.IntN(len(sizes))], "%m": sizes[rng.IntN(len(sizes))], "%i": rng.Int32N(20), "%j": rng.Int32N(300)}
			for _, s := range steps {
				variables[s.name] = s.eval(variables)
			}
			variables["%x"] = variables[steps[len(steps)-1].name]
			bind := binding(values, variables)
			if slices.ContainsFunc(e.Needs, func(need scev.Need) bool { return !need.Holds.Subst(bind).IsTrue() }) {
				continue
			}
			if got := e.Poly.Subst(bind); !got.Is(int64(variables["%x"])) {
				t.Fatalf("%s is %s for %v in\n%s", spell(e), got, variables, text)
			}
			if !e.Poly.Has((*sym.Atom).IsData) {
				compared++
			}
		}
	}
	if compared < bodies*samples/2 {
		t.Errorf("only %d samples had a closed form that held", compared)
	}
}
