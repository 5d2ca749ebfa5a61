package main

import (
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"polgo/pipeline"
	"polgo/tool/tune"
)

// newOptFlagSet returns a silent set, for the optimizer's flags outside a command.
func newOptFlagSet() *pflag.FlagSet {
	flags := pflag.NewFlagSet("opt", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	return flags
}

// optSettings is what the flags of polgo opt set, apart from the output file.
type optSettings struct {
	pipeline.Options
	standInRequests
	remarks, record bool
	tuningFile      string
	transientTuning bool // the file is one of polgo tune's trials
}

// addOptFlags declares the flags that steer the optimizer. Parsing checks them.
func addOptFlags(flags *pflag.FlagSet) *optSettings {
	s := &optSettings{}
	flags.BoolVar(&s.Parallel, "parallel", false, "run outer parallel loops on threads")
	flags.BoolVar(&s.Force, "force", false, "rewrite every nest that can be modelled, gain or not")
	flags.BoolVar(&s.Reassociate, "reassociate", false, "allow reordering floating-point reductions")
	flags.BoolVar(&s.Promote, "promote", false, "turn the new stack slots into registers, for piping into llc")
	flags.BoolVar(&s.Profile, "profile", false, "have the program count and time its nests, for polgo report; implies --record")
	flags.BoolVar(&s.record, "record", false, "leave what became of each nest beside the output, for polgo report")
	flags.BoolVar(&s.remarks, "remarks", false, "print one line per nest: what was done, or why not")
	flags.Var(choice{&s.Original, "auto", "original"}, "schedule", "find a new order, or keep the program's")
	flags.Var(choice{&s.MemoryDeps, "value", "memory"}, "deps", "the kind of dependence analysis")
	flags.StringSliceVar(&s.Only, "only", nil, "optimize only the function `FUNC`; may be repeated")
	flags.StringSliceVar(&s.Skip, "skip", nil, "leave `PLACE` alone: a function, or a loop as FILE:LINE; may be repeated")
	flags.StringSliceVar(&s.Serial, "serial", nil, "keep `PLACE` to one thread; may be repeated")
	flags.StringSliceVar(&s.Forced, "force-at", nil, "rewrite `PLACE`, gain or not; may be repeated")
	flags.VarP(count{&s.Jobs, math.MaxInt32}, "jobs", "j", "optimize `N` functions at a time (default: one for each processor)")
	flags.BoolVar(&s.Strict, "strict", false, "fail on a warning, such as a fault in polgo")
	flags.Func("bisect", "rewrite only the first `N` nests", func(text string) error {
		s.Bisect = new(int)
		return count{s.Bisect, math.MaxInt32}.Set(text)
	})
	flags.StringVar(&s.ExportDir, "export-jscop", "", "write each nest's model as JSCoP into `DIR`")
	flags.StringVar(&s.ImportDir, "import-jscop", "", "take schedules, accesses and contexts from the JSCoP files in `DIR`")
	flags.StringVar(&s.tuningFile, "tuning", "", "take settings for single nests from `FILE`, which polgo tune writes")
	flags.BoolVar(&s.transientTuning, "transient-tuning", false, "")
	flags.Lookup("transient-tuning").Hidden = true
	addMachineFlags(flags, &s.Options)
	addTuningFlags(flags, &s.Tuning)
	return s
}

func addMachineFlags(flags *pflag.FlagSet, o *pipeline.Options) {
	flags.Func("vector-bits", "assume vector registers of `N` bits", func(text string) error {
		bits, err := strconv.Atoi(text)
		if err != nil || bits < 64 || bits > 2048 || bits&(bits-1) != 0 {
			return errors.New("want a power of two from 64 to 2048")
		}
		o.VectorBits = bits
		return nil
	})
	flags.BoolVar(&o.NoVectors, "no-vectors", false, "generate no vector code")
	flags.Var(count{&o.Cores, maxCores}, "cores", "plan threads for `N` cores")
	flags.Func("l1", "assume a first-level data cache of `SIZE` bytes, such as 48K", byteSize(&o.Caches.L1))
	flags.Func("l2", "assume a second-level cache of `SIZE` bytes, such as 1M", byteSize(&o.Caches.L2))
	flags.Func("l3", "assume a last-level cache of `SIZE` bytes", byteSize(&o.Caches.L3))
}

const maxCores = 4096

func addTuningFlags(flags *pflag.FlagSet, t *pipeline.Tuning) {
	flags.Var(count{&t.Rows, tune.MaxUnrolled}, "register-rows", "make the register tile `N` rows high")
	flags.Var(count{&t.Vectors, tune.MaxUnrolled}, "register-vectors", "make the register tile `N` vectors wide")
	flags.Var(count{&t.Depth, tune.MaxTile}, "tile-depth", "make cache tiles `N` iterations long in the reduction loop")
	flags.Var(count{&t.Width, tune.MaxTile}, "tile-width", "make cache tiles `N` iterations long in the vector loop")
	flags.Var(count{&t.Height, tune.MaxTile}, "tile-height", "make cache tiles `N` iterations long in the row loop")
	flags.Var(count{&t.Steps, tune.MaxTile}, "tile-steps", "put `N` time steps in one tile")
	flags.Var(count{&t.Choice, tune.MaxTile}, "plan", "take the plan that is `N` places behind the best")
}

// A choice is a flag with two values, of which the first is the default.
type choice struct {
	isSecond      *bool
	first, second string
}

func (c choice) Type() string { return c.first + "|" + c.second }

func (c choice) String() string {
	if *c.isSecond {
		return c.second
	}
	return c.first
}

func (c choice) Set(text string) error {
	if text != c.first && text != c.second {
		return fmt.Errorf("want %s or %s", c.first, c.second)
	}
	*c.isSecond = text == c.second
	return nil
}

// A count is a flag for a number from 0 to most.
type count struct {
	value *int
	most  int
}

func (c count) Type() string   { return "N" }
func (c count) String() string { return strconv.Itoa(*c.value) }

func (c count) Set(text string) error {
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 || n > c.most {
		return fmt.Errorf("want a whole number from 0 to %d", c.most)
	}
	*c.value = n
	return nil
}

// byteSize returns a parser for sizes such as 32768, 32K, 32KiB and 1M.
func byteSize(size *int) func(string) error {
	return func(text string) error {
		digits := strings.TrimSuffix(strings.TrimSuffix(strings.ToUpper(text), "B"), "I")
		shift := 0
		if at := strings.IndexAny(digits, "KMG"); at >= 0 && at == len(digits)-1 {
			digits, shift = digits[:at], 10*(1+strings.IndexByte("KMG", digits[at]))
		}
		n, err := strconv.Atoi(digits)
		if err != nil || n < 0 || n > 1<<30>>shift || n<<shift < 1<<10 {
			return errors.New("want a size from 1K to 1G, such as 32768, 48K or 2M")
		}
		*size = n << shift
		return nil
	}
}
