package memssa_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"polgo/internal/alias"
	"polgo/internal/cfg"
	"polgo/internal/memssa"
	"polgo/ir"
	"polgo/test/irtest"
	"polgo/test/testenv"
)

func build(f *ir.Function) *memssa.Graph { return memssa.Build(f, cfg.Dominators(f)) }

func printed(t *testing.T, g *memssa.Graph) string {
	var out strings.Builder
	if err := g.Print(&out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// The load of %p[0] reads what the previous iteration stored to %p[1].
const loop = `define void @f(ptr %a, ptr noalias %n) {
entry:
  store i32 9, ptr %n
  br label %loop

loop:
  %p = phi ptr [ %a, %entry ], [ %next, %loop ]
  %bound = load i32, ptr %n
  %carried = load i32, ptr %p
  %next = getelementptr i32, ptr %p, i64 1
  store i32 %carried, ptr %next
  %again = load i32, ptr %p
  br label %loop
}
`

func TestPrint(t *testing.T) {
	want := "MemorySSA for function: f\n" + strings.NewReplacer(
		" noalias", "",
		"  store i32 9", "; 1 = MemoryDef(liveOnEntry)\n  store i32 9",
		"  %p =", "; 3 = MemoryPhi({entry,1},{loop,2})\n  %p =",
		"  %bound", "; MemoryUse(1)\n  %bound",
		"  %carried", "; MemoryUse(3)\n  %carried",
		"  store i32 %", "; 2 = MemoryDef(3)\n  store i32 %",
		"  %again", "; MemoryUse(3)\n  %again").Replace(loop)
	if diff := cmp.Diff(want, printed(t, build(irtest.Functions(t, loop)[0]))); diff != "" {
		t.Error(diff)
	}
}

func TestListing(t *testing.T) {
	want := []memssa.Record{
		{Kind: "MemoryPhi", ID: 3, Block: "loop", Incoming: []memssa.Incoming{{Block: "entry", Version: "1"}, {Block: "loop", Version: "2"}}},
		{Kind: "MemoryUse", Block: "loop", Instruction: "%bound = load i32, ptr %n", Defining: "3", Clobber: "1", Alias: "MustAlias"},
	}
	if diff := cmp.Diff(want, build(irtest.Functions(t, loop)[0]).Listing().Accesses[1:3]); diff != "" {
		t.Error(diff)
	}
}

func TestCacheLastsUntilReset(t *testing.T) {
	f := irtest.Functions(t, loop)[0]
	g, load := build(f), irtest.Instr(t, f, "%bound")
	walker := memssa.NewWalker(g)
	before := walker.Clobber(g.Of(load))
	if load.SetArg(0, f.Params[0]); walker.Clobber(g.Of(load)) != before {
		t.Error("the clobber was not cached")
	}
	if walker.Reset(); walker.Clobber(g.Of(load)).Access != g.PhiOf(load.Block) {
		t.Error("the clobber is stale after Reset")
	}
}

func TestBudgetEndsTheWalk(t *testing.T) {
	for stores, want := range map[int]memssa.Kind{10: memssa.LiveOnEntry, 5000: memssa.Def} {
		f := irtest.Functions(t, "define i8 @f(ptr noalias %a, ptr %b) {\n"+
			strings.Repeat("store i8 0, ptr %b\n", stores)+"%v = load i8, ptr %a\nret i8 %v\n}")[0]
		g := build(f)
		if got := memssa.NewWalker(g).Clobber(g.Of(irtest.Instr(t, f, "%v"))); got.Access.Kind != want || got.Alias != alias.May {
			t.Errorf("after %d stores: %v, %v", stores, got.Access.Kind, got.Alias)
		}
	}
}

// Clobbers depend on the strength of alias analysis, so only the graph is compared.
func TestAgainstLLVM(t *testing.T) {
	testenv.Slow(t)
	irtest.EachSource(t, "programs/*.c*", func(t *testing.T, source string) {
		text := irtest.Compile(t, "clang-22", source, "-O1")
		_, out := irtest.Run(t, text, "opt-22", "-disable-output", "-passes=print<memoryssa><no-ensure-optimized-uses>")
		sections := strings.Split(out, "MemorySSA for function: ")[1:]
		for n, f := range irtest.Functions(t, text) {
			if diff := cmp.Diff(structure(parseRecords(sections[n])), structure(build(f).Listing().Accesses)); diff != "" {
				t.Errorf("%s (-llvm +polgo):\n%s", f.Global.Name, diff)
			}
		}
	})
}

var (
	annotation = regexp.MustCompile(`(?m)^; (?:(\d+) = )?(Memory\w+)\((.*)\)`)
	phiEntry   = regexp.MustCompile(`\{%?([^,]+),(\w+)\}`)
)

func parseRecords(section string) []memssa.Record {
	var records []memssa.Record
	for _, m := range annotation.FindAllStringSubmatch(section, -1) {
		r := memssa.Record{Kind: m[2]}
		_, _ = fmt.Sscan(m[1], &r.ID) // a use has none
		for _, entry := range phiEntry.FindAllStringSubmatch(m[3], -1) {
			r.Incoming = append(r.Incoming, memssa.Incoming{Block: entry[1], Version: entry[2]})
		}
		if r.Incoming == nil {
			r.Defining = m[3]
		}
		records = append(records, r)
	}
	return records
}

// structure names each version by its position, since LLVM numbers phis differently.
func structure(records []memssa.Record) []string {
	positions := map[string]int{"liveOnEntry": -1}
	for n, r := range records {
		positions[fmt.Sprint(r.ID)] = n
	}
	var lines []string
	for _, r := range records {
		var entries []string
		for _, in := range r.Incoming {
			entries = append(entries, fmt.Sprint(in.Block, ":", positions[in.Version]))
		}
		slices.Sort(entries)
		lines = append(lines, fmt.Sprint(r.Kind, " ", positions[r.Defining], entries))
	}
	return lines
}
