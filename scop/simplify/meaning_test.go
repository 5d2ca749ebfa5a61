package simplify_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"polgo/internal/cfg"
	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/scop"
	"polgo/scop/detect"
	"polgo/scop/simplify"
	"polgo/test/nestgen"
)

// TestRandomNests interprets random models before and after simplification.
// SIMPLIFY_SEEDS=n makes it a longer search.
func TestRandomNests(t *testing.T) {
	seeds, _ := strconv.Atoi(os.Getenv("SIMPLIFY_SEEDS"))
	for seed := range uint64(max(seeds, 2)) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			source := filepath.Join(t.TempDir(), "nests.c")
			if err := os.WriteFile(source, []byte(nestgen.Generate(seed, 12).Source()), 0o666); err != nil {
				t.Fatal(err)
			}
			compared := 0
			for _, f := range slices.Concat(compile(t, source, "-O0"), compile(t, source, "-O2")) {
				if !strings.HasPrefix(f.Global.Name, "kernel") {
					continue
				}
				eachModel(t, detect.Analyze(f).Nests(), func(s *scop.Scop) {
					if runsAlike(t, s, simplify.Options{}) {
						compared++
					}
				})
			}
			if compared < 5 {
				t.Errorf("only %d nests were compared", compared)
			}
		})
	}
}

// runsAlike simplifies s, and checks that it leaves the same terms in memory and
// in its results. It reports whether s could be interpreted at some size.
func runsAlike(t *testing.T, s *scop.Scop, opts simplify.Options) bool {
	var samples []*sample
	var before []map[string]term
	for _, sizes := range [][]int{{4, 3, 5}, {1, 2}, {3, 0, 2}} {
		if at := newSample(s, sizes); at != nil {
			samples, before = append(samples, at), append(before, at.run(t))
		}
	}
	verified(t, s, opts)
	checkPlaces(t, s)
	for i, at := range samples {
		after := at.run(t)
		for _, cell := range slices.Sorted(maps.Keys(at.initial)) {
			if valueOr(before[i], cell, at.initial[cell]) != valueOr(after, cell, at.initial[cell]) {
				t.Errorf("%s, loop %s: %s has changed, for %v", s.Func.Global.Name, s.Region.Entry.Label(), cell, at.params)
				break
			}
		}
	}
	return len(samples) > 0
}

func valueOr(memory map[string]term, cell string, initial term) term {
	if v, written := memory[cell]; written {
		return v
	}
	return initial
}

// checkPlaces checks that the three spellings of each new place agree.
func checkPlaces(t *testing.T, s *scop.Scop) {
	for _, stmt := range s.Stmts {
		for _, access := range stmt.Accesses {
			place := access.Place()
			if !slices.Contains(s.Arrays, place.Array) {
				t.Errorf("%s accesses %s, which is gone", stmt.Name, place.Array.Name)
			}
			if access.Instr != nil || !place.Exact || len(place.Array.Strides) > 0 && !place.Array.Strides[len(place.Array.Strides)-1].Is(access.Size) {
				continue
			}
			var offset sym.Poly
			for d, stride := range place.Array.Strides {
				offset = offset.Add(stride.Mul(place.Subscripts[len(place.Subscripts)-len(place.Array.Strides)+d]))
			}
			piecewise := offset.Has(func(atom *sym.Atom) bool { return atom.Kind == sym.Choice })
			if !piecewise && !offset.Equal(place.Offset) || !place.Relation.IsEqual(s.PlaceAt(stmt, place.Array, place.Subscripts...).Relation) {
				t.Errorf("%s: %v, %v and %v disagree", stmt.Name, place.Subscripts, place.Offset, place.Relation)
			}
		}
	}
}

// A sample is a model with small values for its parameters.
type sample struct {
	*scop.Scop
	dom    *cfg.DomTree
	params isl.Set
	values map[string]int64
	// initial has an entry for each element and result that any run has touched.
	initial map[string]term
}

// newSample gives the parameters values close to the sizes, taken in turn. It
// returns nil if there are none, or if the nest is too long.
func newSample(s *scop.Scop, sizes []int) *sample {
	const longest = 5000
	at := &sample{Scop: s, dom: cfg.Dominators(s.Func), params: s.Assumed, values: map[string]int64{}, initial: map[string]term{}}
	for _, stmt := range s.Stmts {
		at.params = at.params.AlignParams(stmt.Domain.Space())
		for _, access := range stmt.Accesses {
			at.params = at.params.AlignParams(access.Original.Relation.Space())
			if access.Instr != nil && isIntrinsic(access) && !access.Original.Exact {
				return nil
			}
		}
	}
	for _, products := range []bool{false, true} {
		for d := range at.params.Dim(isl.DimParam) {
			meaning := s.Table.Meaning(at.params.DimName(isl.DimParam, d))
			choices := []int{sizes[d%len(sizes)], 2, 3, 1, 0, 4, 5, 6, 8, 9}
			if atom := meaning.Atom(); products == (atom != nil && atom.IsVar()) {
				continue
			} else if products {
				choices = []int{int(meaning.Subst(at.bindParam).ConstTerm())}
			}
			choice := slices.IndexFunc(choices, func(n int) bool { return !at.params.FixSi(isl.DimParam, d, n).IsEmpty() })
			if choice < 0 {
				return nil
			}
			at.params, at.values[meaning.String()] = at.params.FixSi(isl.DimParam, d, choices[choice]), int64(choices[choice])
		}
	}
	for _, check := range s.Guard.Checks {
		if (check.Kind == scop.LoopRuns || check.Kind == scop.LoopEnds) && check.Holds.Subst(at.bindParam).IsFalse() {
			return nil
		}
	}
	for _, stmt := range s.Stmts {
		count, domain := int64(1), at.fix(stmt.Domain)
		for d := 0; d < stmt.Depth() && !domain.IsEmpty(); d++ {
			if count *= min(domain.DimMaxVal(d).NumSi()+1, longest); count >= longest {
				return nil
			}
		}
	}
	return at
}

// bindParam gives parameters that isl does not know, such as strides, a large value.
func (at *sample) bindParam(atom *sym.Atom) (sym.Poly, bool) {
	n, known := at.values[atom.String()]
	if !known {
		n = 101
	}
	return sym.Int(n), atom.Kind == sym.Param
}

func (at *sample) fix(set isl.Set) isl.Set {
	return set.IntersectParams(at.params).ProjectOutAllParams()
}

func (at *sample) points(set isl.Set) [][]int64 {
	var points [][]int64
	for _, point := range at.fix(set).Points() {
		coordinates := make([]int64, set.Dim(isl.DimSet))
		for d := range coordinates {
			coordinates[d] = point.CoordinateVal(isl.DimSet, d).NumSi()
		}
		points = append(points, coordinates)
	}
	slices.SortFunc(points, slices.Compare)
	return points
}
