// Package nestgen generates random C programs full of loop nests, for
// comparing optimized with original runs.
//
// The generator is free to write any subscript and any bound. What keeps a
// program defined is that every call of a kernel is first traced (trace.go):
// the arrays are then made exactly as large as that call needs, and a call
// that would go wrong is not made. The same holds for shrunk programs.
package nestgen

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
)

// Program is a set of kernels, and a main that calls each in several ways.
// Every call prints one line: the kernel's name, the sizes, a hash and the exception
// flags that it raised.
type Program struct {
	Seed    uint64
	Kernels []Kernel
}

// Feature names something that a kernel exercises, such as "triangular".
type Feature string

// Kernel is one noinline function.
type Kernel struct {
	Name string
	// Features are sorted, and describe the kernel before any shrinking.
	Features []Feature
	// StaticControl is false if the kernel was given something that keeps a
	// nest out of the polyhedral model.
	StaticControl bool

	index    ctype // of sizes and strides
	restrict bool
	fixed    sizes // those that are not 0 are constants
	body     []*stmt
	calls    []call
	// traces, unless it is nil, remembers the traces of this body. It is filled
	// while the kernel is generated.
	traces map[sizes]*tracer
}

// WithConstantSizes returns the kernel with constants for its size parameters.
func (k Kernel) WithConstantSizes(n, m, p, steps int64) Kernel {
	k.fixed, k.traces = sizes{n, m, p, steps}, nil
	return k
}

// Generate returns the program for a seed, with functions kernel0, kernel1
// and so on. A kernel does not depend on how many follow it.
func Generate(seed uint64, kernels int) Program {
	program := Program{Seed: seed}
	for i := range kernels {
		kernel := generateKernel(rand.New(rand.NewPCG(seed, uint64(i))))
		kernel.Name = fmt.Sprintf("kernel%d", i)
		program.Kernels = append(program.Kernels, kernel)
	}
	return program
}

// A family writes the body of one kind of kernel.
type family struct {
	name   Feature
	weight int
	write  func(*builder) []*stmt
}

var families = []family{
	{"free-form", 30, (*builder).freeForm},
	{"irregular", 10, (*builder).irregular},
	{"contraction", 16, (*builder).contraction},
	{"triangular-product", 7, (*builder).triangularProduct},
	{"optional-operand", 3, (*builder).optionalOperand},
	{"solve", 4, (*builder).triangularSolve},
	{"factorization", 5, (*builder).factorization},
	{"pivots", 6, (*builder).pivots},
	{"stopping", 6, (*builder).stopping},
	{"partial-pivoting", 4, (*builder).partialPivoting},
	{"skipping", 8, (*builder).skipping},
	{"compressed-rows", 4, (*builder).compressedRows},
	{"stencil", 11, (*builder).stencil},
	{"chosen-neighbour", 5, (*builder).neighbourChoice},
	{"alike-fields", 5, (*builder).alikeFields},
	{"divided-counter", 4, (*builder).dividedCounter},
	{"sweep", 4, (*builder).lineSweep},
	{"table", 9, (*builder).table},
	{"rolling-rows", 5, (*builder).rollingRows},
	{"pipeline", 4, (*builder).pipeline},
	{"transpose", 3, (*builder).transpose},
	{"dense", 5, (*builder).dense},
	{"reduction", 5, (*builder).reduction},
	{"filter", 5, (*builder).filter},
	{"totals", 5, (*builder).totals},
	{"scratch-row", 3, (*builder).scratchRow},
	{"intervals", 4, (*builder).intervals},
	{"pointer-walk", 4, (*builder).pointerWalk},
	{"constant-ramp", 6, (*builder).ramp},
	{"guarded-exception", 9, (*builder).guarded},
	{"errno", 8, (*builder).failing},
	{"narrowed-intrinsic", 4, (*builder).narrowed},
	{"external-function", 4, (*builder).external},
	{"serial-part", 8, (*builder).serial},
	{"instances", 6, (*builder).instances},
	{"copied-back", 5, (*builder).copiedBack},
	{"iterated", 8, (*builder).iterated},
	{"many-fields", 8, (*builder).manyFields},
}

func pickFamily(rng *rand.Rand) family {
	var urn []family
	for _, f := range families {
		urn = append(urn, slices.Repeat([]family{f}, f.weight)...)
	}
	return pick(rng, urn...)
}

// generateKernel draws kernels of one family until one can be called.
func generateKernel(rng *rand.Rand) Kernel {
	family := pickFamily(rng)
	for {
		b := newBuilder(rng)
		b.tag(family.name)
		kernel := Kernel{index: b.index, body: family.write(b)}
		kernel.body = append(kernel.body, b.escapes()...)
		if !b.features["swapped-pointers"] && b.chance(6) {
			kernel.restrict = true
			b.tag("restrict")
		}
		kernel.fixed, kernel.traces = b.fixedSizes(), map[sizes]*tracer{}
		if kernel.calls = chooseCalls(rng, kernel); kernel.calls == nil {
			continue
		}
		b.tieStrides(kernel)
		b.tag(Feature(fmt.Sprintf("depth-%d", depth(kernel.body))))
		kernel.Features = slices.Sorted(maps.Keys(b.features))
		kernel.StaticControl = !b.features["irregular"]
		return kernel
	}
}

func pick[T any](rng *rand.Rand, choices ...T) T { return choices[rng.IntN(len(choices))] }

// between returns a number from low to high, inclusive.
func between(rng *rand.Rand, low, high int64) int64 { return low + rng.Int64N(high-low+1) }
