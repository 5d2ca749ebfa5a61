package parallel_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"polgo/internal/canon"
	"polgo/internal/irtest"
	"polgo/internal/testenv"
	"polgo/ir"
	"polgo/parallel"
)

// expandHelpers replaces the calls that stand for the package's helpers, and
// returns the blocks that start at the calls to begin and end.
func expandHelpers(f *ir.Function) (bounds []*ir.Block) {
	var calls []*ir.Instr
	for _, block := range f.Blocks {
		calls = append(calls, slices.DeleteFunc(slices.Clone(block.Instrs), func(i *ir.Instr) bool { return i.Callee() == nil })...)
	}
	b := ir.NewBuilder(f)
	for _, call := range calls {
		b.SetBefore(call)
		switch args := call.CallArgs(); call.Callee().Name {
		case "begin", "end":
			bounds = append(bounds, canon.SplitBefore(call))
		case "thread_number":
			ir.ReplaceAllUses(call, parallel.ThreadNumber(b))
		case "team_size":
			ir.ReplaceAllUses(call, parallel.TeamSize(b))
		case "max_threads":
			ir.ReplaceAllUses(call, parallel.MaxThreads(b))
		case "barrier":
			parallel.Barrier(b)
		case "add_exclusively":
			parallel.Critical(b, func() { b.Store(b.Add(b.Load(ir.I64, args[0], 8), args[1]), args[0], 8) })
		default:
			continue
		}
		call.Erase()
	}
	return bounds
}

func outlinedTeam(t *testing.T, clang string, flags ...string) string {
	functions := irtest.Functions(t, irtest.Compile(t, clang, "testdata/team.c",
		append(flags, "-fno-discard-value-names", "-Xclang", "-disable-O0-optnone")...))
	for _, f := range functions {
		if bounds := expandHelpers(f); bounds != nil {
			own := irtest.Instr(t, f, "%own = alloca")
			canon.Promote(f, func(slot *ir.Instr) bool { return slot != own })
			parallel.Outline(f, bounds[0], bounds[1], []*ir.Instr{own}, f.Params[0])
		}
	}
	return irtest.Text(t, functions...)
}

// runtimeFlags links the OpenMP library of that name, as a compiler finds it.
func runtimeFlags(t *testing.T, library string) []string {
	resources, _ := irtest.Run(t, "", "clang-22", "-print-resource-dir")
	known, _ := irtest.Run(t, "", "cc", "-print-file-name="+library)
	for _, path := range []string{strings.TrimSpace(known), filepath.Join(strings.TrimSpace(resources), "..", "..", library)} {
		if _, err := os.Stat(path); err == nil {
			return []string{path, "-Wl,-rpath," + filepath.Dir(path)}
		}
	}
	testenv.Missing(t, library)
	return nil
}

func TestTeams(t *testing.T) {
	const want = `at most 3
team 3 total 1000000 misrounded 0
team 3 total 1000000 misrounded 0
team 2 total 1000000 misrounded 0
team 1 total 1000000 misrounded 0
`
	t.Setenv("OMP_NUM_THREADS", "3")
	for _, clang := range []string{"clang-14", "clang-22"} {
		for _, c := range []struct{ library, debug string }{{"libgomp.so", "-g"}, {"libomp.so", "-g0"}} {
			t.Run(clang+"/"+c.library+c.debug, func(t *testing.T) {
				text, program := outlinedTeam(t, clang, c.debug), filepath.Join(t.TempDir(), "team")
				args := append([]string{"-O2", "-x", "ir", "-", "-x", "none", "-o", program, "-lm"}, runtimeFlags(t, c.library)...)
				if _, warnings := irtest.Run(t, text, clang, args...); warnings != "" {
					t.Error(warnings)
				}
				if got, _ := irtest.Run(t, "", program); got != want {
					t.Errorf("got\n%s\nwant\n%s", got, want)
				}
				if described := strings.Contains(text, `DISubprogram(name: "kernel.parallel"`); described != (c.debug == "-g") {
					t.Errorf("has a subprogram: %v", described)
				}
			})
		}
	}
}

// The region is a loop whose header is entered from two blocks.
const loop = `define void @f(i1 %c, i64* %p) {
entry:
  br i1 %c, label %other, label %loop
other:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ 1, %other ], [ %next, %loop ]
  store i64 %i, i64* %p
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 9
  br i1 %more, label %loop, label %exit
exit:
  ret void
}`

func TestTargets(t *testing.T) {
	for triple, want := range map[string]string{
		"x86_64-linux-gnu":  "ldmxcsr",
		"i386-linux-gnu":    "fldcw",
		"aarch64-linux-gnu": "msr\tfpcr",
		"riscv64-linux-gnu": "gomp_parallel",
	} {
		for _, clang := range []string{"clang-14", "clang-22"} {
			f := irtest.Functions(t, "target triple = \""+triple+"\"\n"+loop)[0]
			parallel.Outline(f, f.Blocks[2], f.Blocks[3], nil, ir.Int(ir.I32, 0))
			assembly, _ := irtest.Run(t, irtest.Text(t, f), clang, "--target="+triple, "-S", "-x", "ir", "-", "-o", "-")
			if !strings.Contains(strings.ToLower(assembly), want) {
				t.Errorf("%s for %s has no %q:\n%s", clang, triple, want, assembly)
			}
		}
	}
}
