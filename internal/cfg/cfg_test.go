package cfg_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"polgo/internal/cfg"
	"polgo/ir"
	"polgo/test/irtest"
)

// graph returns a function of n blocks with the given successors.
func graph(t *testing.T, n int, succs func(block int) []int) *ir.Function {
	var text strings.Builder
	text.WriteString("define void @f(i32 %x) {\n")
	for b := range n {
		fmt.Fprintf(&text, "b%d:\n", b)
		switch targets := succs(b); len(targets) {
		case 0:
			text.WriteString("ret void\n")
		case 1:
			fmt.Fprintf(&text, "br label %%b%d\n", targets[0])
		default:
			fmt.Fprintf(&text, "switch i32 %%x, label %%b%d [", targets[0])
			for value, target := range targets[1:] {
				fmt.Fprintf(&text, " i32 %d, label %%b%d", value, target)
			}
			text.WriteString(" ]\n")
		}
	}
	return irtest.Functions(t, text.String()+"}\n")[0]
}

func eachRandomGraph(t *testing.T, check func(*ir.Function, *cfg.DomTree)) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 1500 {
		n := 2 + random.IntN(12)
		f := graph(t, n, func(b int) (targets []int) {
			for range random.IntN(3) + random.IntN(2) {
				target := 1 + random.IntN(n-1)
				if random.IntN(2) == 0 {
					target = min(b+1, n-1)
				}
				targets = append(targets, target)
			}
			return targets
		})
		if check(f, cfg.Dominators(f)); t.Failed() {
			t.Fatal(f)
		}
	}
}

// reached returns the ends of the paths from start, of one allowed edge or more.
func reached(start *ir.Block, allowed func(from, to *ir.Block) bool) map[*ir.Block]bool {
	seen := map[*ir.Block]bool{}
	for work := []*ir.Block{start}; len(work) > 0; work = work[1:] {
		for _, succ := range work[0].Succs() {
			if !seen[succ] && allowed(work[0], succ) {
				seen[succ] = true
				work = append(work, succ)
			}
		}
	}
	return seen
}

func TestDominatorsAgainstBruteForce(t *testing.T) {
	eachRandomGraph(t, func(f *ir.Function, dom *cfg.DomTree) {
		reachable := reached(f.Entry(), func(_, _ *ir.Block) bool { return true })
		reachable[f.Entry()] = true
		for _, a := range f.Blocks {
			without := reached(f.Entry(), func(from, to *ir.Block) bool { return from != a && to != a })
			without[f.Entry()] = a != f.Entry()
			for _, b := range f.Blocks {
				dominates := reachable[b] && !without[b]
				if dom.Dominates(a, b) != dominates {
					t.Errorf("%s dominates %s: want %v", a.Name, b.Name, dominates)
				}
				if dominates && slices.Index(dom.Order(), a) > slices.Index(dom.Order(), b) {
					t.Errorf("%s comes after %s", a.Name, b.Name)
				}
				inFrontier := (a == b || !dominates) && slices.ContainsFunc(b.Preds(), func(p *ir.Block) bool { return dom.Dominates(a, p) })
				if slices.Contains(dom.Frontier(a), b) != inFrontier {
					t.Errorf("%s in the frontier of %s: want %v", b.Name, a.Name, inFrontier)
				}
			}
		}
	})
}

func TestLoopsAgainstBruteForce(t *testing.T) {
	eachRandomGraph(t, func(f *ir.Function, dom *cfg.DomTree) {
		forest := cfg.FindLoops(f, dom)
		for _, b := range dom.Order() {
			depth := 0
			for _, header := range dom.Order() {
				inside := dom.Dominates(header, b) && reached(b, func(_, to *ir.Block) bool { return dom.Dominates(header, to) })[header]
				l := forest.Of(header)
				isHeader := l != nil && l.Header == header
				if inside != (isHeader && l.Contains(b)) || inside != (isHeader && slices.Contains(l.Blocks, b)) {
					t.Errorf("%s in the loop at %s: want %v", b.Name, header.Name, inside)
				}
				if inside {
					depth++
				}
			}
			if l := forest.Of(b); l != nil && l.Depth != depth {
				t.Errorf("depth of %s is %d, want %d", b.Name, l.Depth, depth)
			}
			if want := reached(b, func(from, to *ir.Block) bool { return !dom.Dominates(to, from) })[b]; forest.Irreducible(b) != want {
				t.Errorf("%s irreducible: want %v", b.Name, want)
			}
		}
	})
}

func TestLoopEdges(t *testing.T) {
	f := graph(t, 5, func(b int) []int { return [][]int{{1}, {2, 4, 4}, {2, 3}, {1, 1}, {}}[b] })
	b := f.Blocks
	outer := cfg.FindLoops(f, cfg.Dominators(f)).Top[0]
	if outer.Preheader() != b[0] || outer.Children[0].Preheader() != nil {
		t.Error("only the outer loop has a preheader")
	}
	if !slices.Equal(outer.Latches(), b[3:4]) || !slices.Equal(outer.Exits(), []cfg.Edge{{From: b[1], To: b[4]}}) {
		t.Errorf("latches %v, exits %v", outer.Latches(), outer.Exits())
	}
}

func TestInstrDominatesFollowsEdits(t *testing.T) {
	f := irtest.Functions(t, "define void @f(i32 %x) {\n%a = add i32 %x, 1\n%b = add i32 %x, 2\nret void\n}")[0]
	dom, a, b := cfg.Dominators(f), f.Entry().Instrs[0], f.Entry().Instrs[1]
	if !dom.InstrDominates(a, b) || dom.InstrDominates(b, a) || dom.InstrDominates(a, a) {
		t.Error("wrong before the move")
	}
	if f.Entry().InsertBefore(b, a); dom.InstrDominates(a, b) {
		t.Error("wrong after the move")
	}
}

func TestLongLadder(t *testing.T) {
	const n = 50000
	f := graph(t, n, func(b int) []int { return []int{min(b+1, n-1), 1} })
	dom := cfg.Dominators(f)
	if top := cfg.FindLoops(f, dom).Top; len(top) != 1 || len(top[0].Latches()) != n-1 || dom.Idom(f.Blocks[n-1]) != f.Blocks[n-2] {
		t.Errorf("%d loops", len(top))
	}
}
