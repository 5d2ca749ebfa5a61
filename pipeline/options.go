package pipeline

import (
	"slices"
	"time"

	"polgo/internal/target"
	"polgo/ir"
	"polgo/schedule/cost"
)

// Options steer one run. The zero value is the default of polgo opt.
type Options struct {
	Parallel    bool // run outer parallel loops on threads
	Force       bool // rewrite whatever can be modelled
	Original    bool // keep the order of the program
	Reassociate bool // floating-point reductions may be reordered
	Promote     bool // turn the generated stack slots into registers
	MemoryDeps  bool // memory-based dependences, not value-based ones
	Profile     bool // count and time the entries of nests at run time
	Strict      bool // a warning is an error

	// Jobs is the most functions at a time; 0 means one for each processor.
	Jobs int
	// Only, unless it is empty, names the functions to optimize.
	Only []string
	// These name functions, or loops as FILE:LINE: to leave alone, to keep to one
	// thread, and to rewrite without a gain.
	Skip, Serial, Forced []string
	// Timeout, if set, replaces the last-resort time limit on one nest.
	Timeout time.Duration
	// Bisect, if set, is the number of nests to rewrite, in module order.
	Bisect *int

	// VectorBits, Cores and Caches override the target's, where they are not zero.
	VectorBits int
	Cores      int
	Caches     target.Caches
	NoVectors  bool // plan for a machine without vectors
	// Tunings holds settings for single nests. Each field that is not zero in
	// Tuning overrides them, in all nests.
	Tunings map[NestKey]Tuning
	Tuning  Tuning
	// Kept holds the nests that were measured to be fastest as they are.
	Kept map[NestKey]bool

	// Source, if set, gives remarks the program's own names.
	Source Source
	// TestHints tries out the hints that can be tried. Without it, they are not given.
	TestHints bool

	// ExportDir and ImportDir are directories of JSCoP files.
	ExportDir, ImportDir string

	// Inspect is called after each stage that a nest passes, inside the Try of
	// its isl context. The calls come one at a time, in module order. The isl
	// values in nest do not outlast its last stage.
	Inspect func(done Stage, nest *Nest)
	// InspectPlans is called in the same way after each search, even one whose plan is
	// refused. Only then is the nest's Report set.
	InspectPlans func(nest *Nest)
	// StopAfter, if set, ends the work on each nest early. Nothing is rewritten.
	StopAfter Stage
}

// Tuning overrides choices of the cost model.
type Tuning = cost.Tuning

// Selects reports whether Only and Skip admit a function.
func (o *Options) Selects(function string) bool {
	return (len(o.Only) == 0 || slices.Contains(o.Only, function)) && !slices.Contains(o.Skip, function)
}

// fewestVectorRegisters is assumed of a target that polgo does not know.
const fewestVectorRegisters = 16

// Machine describes what f is compiled for, with the overrides applied.
func (o *Options) Machine(f *ir.Function) target.Machine {
	cpu, _ := f.Attrs().Get("target-cpu")
	features, _ := f.Attrs().Get("target-features")
	machine := target.For(f.Module.Triple, cpu, features)
	width, _ := f.Attrs().Get("prefer-vector-width")
	machine = machine.Preferring(width)
	override(&machine.VectorBits, o.VectorBits)
	if machine.VectorBits > 0 && machine.VectorRegisters == 0 {
		machine.VectorRegisters = fewestVectorRegisters
	}
	if o.NoVectors || f.Attrs().Has("noimplicitfloat") {
		machine = target.Machine{Caches: machine.Caches, Cores: machine.Cores}
	}
	override(&machine.Cores, o.Cores)
	override(&machine.Caches.L1, o.Caches.L1)
	override(&machine.Caches.L2, o.Caches.L2)
	override(&machine.Caches.L3, o.Caches.L3)
	return machine
}

func (o *Options) tuningOf(nest Identity) Tuning {
	t, found := o.Tunings[nest.Key]
	if !found {
		t = o.Tunings[nest.ModelKey]
	}
	override(&t.Choice, o.Tuning.Choice)
	override(&t.Rows, o.Tuning.Rows)
	override(&t.Vectors, o.Tuning.Vectors)
	override(&t.Depth, o.Tuning.Depth)
	override(&t.Width, o.Tuning.Width)
	override(&t.Height, o.Tuning.Height)
	override(&t.Steps, o.Tuning.Steps)
	return t
}

func override(setting *int, by int) {
	if by != 0 {
		*setting = by
	}
}
