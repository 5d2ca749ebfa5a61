package parallel_test

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"polgo/internal/canon"
	"polgo/ir"
	"polgo/parallel"
	"polgo/test/irtest"
	"polgo/test/testenv"
)

// expandHelpers replaces the calls that stand for the package's helpers, and
// returns the blocks that start at the calls to begin and end.
func expandHelpers(f *ir.Function) (team *parallel.Team, bounds []*ir.Block) {
	var calls []*ir.Instr
	for _, block := range f.Blocks {
		calls = append(calls, slices.DeleteFunc(slices.Clone(block.Instrs), func(i *ir.Instr) bool { return i.Callee() == nil })...)
	}
	b := ir.NewBuilder(f)
	inPhase := func(call *ir.Instr, emit func(share ir.Value)) {
		block := call.Block
		rest := canon.SplitBefore(call)
		block.Terminator().Erase()
		b.SetBlock(block)
		team.Phase(b, emit)
		b.Br(rest)
	}
	for _, call := range calls {
		b.SetBefore(call)
		switch args := call.CallArgs(); call.Callee().Name {
		case "begin":
			bounds = append(bounds, canon.SplitBefore(call))
			b.SetBefore(call)
			team = parallel.NewTeam(b)
		case "end":
			bounds = append(bounds, canon.SplitBefore(call))
		case "wanted_size":
			ir.ReplaceAllUses(call, parallel.TeamSize(b))
		case "each_share":
			inPhase(call, func(share ir.Value) { b.Call(args[0].(*ir.Global), share, args[1]) })
		case "each_task":
			inPhase(call, func(share ir.Value) { drawTickets(b, team, share, args) })
		default:
			continue
		}
		call.Erase()
	}
	return team, bounds
}

func drawTickets(b *ir.Builder, team *parallel.Team, share ir.Value, args []ir.Value) {
	start := b.Block()
	try, draw, done := start.Func.NewBlock("try"), start.Func.NewBlock("draw"), start.Func.NewBlock("drawn")
	b.Br(try)
	b.SetBlock(try)
	ticket := b.Phi(ir.I64)
	ticket.AddIncoming(share, start)
	result := b.Call(args[0].(*ir.Global), ticket, args[1])
	b.CondBr(b.ICmp(ir.EQ, result, ir.Zero(ir.I64)), done, draw)
	b.SetBlock(draw)
	team.Critical(b, func() { b.Store(b.Add(b.Load(ir.I64, args[2], 4), result), args[2], 4) })
	next := team.NextTicket(b, ticket)
	ticket.AddIncoming(next, b.Block())
	b.Br(try)
	b.SetBlock(done)
}

func outlinedTeam(t *testing.T, text string) string {
	functions := irtest.Functions(t, text)
	for _, f := range functions {
		if team, bounds := expandHelpers(f); bounds != nil {
			own := irtest.Instr(t, f, "%round = alloca")
			canon.Promote(f, func(slot *ir.Instr) bool { return slot != own })
			team.Outline(f, bounds[0], bounds[1], []*ir.Instr{own}, f.Params[0])
		}
	}
	return irtest.Text(t, functions...)
}

func TestTeams(t *testing.T) {
	testenv.Slow(t)
	for _, c := range []struct{ name, clang, flags, source, emulator string }{
		{name: "typed pointers", clang: "clang-14", flags: "-g"},
		{name: "opaque pointers", clang: "clang-22", flags: "-g"},
		{name: "through the C library", clang: "clang-22", source: "FIRModule"},
		{name: "AArch64", clang: "clang-22", flags: "--target=aarch64-linux-gnu", emulator: "qemu-aarch64"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			const source = "testdata/team.c"
			flags := strings.Fields(c.flags + " -w -fno-discard-value-names -Xclang -disable-O0-optnone")
			text := outlinedTeam(t, strings.Replace(irtest.Compile(t, c.clang, source, flags...),
				`source_filename = "`+source, `source_filename = "`+cmp.Or(c.source, source), 1))
			if described := strings.Contains(text, `DISubprogram(name: "kernel.parallel"`); described != (c.flags == "-g") {
				t.Errorf("has a subprogram: %v", described)
			}
			if hosted := strings.Contains(text, "@pthread_cond_wait"); hosted != (c.source != "") {
				t.Errorf("sleeps through the C library: %v", hosted)
			}
			program := filepath.Join(t.TempDir(), "team")
			args := strings.Fields(c.flags + " -O2 -static -x ir - -lm -o")
			if _, warnings := irtest.Run(t, text, c.clang, append(args, program)...); warnings != "" {
				t.Error(warnings)
			}
			command := []string{program}
			if c.emulator != "" {
				command = []string{testenv.Tool(t, c.emulator), program}
			}
			for settings, size := range map[string]string{
				"OMP_NUM_THREADS=2": "2", "OMP_NUM_THREADS=2 OMP_WAIT_POLICY=PASSIVE": "2", "OMP_NUM_THREADS=3,2": "3",
				"OMP_NUM_THREADS=999999999999 OMP_THREAD_LIMIT=19": "19",
			} {
				want := "size " + size + "\n" + strings.Repeat("total 20000 wrong 0\n", 4)
				for _, settings := range []string{settings, settings + " OMP_DYNAMIC=false"} {
					if got, _ := irtest.Run(t, "", "env", append(strings.Fields(settings), command...)...); got != want {
						t.Errorf("with %s, got\n%s\nwant\n%s", settings, got, want)
					}
				}
			}
		})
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
	testenv.Slow(t)
	for triple, want := range map[string]string{
		"x86_64-linux-gnu":      "ldmxcsr",
		"aarch64-linux-android": "__errno\n",
		"i686-linux-gnu":        "fesetenv",
		"riscv64-linux-gnu":     "sched_getaffinity",
		"powerpc-linux-gnu":     "pthread_cond_wait",
		"arm64-apple-macos":     "___error",
		"x86_64-freebsd":        "sysconf",
	} {
		for _, clang := range []string{"clang-14", "clang-22"} {
			empty, _ := irtest.Run(t, "", clang, "--target="+triple, "-S", "-emit-llvm", "-xc", "-", "-o", "-")
			f := irtest.Functions(t, empty+loop)[0]
			b := ir.NewBuilder(f)
			b.SetBefore(f.Entry().Terminator())
			size := parallel.TeamSize(b)
			b.SetBefore(f.Blocks[2].Terminator())
			parallel.NewTeam(b).Outline(f, f.Blocks[2], f.Blocks[3], nil, size)
			assembly, _ := irtest.Run(t, irtest.Text(t, f), clang, "--target="+triple, "-S", "-x", "ir", "-", "-o", "-")
			if !strings.Contains(strings.ToLower(assembly), want) {
				t.Errorf("%s for %s has no %q:\n%s", clang, triple, want, assembly)
			}
		}
	}
}
