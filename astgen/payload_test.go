package astgen_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"polgo/astgen"
	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/pipeline"
	"polgo/scop"
	"polgo/test/irtest"
	"polgo/test/nestgen"
	"polgo/test/testenv"
)

// A step is one iteration of one run of a loop.
type step struct {
	loop  *astgen.For
	run   int
	value int64
}

// A touch is an access to an element, from inside some loops.
type touch struct {
	access *scop.Access
	steps  []step
}

// A walk runs a tree for one choice of the parameters.
type walk struct {
	*testing.T
	params isl.Set
	values map[string]sym.Poly
	runs   int
	// pending maps the leaves' instances that have not run to the model's.
	pending  map[string]string
	elements map[string][]element // of each instance of the model
	touches  map[string][]touch   // of each element
	// times holds what each loop's Build gives as the iterator of a leaf's instance.
	times map[*astgen.For]map[string]int64
}

type element struct {
	access *scop.Access
	name   string
}

// eachPair visits the pairs of a relation, at the walk's parameters.
func (w *walk) eachPair(relation isl.Map, visit func(from string, to []int64)) {
	in, out := relation.Dim(isl.DimIn), relation.Dim(isl.DimOut)
	pairs := relation.IntersectParams(w.params).Wrap()
	for _, point := range pairs.ProjectOut(isl.DimParam, 0, pairs.Dim(isl.DimParam)).Points() {
		coordinates := make([]int64, in+out)
		for d := range coordinates {
			coordinates[d] = point.CoordinateVal(isl.DimSet, d).NumSi()
		}
		visit(fmt.Sprint(relation.TupleName(isl.DimIn), coordinates[:in]), coordinates[in:])
	}
}

// newWalk returns nil unless the nest is small and exact for some parameters.
func newWalk(t *testing.T, tree *astgen.Tree) *walk {
	s := tree.Plan.Scop
	w := &walk{
		T: t, params: s.Domain().Params().Intersect(s.Assumed), values: map[string]sym.Poly{}, pending: map[string]string{},
		elements: map[string][]element{}, touches: map[string][]touch{}, times: map[*astgen.For]map[string]int64{},
	}
	for _, stmt := range s.Stmts {
		for _, loop := range stmt.Loops {
			w.params = w.params.Intersect(s.Table.Map(stmt.Domain, loop.Position).Space().Params().SetUniverse())
		}
		for _, access := range stmt.Accesses {
			w.params = w.params.Intersect(access.Relation().Space().Params().SetUniverse())
		}
	}
	small := []int{5, 4, 6, 1, 12}
	for d := range w.params.Dim(isl.DimParam) {
		at := slices.IndexFunc(small, func(n int) bool { return !w.params.FixSi(isl.DimParam, d, n).IsEmpty() })
		if at < 0 || s.Table.Meaning(w.params.DimName(isl.DimParam, d)).Atom() == nil {
			return nil
		}
		value := small[at]
		w.values[s.Table.Meaning(w.params.DimName(isl.DimParam, d)).String()] = sym.Int(int64(value))
		w.params = w.params.FixSi(isl.DimParam, d, value)
	}
	for _, array := range s.Arrays {
		accesses := s.AccessesTo(array)
		if !slices.ContainsFunc(accesses, (*scop.Access).IsWrite) {
			continue
		}
		for _, access := range accesses {
			if !access.Place().Exact {
				return nil
			}
			w.eachPair(access.Relation(), func(instance string, subscripts []int64) {
				w.elements[instance] = append(w.elements[instance], element{access, fmt.Sprint(array.Name, subscripts)})
			})
		}
	}
	for _, relation := range tree.Instances().Maps() {
		w.eachPair(relation, func(instance string, leaf []int64) {
			w.pending[fmt.Sprint(relation.TupleName(isl.DimOut), leaf)] = instance
		})
	}
	for _, loop := range tree.Loops() {
		w.times[loop] = map[string]int64{}
		for _, relation := range loop.Schedule().Maps() {
			w.eachPair(relation, func(leaf string, time []int64) { w.times[loop][leaf] = time[len(time)-1] })
		}
	}
	return w
}

func (w *walk) bind(atom *sym.Atom) (sym.Poly, bool) {
	value, ok := w.values[atom.String()]
	return value, ok
}

func (w *walk) evaluate(p sym.Poly) int64 {
	value, ok := p.Subst(w.bind).Const()
	if !ok {
		w.Fatalf("%s has no value", p)
	}
	return value
}

func (w *walk) node(n astgen.Node, steps []step) {
	switch n := n.(type) {
	case astgen.Block:
		for _, child := range n {
			w.node(child, steps)
		}
	case *astgen.Section:
		w.node(n.Body, steps)
	case *astgen.If:
		if n.Cond.Subst(w.bind).IsTrue() {
			w.node(n.Then, steps)
		} else {
			w.node(n.Else, steps)
		}
	case *astgen.For:
		w.runs++
		for value, run := w.evaluate(n.Lower), w.runs; value <= w.evaluate(n.Upper); value += n.Step {
			w.values[n.Iterator.String()] = sym.Int(value)
			w.node(n.Body, append(slices.Clip(steps), step{n, run, value}))
		}
	case *astgen.Call:
		w.call(n, steps)
	}
}

func (w *walk) call(n *astgen.Call, steps []step) {
	counters := make([]int64, len(n.Positions))
	for d, counter := range n.Positions {
		counters[d] = w.evaluate(counter)
	}
	leaf := fmt.Sprint(n.Name, counters)
	for _, s := range steps {
		if time, ok := w.times[s.loop][leaf]; !ok || time != s.value {
			w.Errorf("%s runs at %s = %d, and its Build says %d", leaf, s.loop.Iterator, s.value, time)
		}
	}
	for _, e := range w.elements[w.pending[leaf]] {
		w.touches[e.name] = append(w.touches[e.name], touch{e.access, steps})
	}
	delete(w.pending, leaf)
}

// carried is what one loop was seen to carry.
type carried struct {
	distance   int64 // the least, or 0
	ordinary   bool
	reductions map[*scop.Access]bool // their writes
}

func (w *walk) carried(nest *pipeline.Nest) map[*astgen.For]*carried {
	reductionOf := map[*scop.Access]*scop.Access{}
	for _, r := range nest.Deps.Reductions {
		reductionOf[r.Read], reductionOf[r.Write] = r.Write, r.Write
	}
	all := map[*astgen.For]*carried{}
	for _, loop := range nest.Tree.Loops() {
		all[loop] = &carried{reductions: map[*scop.Access]bool{}}
	}
	for _, touches := range w.touches {
		for i, later := range touches {
			for _, earlier := range touches[:i] {
				d := 0
				for d < min(len(earlier.steps), len(later.steps)) && earlier.steps[d] == later.steps[d] {
					d++
				}
				if d == min(len(earlier.steps), len(later.steps)) || earlier.steps[d].run != later.steps[d].run ||
					!earlier.access.IsWrite() && !later.access.IsWrite() {
					continue
				}
				c, distance := all[later.steps[d].loop], later.steps[d].value-earlier.steps[d].value
				if c.distance == 0 || distance < c.distance {
					c.distance = distance
				}
				if write := reductionOf[later.access]; write != nil && write == reductionOf[earlier.access] {
					c.reductions[write] = true
				} else {
					c.ordinary = true
				}
			}
		}
	}
	return all
}

// compare checks a payload, which speaks of all parameter values, against one
// run. If exact, the parameters have no other values.
func (w *walk) compare(loop *astgen.For, seen *carried, exact bool) {
	if loop.OverSkewedTiles && !loop.IsParallel {
		return
	}
	distance := int64(0)
	if !loop.IsParallel {
		if here := loop.MinimalDependenceDistance.IntersectParams(w.params); !here.Domain().IsEmpty() {
			distance = here.Eval(here.Domain().SamplePoint()).NumSi()
		}
	}
	if distance != seen.distance && (exact || seen.distance != 0) || exact && loop.IsParallel != (distance == 0) {
		w.Errorf("%s: IsParallel is %t and the distance %d, not %d", loop.Iterator, loop.IsParallel, distance, seen.distance)
	}
	onlyReductions := !seen.ordinary && len(seen.reductions) > 0
	if loop.IsReductionParallel && seen.ordinary || exact && loop.IsReductionParallel != onlyReductions {
		w.Errorf("%s: IsReductionParallel is %t", loop.Iterator, loop.IsReductionParallel)
	}
	for write := range seen.reductions {
		if loop.IsReductionParallel && !slices.Contains(loop.BrokenReductions, write) {
			w.Errorf("%s breaks the reduction into %s too", loop.Iterator, write.Place().Array.Name)
		}
	}
	if exact && onlyReductions && len(loop.BrokenReductions) != len(seen.reductions) {
		w.Errorf("%s breaks %d reductions, not %d", loop.Iterator, len(seen.reductions), len(loop.BrokenReductions))
	}
}

func checkNesting(t *testing.T, tree *astgen.Tree) {
	inner, inParallel := map[*astgen.For]int{}, map[*astgen.For]bool{}
	for _, loop := range tree.Loops() {
		astgen.Walk(loop.Body, func(n astgen.Node) {
			if other, ok := n.(*astgen.For); ok {
				inner[loop]++
				inParallel[other] = inParallel[other] || loop.IsParallel
			}
		})
		if loop.IsInnermost != (inner[loop] == 0) || loop.IsInnermostParallel != (loop.IsParallel && inner[loop] == 0) ||
			loop.IsOutermostParallel != (loop.IsParallel && !inParallel[loop]) {
			t.Errorf("%s has the wrong place in its nest: %+v", loop.Iterator, loop.Payload)
		}
	}
}

// checkNest returns the kinds of loop that it has checked.
func checkNest(t *testing.T, nest *pipeline.Nest) (kinds []string) {
	tree := nest.Tree
	checkNesting(t, tree)
	promised := slices.DeleteFunc(tree.Loops(), func(loop *astgen.For) bool { return !loop.IsParallel })
	tree.Describe()
	checkNesting(t, tree)
	if slices.ContainsFunc(promised, func(loop *astgen.For) bool { return !loop.IsParallel }) {
		t.Error("the code generator takes a loop for parallel that is not")
	}
	w := newWalk(t, tree)
	if w == nil {
		return nil
	}
	if w.node(tree.Root, nil); len(w.pending) > 0 {
		t.Errorf("%d instances never run", len(w.pending))
	}
	exact := w.params.Dim(isl.DimParam) == 0
	for loop, seen := range w.carried(nest) {
		// The ramp of a wave has the payload of all its steps.
		isPart := slices.ContainsFunc(tree.Loops(), func(other *astgen.For) bool { return other != loop && other.Build == loop.Build })
		w.compare(loop, seen, exact && !isPart && !loop.Lower.Equal(loop.Upper))
		kinds = append(kinds, fmt.Sprint("exact ", exact, ", parallel ", loop.IsParallel, ", reduction ", loop.IsReductionParallel))
	}
	return kinds
}

func TestPayloadsAgreeWithEnumeration(t *testing.T) {
	testenv.Slow(t)
	const allKinds, maxPrograms = 6, 5
	kinds := map[string]int{}
	for seed := uint64(0); seed < maxPrograms && len(kinds) < allKinds; seed++ {
		checkProgram(t, nestgen.Generate(seed, 30), kinds)
	}
	if t.Log(kinds); len(kinds) < allKinds {
		t.Error("some kind of loop did not come up")
	}
}

// checkProgram counts the kinds of loop that it has checked.
func checkProgram(t *testing.T, program nestgen.Program, kinds map[string]int) {
	options := pipeline.Options{Force: true, Strict: true, Reassociate: true, StopAfter: pipeline.AST, VectorBits: 128}
	for i, kernel := range program.Kernels {
		if i%2 == 0 {
			program.Kernels[i] = kernel.WithConstantSizes(7, 6, 5, 3)
		}
		options.Only = append(options.Only, kernel.Name)
	}
	source := filepath.Join(t.TempDir(), "nests.c")
	if err := os.WriteFile(source, []byte(program.Source()), 0o600); err != nil {
		t.Fatal(err)
	}
	options.Tuning = pipeline.Tuning{Rows: 2, Vectors: 1, Depth: 2, Width: 4, Height: 3, Steps: 2}
	options.Inspect = func(done pipeline.Stage, nest *pipeline.Nest) {
		if failed := t.Failed(); done == pipeline.AST {
			for _, kind := range checkNest(t, nest) {
				kinds[kind]++
			}
			if t.Failed() && !failed {
				t.Logf("in %s:\n%s", nest.Key.Function, nest.Tree)
			}
		}
	}
	if _, err := pipeline.Optimize(t.Context(), source, []byte(irtest.Compile(t, "clang-22", source, "-O1", "-w")), options); err != nil {
		t.Fatal(err)
	}
}
