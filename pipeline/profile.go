package pipeline

import (
	"encoding/json"
	"slices"

	"polgo/internal/canon"
	"polgo/internal/cfg"
	"polgo/ir"
	"polgo/parallel"
	"polgo/remark"
	"polgo/scop"
)

// A ProfiledNest is what a line of a profile says of its nest, beside the counts.
type ProfiledNest struct {
	Source    string `json:"source"` // of the module
	Function  string `json:"function"`
	Loop      string `json:"loop"`
	File      string `json:"file,omitempty"`
	Line      int    `json:"line,omitempty"`
	Column    int    `json:"column,omitempty"`
	Directory string `json:"directory,omitempty"` // that File is relative to
	// Rewritten nests have a fingerprint, most others a reason, and those that a tuning file keeps have both.
	Rewritten   bool          `json:"rewritten"`
	Fingerprint string        `json:"fingerprint,omitempty"`
	Reason      remark.Reason `json:"reason,omitempty"`
	Detail      string        `json:"detail,omitempty"`
}

// A span is a part of the output's function that has a counter.
type span struct {
	nest    ProfiledNest
	counter *parallel.Counter
	first   *ir.Block
	blocks  map[*ir.Block]bool
}

// counterObstacle says why a module cannot have counters, or returns "".
func counterObstacle(module *ir.Module) string {
	names, available := parallel.CounterCalls(module)
	if !available {
		return "polgo has no counters for this target"
	}
	if name := redefined(module, names); name != "" {
		return "the module has its own " + name
	}
	return ""
}

// noteRefusal remembers, for the profile, why some loops of the trial copy are left alone.
func (w *worker) noteRefusal(refusal *remark.Refusal, headers ...*ir.Block) {
	if !w.Profile {
		return
	}
	if w.refusals == nil {
		w.refusals = map[int]*remark.Refusal{}
	}
	for _, header := range headers {
		w.refusals[header.ID] = refusal
	}
}

// addCounters takes the host with its new code connected, and reports whether it has any nest.
func (w *worker) addCounters() bool {
	f := w.host.Function
	dom := cfg.Dominators(f)
	var rewritten []span
	for _, nest := range w.ready {
		first, blocks := nest.site.Span(dom)
		described := w.describe(nest.candidate.Header())
		described.Rewritten, described.Fingerprint = true, nest.Key.Fingerprint
		rewritten = append(rewritten, span{described, nest.counter, first, blocks})
	}
	// Outer spans come first, so that an edge that leaves several leaves the inner ones first.
	spans := slices.Concat(w.loopsLeftAlone(cfg.FindLoops(f, dom), rewritten), rewritten)
	for _, s := range spans {
		s.instrument(spans)
	}
	if len(spans) > 0 {
		w.effects |= counts
	}
	return len(spans) > 0
}

func (w *worker) describe(header *ir.Block) ProfiledNest {
	pos := scop.LoopPos(header)
	return ProfiledNest{
		Source: w.module.SourceFilename, Function: w.f.Global.Name, Loop: header.Label(), File: pos.File, Line: pos.Line, Column: pos.Column, Directory: pos.Dir,
	}
}

// loopsLeftAlone returns the outermost loops, and the nests within them that were refused
// on their own. Counting the entries of a single inner loop would cost too much.
func (w *worker) loopsLeftAlone(forest *cfg.Forest, rewritten []span) (spans []span) {
	refusals := map[*cfg.Loop]*remark.Refusal{}
	for _, b := range w.host.Blocks {
		if refusal := w.refusals[b.ID]; refusal != nil && w.host.IsInput(b) && refusals[forest.Of(b)] == nil {
			refusals[forest.Of(b)] = refusal
		}
	}
	for _, loop := range forest.All() {
		refusal := refusals[loop]
		isOwnNest := refusal != nil && (len(loop.Children) > 0 || w.kept[refusal] != "")
		if loop.Parent != nil && !isOwnNest || slices.ContainsFunc(rewritten, func(s span) bool { return s.blocks[loop.Header] }) {
			continue
		}
		s := span{w.describe(loop.Header), parallel.NewCounter(w.host.Function), loop.Header, map[*ir.Block]bool{}}
		if refusal != nil {
			s.nest.Reason, s.nest.Detail, s.nest.Fingerprint = refusal.Reason, w.reword(refusal.Detail), w.kept[refusal]
		}
		for _, b := range loop.Blocks {
			s.blocks[b] = true
		}
		spans = append(spans, s)
	}
	return spans
}

// instrument puts the counter on the edges into and out of the span.
func (s span) instrument(all []span) {
	entries := slices.DeleteFunc(slices.Clone(s.first.Preds()), func(b *ir.Block) bool { return s.blocks[b] })
	description, _ := json.Marshal(s.nest) // it has only strings and numbers
	if !onEdges(entries, s.first, all, func(b *ir.Builder) { s.counter.Enter(b, description) }) {
		return
	}
	var exits []*ir.Block
	for _, b := range s.first.Func.Blocks {
		if !s.blocks[b] && slices.ContainsFunc(b.Preds(), func(pred *ir.Block) bool { return s.blocks[pred] }) {
			exits = append(exits, b)
		}
	}
	for _, exit := range exits {
		onEdges(slices.DeleteFunc(slices.Clone(exit.Preds()), func(b *ir.Block) bool { return !s.blocks[b] }), exit, all, s.counter.Leave)
	}
}

// onEdges puts code on the edges from some blocks to another, unless they cannot be split.
// The new blocks join each span that has both ends.
func onEdges(from []*ir.Block, to *ir.Block, spans []span, emit func(*ir.Builder)) bool {
	if slices.ContainsFunc(from, func(b *ir.Block) bool { return !isPlainEdge(b, to) }) {
		return false
	}
	f := to.Func
	known := len(f.Blocks)
	edge := canon.Funnel(from, to, "polgo.counter")
	b, jump := ir.NewBuilder(f), edge.Terminator()
	b.Loc = jump.Meta("dbg")
	jump.Erase()
	b.SetBlock(edge)
	emit(b)
	to.RenameIncoming(edge, b.Block())
	b.Br(to)
	for _, s := range spans {
		if s.blocks[to] && slices.ContainsFunc(from, func(b *ir.Block) bool { return s.blocks[b] }) {
			for _, added := range f.Blocks[known:] {
				s.blocks[added] = true
			}
		}
	}
	return true
}

func isPlainEdge(from, to *ir.Block) bool {
	jump := from.Terminator()
	return jump.Op == ir.OpBr || jump.Op == ir.OpSwitch || jump.Op == ir.OpInvoke && jump.Blocks[0] == to
}
