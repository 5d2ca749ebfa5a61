package graft

import (
	"errors"
	"slices"

	"polgo/internal/alias"
	"polgo/internal/canon"
	"polgo/internal/cfg"
	"polgo/ir"
)

// A Region is the part of the trial copy that new code stands for.
type Region struct {
	Preheader, Exit *ir.Block
	Blocks          []*ir.Block
}

// A Site is a region, widened to the points before and after it.
type Site struct {
	*Host
	trial       *canon.Trial
	region      Region
	inRegion    map[*ir.Block]bool
	entry, exit *canon.Point
	// prologue leads from entry to the region, and epilogue from there to exit. Both
	// are straight paths through the trial copy, with their branches.
	prologue, epilogue []*ir.Instr
	recipes            map[*ir.Instr]recipe
}

// The ways in which a region can lack a site.
var (
	ErrNoEntry = errors.New("no edge of the input leads just to the start of the nest")
	ErrNoExit  = errors.New("no block of the input follows just on the end of the nest")
)

// maxPath bounds the blocks between a region and a point.
const maxPath = 16

// Site finds where the input can leave for new code, and come back.
func (h *Host) Site(trial *canon.Trial, region Region) (*Site, error) {
	s := &Site{Host: h, trial: trial, region: region, inRegion: map[*ir.Block]bool{}, recipes: map[*ir.Instr]recipe{}}
	for _, b := range region.Blocks {
		s.inRegion[b] = true
	}
	if s.findEntry(); s.entry == nil || slices.ContainsFunc(h.grafts, func(g *graft) bool { return g.entry.Target == s.entry.Target }) {
		return nil, ErrNoEntry
	}
	if s.findExit(); s.exit == nil {
		return nil, ErrNoExit
	}
	return s, nil
}

// findEntry goes back over what can be done again should the guard fail.
func (s *Site) findEntry() {
	b := s.region.Preheader
	for range maxPath {
		var last *canon.Point
		for _, p := range s.trial.Points {
			if p.Block == b && p.Kind == canon.LoopEntry && (last == nil || p.Index > last.Index) {
				last = p
			}
		}
		passed := b.Instrs
		if last != nil {
			passed = passed[last.Index:]
		}
		if slices.ContainsFunc(passed, func(i *ir.Instr) bool { return !mayRedo(i, alias.Reads) }) {
			return
		}
		if s.entry, s.prologue = last, slices.Concat(passed, s.prologue); last != nil || len(b.Preds()) != 1 {
			return
		}
		b = b.Preds()[0]
	}
}

func (s *Site) findExit() {
	b := s.region.Exit
	for range maxPath {
		var first *canon.Point
		for _, p := range s.trial.Points {
			if p.Block == b && (first == nil || p.Index < first.Index) {
				first = p
			}
		}
		passed := b.Instrs
		if first != nil {
			passed = passed[:first.Index]
		}
		if slices.ContainsFunc(passed, func(i *ir.Instr) bool { return !mayRedo(i, alias.Reads|alias.Writes) }) {
			return
		}
		if s.exit, s.epilogue = first, slices.Concat(s.epilogue, passed); first != nil || len(b.Succs()) != 1 {
			return
		}
		b = b.Succs()[0]
	}
}

// mayRedo reports whether the host can do what i does, if that has no other effects than some.
func mayRedo(i *ir.Instr, effects alias.Effect) bool {
	if i.Op.IsTerminator() {
		return i.Op == ir.OpBr
	}
	return isHint(i) || i.Op != ir.OpAlloca && i.Op != ir.OpLandingPad && alias.Effects(i)&^effects == 0 && !canon.MayFuse(i) && !i.Speculated
}

// isHint recognizes the intrinsics that only inform LLVM.
func isHint(i *ir.Instr) bool {
	return alias.IsLifetimeMarker(i) || i.Type() == ir.Void && i.Intrinsic() != "" && alias.Effects(i) == 0
}

// LargestLoop returns the one with the most instructions among the input's loops that
// the site stands for.
func (s *Site) LargestLoop() *cfg.Loop {
	size := func(loop *cfg.Loop) (instrs int) {
		for _, b := range loop.Blocks {
			instrs += len(b.Instrs)
		}
		return instrs
	}
	largest := s.loopAt(s.entry)
	for _, p := range s.trial.Points {
		if p.Kind != canon.LoopEntry || !s.inRegion[p.Block] {
			continue
		}
		if loop := s.loopAt(p); size(loop) > size(largest) {
			largest = loop
		}
	}
	return largest
}

// loopAt returns the loop that the input enters at a point, or the first after a cut.
func (s *Site) loopAt(p *canon.Point) *cfg.Loop {
	b := s.targets[p.Target]
	if l := s.loops.Of(b); l != nil && l.Header == b {
		return l
	}
	at := slices.IndexFunc(s.loops.All(), func(l *cfg.Loop) bool { return s.dom.Dominates(b, l.Header) })
	return s.loops.All()[at]
}

// header is the block of the input whose entry the site takes over.
func (s *Site) header() *ir.Block { return s.targets[s.entry.Target] }

// sequel is the block of the input that runs after the new code.
func (s *Site) sequel() *ir.Block { return s.targets[s.exit.Target] }

// bypasses reports whether the new code opens a way around an instruction of the input
// that every path to the sequel has had.
func (s *Site) bypasses(i *ir.Instr) bool {
	return s.precedes(i, s.sequel()) && !s.precedes(i, s.header())
}
