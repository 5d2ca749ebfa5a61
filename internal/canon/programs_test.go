package canon_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"polgo/internal/canon"
	"polgo/internal/cfg"
	"polgo/ir"
	"polgo/test/irtest"
	"polgo/test/testenv"
)

func canonicalize(t *testing.T, text string) []*ir.Function {
	functions := irtest.Functions(t, text)
	for _, f := range functions {
		canon.Canonicalize(f, canon.Options{Verify: true, Body: func(g *ir.Global) *ir.Function {
			body, err := f.Module.Body(g)
			if err != nil {
				t.Fatal(err)
			}
			return body
		}})
		for _, l := range loops(f).All() {
			if l.Preheader() == nil || len(l.Header.Preds()) != 2 {
				t.Errorf("the loop at %s is not in normal form:\n%s", l.Header.Label(), f)
			}
		}
	}
	return functions
}

func loops(f *ir.Function) *cfg.Forest { return cfg.FindLoops(f, cfg.Dominators(f)) }

// execute builds IR, which clang also verifies, and returns the program's output.
func execute(t *testing.T, clang, text string) string {
	program := filepath.Join(t.TempDir(), "program")
	if _, warnings := irtest.Run(t, text, clang, "-x", "ir", "-", "-o", program, "-lstdc++", "-lm", "-pthread"); warnings != "" {
		t.Error(warnings)
	}
	const smallSize = "17"
	out, _ := irtest.Run(t, "", program, smallSize)
	return out
}

func keepsOutput(t *testing.T, clang, source string, flags ...string) []*ir.Function {
	text := irtest.Compile(t, clang, source, flags...)
	functions := canonicalize(t, text)
	// A copy with recovered loops is right only at the sizes that a graft would test for.
	runnable := slices.DeleteFunc(slices.Clone(functions), func(f *ir.Function) bool {
		return slices.ContainsFunc(loops(f).All(), func(l *cfg.Loop) bool { return canon.HasHint(l, canon.CollapsedHint) })
	})
	if got, want := execute(t, clang, irtest.Text(t, runnable...)), execute(t, clang, text); got != want || want == "" {
		t.Errorf("with %s %s, got\n%s\nwant\n%s", clang, flags, got, want)
	}
	return functions
}

func TestUnoptimizedPrograms(t *testing.T) {
	testenv.Slow(t)
	irtest.EachSource(t, "programs/*.c*", func(t *testing.T, source string) { keepsOutput(t, "clang-22", source, "-O0", "-g") })
}

func TestOptimizedTraps(t *testing.T) {
	testenv.Slow(t)
	irtest.EachSource(t, "traps/*.c", func(t *testing.T, source string) { keepsOutput(t, "clang-22", source, "-O2") })
}

func TestShapes(t *testing.T) {
	testenv.Slow(t)
	for _, clang := range []string{"clang-14", "clang-22"} {
		t.Run(clang, func(t *testing.T) {
			t.Parallel()
			kernels := 0
			for _, f := range keepsOutput(t, clang, "testdata/shapes.cpp", "-std=c++17", "-O0", "-g") {
				if strings.HasPrefix(f.Global.Name, "kernel_") {
					kernels++
					checkStraight(t, f)
				}
				if f.Global.Name == "keeps_calls" && !strings.Contains(f.String(), "replaceable") {
					t.Errorf("a weak function was inlined:\n%s", f)
				}
			}
			if kernels != 4 {
				t.Errorf("%d kernels", kernels)
			}
		})
	}
}

func TestReshapedLoops(t *testing.T) {
	testenv.Slow(t)
	for _, flags := range [][]string{{"clang-22", "-O0"}, {"clang-22", "-O1"}, {"clang-14", "-O0", "-g"}} {
		for _, f := range keepsOutput(t, flags[0], "testdata/reshaped.c", flags[1:]...) {
			all := loops(f).All()
			switch f.Global.Name {
			case "sum_points":
				if slices.ContainsFunc(all[0].Header.Instrs, func(i *ir.Instr) bool { return i.Type().IsVector() }) || len(all[0].Blocks) != 1 {
					t.Errorf("%s: the loop is not one block of scalar code:\n%s", flags, f)
				}
			case "fails_on_diagonal":
				if !slices.ContainsFunc(all, func(l *cfg.Loop) bool { return l.Depth == 2 && len(l.Children) == 1 && len(l.Exits()) == 1 }) {
					t.Errorf("%s: no loop over j is free of the early exit:\n%s", flags, f)
				}
			}
		}
	}
}

func TestSwapsInMemoryAreForwarded(t *testing.T) {
	testenv.Slow(t)
	for _, clang := range []string{"clang-14", "clang-22"} {
		for _, f := range keepsOutput(t, clang, "testdata/swaps.cpp", "-O1") {
			if !strings.Contains(f.Global.Name, "through_pointers") {
				continue
			}
			for _, b := range loops(f).Top[0].Blocks {
				if slices.ContainsFunc(b.Instrs, func(i *ir.Instr) bool { return i.Op == ir.OpLoad && i.Type().IsPointer() }) {
					t.Errorf("%s: the loop still loads a pointer:\n%s", clang, f)
				}
			}
		}
	}
}

func checkStraight(t *testing.T, f *ir.Function) {
	l := loops(f).Top[0]
	straight := len(l.Blocks) == 1 && l.Latches()[0].Terminator().Meta("llvm.loop") != nil
	for _, b := range l.Blocks {
		for _, i := range b.Instrs {
			straight = straight && i.Callee() == nil
			for _, arg := range i.Args {
				slot, ok := arg.(*ir.Instr)
				straight = straight && (!ok || slot.Op != ir.OpAlloca)
			}
		}
	}
	if !straight {
		t.Errorf("branches, calls or slots remain in the loop of\n%s", f)
	}
}
