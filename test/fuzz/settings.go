package fuzz

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"time"

	"polgo/internal/target"
	"polgo/internal/toolchain"
	"polgo/pipeline"
	"polgo/test/nestgen"
)

// settings say how one program is compiled and optimized.
type settings struct {
	seed    uint64
	clang   string
	compile toolchain.Options
	polgo   pipeline.Options
}

// patience is the processor time after which a campaign gives up on a nest, and lists it.
const patience = time.Second

func pick[T any](rng *rand.Rand, choices ...T) T { return choices[rng.IntN(len(choices))] }

// PlainSeeds is the first of the seeds whose IR always has LLVM's own vectors and unrolling.
// A quarter of those below have them.
const PlainSeeds = 1_000_000_000

// ContractedSeeds is the first of the seeds that always have [nestgen.Contraction], and ends the
// plain ones. A tenth of those below have it.
const ContractedSeeds = 2 * PlainSeeds

// settingsFor draws the settings of a seed.
func settingsFor(seed uint64) settings {
	rng := rand.New(rand.NewPCG(seed, ^uint64(0)))
	chance := func(percent int) bool { return rng.IntN(100) < percent }
	s := settings{seed: seed, clang: pick(rng, "clang-22", "clang-22", "clang-22", "clang-14")}
	s.compile = toolchain.Options{
		Level: pick(rng, toolchain.O0, toolchain.O1, toolchain.O2, toolchain.O2), Debug: chance(15), Names: true, Versioning: true,
		// Only an optimizing back end acts on false metadata, but it takes most of the time.
		BuildFlags: []string{pick(rng, "-O0", "-O0", "-O0", "-O3")},
	}
	if runtime.GOARCH == "amd64" && chance(20) {
		s.compile.March = "x86-64"
	}
	s.polgo = pipeline.Options{
		Timeout: patience, Force: chance(90), Parallel: chance(45), Original: chance(4), Promote: chance(25), MemoryDeps: chance(5),
		VectorBits: pick(rng, 0, 0, 128, 128, 256),
	}
	if chance(50) {
		s.polgo.Caches = pick(rng, target.Caches{L1: 1 << 10, L2: 4 << 10, L3: 16 << 10}, target.Caches{L1: 4 << 10, L2: 32 << 10, L3: 64 << 10})
	}
	if chance(60) {
		s.polgo.Tuning = pipeline.Tuning{
			Rows: pick(rng, 0, 1, 2, 2, 3, 5), Vectors: pick(rng, 0, 1, 1, 2, 3), Depth: pick(rng, 0, 1, 4, 7, 12),
			Width: pick(rng, 0, 1, 5, 8, 24), Height: pick(rng, 0, 1, 3, 6, 10), Steps: pick(rng, 0, 1, 2, 3),
		}
	}
	s.polgo.Tuning.Choice = pick(rng, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2)
	if s.polgo.Parallel {
		s.polgo.Cores = pick(rng, 2, 2, 8, 64)
	}
	if chance(25) || seed >= PlainSeeds && seed < ContractedSeeds {
		s.compile.Plain, s.compile.Level = true, pick(rng, toolchain.O2, toolchain.O3)
		s.clang = pick(rng, s.clang, s.clang, "clang-22", "clang-14")
	}
	if chance(10) || seed >= ContractedSeeds {
		s.compile.SourceFlags, s.compile.BuildFlags = []string{nestgen.Contraction}, []string{"-O3", nestgen.Contraction}
		if s.compile.Level == toolchain.O0 {
			// Under optnone, which polgo drops, no build of the original would fuse anything.
			s.compile.SourceFlags = append(s.compile.SourceFlags, "-Xclang", "-disable-O0-optnone")
		}
	}
	return s
}

// String returns the flags of the three steps: to IR, through polgo, to a program.
func (s settings) String() string {
	o, t := s.polgo, s.polgo.Tuning
	flags := append([]string{s.clang, s.compile.Level.String()}, s.compile.SourceFlags...)
	add := func(on bool, flag string) {
		if on {
			flags = append(flags, flag)
		}
	}
	number := func(name string, n int) { add(n != 0, fmt.Sprintf("--%s=%d", name, n)) }
	add(!s.compile.Plain, "$NO_VECTORS")
	add(s.compile.Debug, "-g")
	add(s.compile.March != "", "-march="+s.compile.March)
	flags = append(flags, "| polgo opt --strict")
	add(o.Force, "--force")
	add(o.Parallel, "--parallel")
	add(o.Original, "--schedule=original")
	add(o.Promote, "--promote")
	add(o.MemoryDeps, "--deps=memory")
	number("vector-bits", o.VectorBits)
	number("cores", o.Cores)
	number("l1", o.Caches.L1)
	number("l2", o.Caches.L2)
	number("l3", o.Caches.L3)
	number("register-rows", t.Rows)
	number("register-vectors", t.Vectors)
	number("tile-depth", t.Depth)
	number("tile-width", t.Width)
	number("tile-height", t.Height)
	number("tile-steps", t.Steps)
	number("plan", t.Choice)
	return strings.Join(slices.Concat(flags, []string{"|", s.clang}, s.compile.BuildFlags), " ")
}

func (s settings) compiler() (toolchain.Compiler, error) {
	clang, err := toolchain.Inspect(s.clang)
	if err != nil {
		return toolchain.Compiler{}, err
	}
	return toolchain.New(toolchain.C, clang)
}
