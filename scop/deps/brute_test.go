package deps_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"polgo/internal/affine"
	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/scop"
	"polgo/scop/deps"
)

// A generator makes random models, and lists their accesses as they happen.
type generator struct {
	*rand.Rand
	scop       *scop.Scop
	reductions bool
}

// A node is a loop, or else a statement.
type node struct {
	bound sym.Poly // the counter runs from 0 up to this
	body  []node
	stmt  *scop.Stmt
}

// An event is one access by one instance to one element.
type event struct {
	access            *scop.Access
	instance, element string
	time              int // of the instance
}

func randomModel(ctx *isl.Ctx, seed uint64, reductions bool) (*scop.Scop, []event) {
	table := affine.NewTable(ctx)
	g := generator{rand.New(rand.NewPCG(seed, 0)), &scop.Scop{Table: table, Assumed: table.AnyParams()}, reductions}
	for dims := range 3 {
		g.scop.Arrays = append(g.scop.Arrays, &scop.Array{Name: fmt.Sprint("A", dims), Strides: make([]sym.Poly, dims)})
	}
	var events []event
	execute(g.body(nil, sym.Cond{}), nil, &events)
	return g.scop, events
}

func (g generator) body(loops []*scop.Loop, inside sym.Cond) []node {
	nodes := make([]node, 1+g.IntN(2))
	for i := range nodes {
		depth := len(loops)
		if depth == 3 || g.IntN(4) < depth {
			nodes[i].stmt = g.stmt(loops, inside)
			continue
		}
		counter, bound := sym.CounterAt(depth).Poly(), sym.Int(1+g.Int64N(3))
		if depth > 0 && g.IntN(3) == 0 {
			bound = sym.CounterAt(g.IntN(depth)).Poly()
		}
		nodes[i] = node{bound: bound, body: g.body(append(slices.Clip(loops), &scop.Loop{}), sym.And(inside, sym.LE(counter, bound)))}
	}
	return nodes
}

func (g generator) stmt(loops []*scop.Loop, inside sym.Cond) *scop.Stmt {
	s := g.scop
	stmt := &scop.Stmt{Name: fmt.Sprint("S", len(s.Stmts)), Loops: loops, Domain: s.Table.Where(s.Table.Universe(len(loops)), inside)}
	for d := range loops {
		stmt.Domain = stmt.Domain.LowerBoundSi(isl.DimSet, d, 0)
	}
	stmt.Domain = stmt.Domain.SetTupleName(stmt.Name)
	s.Stmts = append(s.Stmts, stmt)
	for range 1 + g.IntN(3) {
		place := g.place(stmt)
		if g.reductions && g.IntN(3) == 0 {
			s.AddAccess(&scop.Access{Stmt: stmt, Type: scop.Read, Original: place, Reduction: scop.Sum})
			s.AddAccess(&scop.Access{Stmt: stmt, Type: scop.MustWrite, Original: place, Reduction: scop.Sum})
			continue
		}
		types := []scop.AccessType{scop.Read, scop.Read, scop.MustWrite, scop.MustWrite, scop.MayWrite}
		s.AddAccess(&scop.Access{Stmt: stmt, Type: types[g.IntN(len(types))], Original: place})
	}
	return stmt
}

func (g generator) place(stmt *scop.Stmt) scop.Place {
	array := g.scop.Arrays[g.IntN(len(g.scop.Arrays))]
	subscripts := make([]sym.Poly, len(array.Strides))
	for i := range subscripts {
		subscripts[i] = sym.Int(g.Int64N(2))
		for _, counter := range scop.Counters(stmt.Depth()) {
			subscripts[i] = subscripts[i].Add(counter.Scale([]int64{0, 0, 0, 1, 1, -1, 2}[g.IntN(7)]))
		}
	}
	return g.scop.PlaceAt(stmt, array, subscripts...)
}

func execute(nodes []node, counters []sym.Poly, events *[]event) {
	now := sym.BindCounters(counters)
	for _, n := range nodes {
		if n.stmt == nil {
			for i := range n.bound.Subst(now).ConstTerm() + 1 {
				execute(n.body, append(slices.Clip(counters), sym.Int(i)), events)
			}
			continue
		}
		time := len(*events)
		for _, access := range n.stmt.Accesses {
			element := access.Original.Array.Name
			for _, subscript := range access.Original.Subscripts {
				element += " " + subscript.Subst(now).String()
			}
			*events = append(*events, event{access, fmt.Sprint(n.stmt.Name, counters), element, time})
		}
	}
}

type pair struct{ From, To string }

func enumerate(relation isl.UnionMap) map[pair]bool {
	pairs := map[pair]bool{}
	for _, m := range relation.Maps() {
		split, dims := m.Dim(isl.DimIn), m.Dim(isl.DimIn)+m.Dim(isl.DimOut)
		for _, point := range m.Wrap().Points() {
			at := make([]int64, dims)
			for d := range at {
				at[d] = point.CoordinateVal(isl.DimSet, d).NumSi()
			}
			pairs[pair{fmt.Sprint(m.TupleName(isl.DimIn), at[:split]), fmt.Sprint(m.TupleName(isl.DimOut), at[split:])}] = true
		}
	}
	return pairs
}

// conflicts visits the pairs of events, in different instances and on the same
// element, of which one writes. It also passes the must-writes between the two.
func conflicts(events []event, visit func(source, sink event, between []event)) {
	for i, source := range events {
		var between []event
		for _, sink := range events[i+1:] {
			if sink.element != source.element || sink.time == source.time {
				continue
			}
			if source.access.IsWrite() || sink.access.IsWrite() {
				visit(source, sink, between)
			}
			if sink.access.Type == scop.MustWrite {
				between = append(between, sink)
			}
		}
	}
}

func bruteForce(events []event, mode deps.Mode) (raw, war, waw map[pair]bool) {
	raw, war, waw = map[pair]bool{}, map[pair]bool{}, map[pair]bool{}
	conflicts(events, func(source, sink event, between []event) {
		// An instance's own write hides nothing from its later writes.
		hidden := len(between) > 0 && (between[0].time < sink.time || !sink.access.IsWrite())
		switch p := (pair{source.instance, sink.instance}); {
		case hidden && mode == deps.Value:
		case !sink.access.IsWrite():
			raw[p] = true
		case !source.access.IsWrite():
			war[p] = true
		default:
			waw[p] = true
		}
	})
	return raw, war, waw
}

// maxEvents keeps the tests quick: the pairs grow with its square.
const maxEvents = 120

func forRandomModels(t *testing.T, reductions bool, check func(seed uint64, s *scop.Scop, events []event)) {
	for seed := range uint64(60) {
		ctx := isl.NewCtx()
		err := ctx.Try(0, func() {
			if s, events := randomModel(ctx, seed, reductions); len(events) <= maxEvents {
				check(seed, s, events)
			}
		})
		ctx.Close()
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
	}
}

func TestAgreesWithBruteForce(t *testing.T) {
	t.Parallel()
	total := 0
	forRandomModels(t, false, func(seed uint64, s *scop.Scop, events []event) {
		for _, mode := range []deps.Mode{deps.Value, deps.Memory} {
			d := deps.Compute(s, mode)
			raw, war, waw := bruteForce(events, mode)
			want := map[string]map[pair]bool{"RAW": raw, "WAR": war, "WAW": waw}
			got := map[string]map[pair]bool{"RAW": enumerate(d.RAW), "WAR": enumerate(d.WAR), "WAW": enumerate(d.WAW)}
			if total += len(raw); !maps.EqualFunc(want, got, maps.Equal) {
				t.Fatalf("seed %d, mode %d (-want +got):\n%s", seed, mode, cmp.Diff(want, got))
			}
		}
	})
	if total < 1000 {
		t.Errorf("the models have only %d flow dependences", total)
	}
}

// successors returns the transitive closure of pairs that follow events' order.
func successors(events []event, pairs map[pair]bool) map[string]map[string]bool {
	direct, later := map[string][]string{}, map[string]map[string]bool{}
	for p := range pairs {
		direct[p.From] = append(direct[p.From], p.To)
	}
	for _, e := range slices.Backward(events) {
		if later[e.instance] != nil {
			continue
		}
		later[e.instance] = map[string]bool{}
		for _, next := range direct[e.instance] {
			later[e.instance][next] = true
			maps.Copy(later[e.instance], later[next])
		}
	}
	return later
}

// Validity must order every conflict but those within one reduction, and these
// must be ordered or else be among the reduction's pairs.
func TestReductionsLeaveOtherConflictsOrdered(t *testing.T) {
	t.Parallel()
	freed := 0
	forRandomModels(t, true, func(seed uint64, s *scop.Scop, events []event) {
		d := deps.Compute(s, deps.Mode(seed%2))
		later := successors(events, enumerate(d.Validity()))
		pairs := make([]map[pair]bool, len(d.Reductions))
		for i, r := range d.Reductions {
			pairs[i] = enumerate(r.Pairs.UnionMapFromMap())
		}
		owner := func(e event) int {
			return slices.IndexFunc(d.Reductions, func(r deps.Reduction) bool { return e.access == r.Read || e.access == r.Write })
		}
		conflicts(events, func(source, sink event, _ []event) {
			if later[source.instance][sink.instance] {
				return
			}
			if r := owner(source); r < 0 || r != owner(sink) || !pairs[r][pair{source.instance, sink.instance}] {
				t.Fatalf("seed %d: nothing orders %s and %s, which share %s", seed, source.instance, sink.instance, sink.element)
			}
			freed++
		})
	})
	if freed < 100 {
		t.Errorf("only %d pairs within reductions were left unordered", freed)
	}
}
