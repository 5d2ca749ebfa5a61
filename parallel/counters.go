package parallel

import (
	"slices"
	"strings"

	"polgo/ir"
)

// These are as in runtime/counters.h.
const (
	maxOutcomes = 24
	siteHeader  = 16 // bytes
)

// A Counter records the entries of one nest, what became of them, and their time.
// The runtime writes all counters when the program ends.
type Counter struct {
	slot     *ir.Global // the running thread's tally
	token    *ir.Instr  // not zero during an entry that is timed
	outcomes []string
}

// CounterCalls names the functions of the C library that counters need on a module's
// target, and reports whether it has counters.
func CounterCalls(m *ir.Module) (names []string, available bool) {
	s := systemOf(m)
	if s.pthread == "" || m.Layout.IndexBits(0) != 64 {
		return nil, false
	}
	return s.library().Needs("enter_nest", "leave_nest"), true
}

// NewCounter returns a counter for a nest of f. If there is a usual outcome, it goes to
// the entries for which [Counter.Count] gives none, at no cost.
func NewCounter(f *ir.Function, usual ...string) *Counter {
	return &Counter{slot: f.NewThreadLocal("polgo.tally", f.Module.PointerTo(ir.I8)), outcomes: usual}
}

// Count gives the current entry an outcome, whose name needs no escapes in JSON. It
// may stand in a function that the nest calls.
func (c *Counter) Count(b *ir.Builder, outcome string) {
	if !slices.Contains(c.outcomes, outcome) {
		c.outcomes = append(c.outcomes, outcome)
	}
	if len(c.outcomes) > maxOutcomes {
		panic("parallel: a nest has too many outcomes")
	}
	callRuntime(b, "count_outcome", c.tally(b), ir.Int(ir.I64, int64(slices.Index(c.outcomes, outcome))))
}

func (c *Counter) tally(b *ir.Builder) ir.Value { return b.Load(c.slot.ValueType, c.slot, 8) }

// Enter counts an entry. It comes after all calls of Count, and takes the JSON
// object that describes the nest.
func (c *Counter) Enter(b *ir.Builder, description []byte) {
	f := b.Block().Func
	text := slices.Concat([]string{strings.TrimSuffix(string(description), "}")}, c.outcomes, []string{"", ""})
	site := f.NewBytes("polgo.site", strings.Repeat("\x00", siteHeader)+strings.Join(text, "\x00"), 8)
	c.token = b.Alloca(ir.I32, 4, "polgo.token")

	known, untimed, timed, entered := f.NewBlock("polgo.count"), f.NewBlock("polgo.untimed"), f.NewBlock("polgo.timed"), f.NewBlock("polgo.entered")
	tally := c.tally(b)
	rarely(b, b.ICmp(ir.EQ, tally, ir.Zero(tally.Type())), timed, known)
	b.SetBlock(known)
	left := b.Load(ir.I64, tally, 8)
	rarely(b, b.ICmp(ir.EQ, left, ir.Zero(ir.I64)), timed, untimed)
	b.SetBlock(untimed)
	b.Store(b.Sub(left, ir.Int(ir.I64, 1)), tally, 8)
	b.Store(ir.Zero(ir.I32), c.token, 4)
	b.Br(entered)
	b.SetBlock(timed)
	b.Store(callRuntime(b, "enter_nest", b.PointerCast(site, ir.I8), b.PointerCast(c.slot, ir.I8)), c.token, 4)
	b.Br(entered)
	b.SetBlock(entered)
}

// Leave ends an entry. An entry that is never left is counted, but
// its time goes to the nest around it.
func (c *Counter) Leave(b *ir.Builder) {
	f := b.Block().Func
	timed, left := f.NewBlock("polgo.timed"), f.NewBlock("polgo.left")
	token := b.Load(ir.I32, c.token, 4)
	rarely(b, b.ICmp(ir.NE, token, ir.Zero(ir.I32)), timed, left)
	b.SetBlock(timed)
	callRuntime(b, "leave_nest", b.IntCast(token, ir.I64, false))
	b.Br(left)
	b.SetBlock(left)
}

func rarely(b *ir.Builder, holds ir.Value, then, otherwise *ir.Block) {
	b.CondBr(holds, then, otherwise).SetMeta("prof", ir.BranchWeights(1, 2000))
}
