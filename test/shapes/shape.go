package shapes

import (
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// sizeNames are a kernel's first parameters.
const sizeNames = "mnkw"

// A Shape has a value for each of those, and 0 for one that the kernel does not use.
type Shape [len(sizeNames)]int64

func (s Shape) String() string {
	var parts []string
	for n, size := range s {
		if size > 0 {
			parts = append(parts, fmt.Sprintf("%c=%d", sizeNames[n], size))
		}
	}
	return strings.Join(parts, " ")
}

// The sides are tiny ones, powers of two and their neighbours, and round numbers.
var (
	sides   = []int64{1, 2, 3, 4, 5, 8, 12, 16, 17, 24, 32, 50, 64, 100, 128, 200, 256, 500, 512, 1000, 1024, 2048, 10000, 200000}
	windows = []int64{1, 2, 3, 5, 7, 11}
)

// A shape takes some milliseconds at most.
const (
	maxIterations = 1 << 24
	maxElements   = 1 << 22
)

// Shapes returns up to some shapes for the kernel, always the same ones.
func (k Kernel) Shapes(most int) (all []Shape) {
	seed := fnv.New64()
	seed.Write([]byte(k.Name))
	r := rand.New(rand.NewPCG(seed.Sum64(), 0))
	var used [len(sizeNames)]bool
	for n := range used {
		used[n] = regexp.MustCompile(`\b` + sizeNames[n:n+1] + `\b`).MatchString(k.body)
	}
	for try := 0; try < 20*most && len(all) < most; try++ {
		var s Shape
		for n, choices := range [][]int64{sides, sides, sides, windows} {
			if used[n] {
				s[n] = choices[r.IntN(len(choices))]
			}
		}
		if k.admits(s) && !slices.Contains(all, s) {
			all = append(all, s)
		}
	}
	slices.SortFunc(all, func(a, b Shape) int { return slices.Compare(a[:], b[:]) })
	return all
}

func (k Kernel) admits(s Shape) bool {
	iterations := 1.0
	for _, name := range sizeNames + k.repeats {
		iterations *= float64(max(s.size(name), 1))
	}
	for _, a := range k.arrays {
		rows, columns := s.extents(a)
		if rows*columns > maxElements {
			return false
		}
		// A size that is twice in one array bounds two loops.
		if len(a.extents) == 2 && a.extents[0] == a.extents[1] && k.repeats == "" {
			iterations *= float64(rows)
		}
	}
	return iterations <= maxIterations
}

func (s Shape) size(name rune) int64 { return s[strings.IndexRune(sizeNames, name)] }

// extents returns the length of an array's last dimension, and the product of the others.
func (s Shape) extents(a array) (rows, columns int64) {
	rows, columns = 1, 1
	for _, extent := range a.extents {
		rows, columns = rows*columns, s.value(extent)
	}
	return rows, columns
}

// value evaluates a sum of products of sizes and numbers.
func (s Shape) value(expression string) (sum int64) {
	for term := range strings.SplitSeq(expression, "+") {
		product := int64(1)
		for factor := range strings.SplitSeq(term, "*") {
			n, err := strconv.ParseInt(factor, 10, 64)
			if err != nil {
				n = s.size(rune(factor[0]))
			}
			product *= n
		}
		sum += product
	}
	return sum
}
