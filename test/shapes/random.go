package shapes

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

const randomCount = 24

// randomFamilies returns nests of two or three loops in any order, which update one array
// from two others, each indexed by any of the counters in any order.
func randomFamilies() (all []family) {
	type loop struct{ counter, size string }
	updates := []string{"C += A * B", "C += A - B", "C = C * (T)0.5 + A * B", "C = A + B > C ? A + B : C", "C += (A - B) * (A + B)"}
	types := []element{"double", "float", "int", "float", "double", "short"}
	for seed := range uint64(randomCount) {
		r := rand.New(rand.NewPCG(seed, 0))
		loops := []loop{{"i", "m"}, {"j", "n"}, {"l", "k"}}[:2+r.IntN(2)]
		f := family{name: fmt.Sprint("random", seed), elements: []element{types[r.IntN(len(types))]}}
		update := updates[r.IntN(len(updates))]
		// One array leaves out the first loop, and another the last, so that every loop counts.
		for n, name := range []string{"a", "b", "c"} {
			used := [][]loop{loops[1:], loops[:len(loops)-1], loops}[n]
			if drop := r.IntN(len(used) + 1); name == "c" && drop < len(used) {
				used = slices.Delete(slices.Clone(used), drop, drop+1)
			} else if name != "c" && r.IntN(3) == 0 {
				used = loops
			}
			a, subscripts := array{name: name}, []string{}
			for _, at := range r.Perm(len(used)) {
				a.extents, subscripts = append(a.extents, used[at].size), append(subscripts, used[at].counter)
			}
			f.arrays = append(f.arrays, a)
			update = strings.ReplaceAll(update, strings.ToUpper(name), name+"("+strings.Join(subscripts, ", ")+")")
		}
		for _, at := range r.Perm(len(loops)) {
			f.body += fmt.Sprintf("FOR(%s, %s) ", loops[at].counter, loops[at].size)
		}
		f.body += update + ";"
		all = append(all, f)
	}
	return all
}
