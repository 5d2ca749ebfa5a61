package graft

import (
	"polgo/ir"
)

// An EarlyExit is a way out of a region that data choose.
type EarlyExit struct {
	// Target is a block of the trial copy that only this way leads to.
	Target *ir.Block
	// Values are the region's instructions that are used from there on.
	Values []*ir.Instr
}

// leaveEarly branches from the call to a way back into the input for each early exit.
// The code's outcome has, from some field on, the number of the exit taken and then the
// values of each.
func (g *graft) leaveEarly(exits []EarlyExit, field int) (ways []*graft, err error) {
	if len(exits) == 0 {
		return nil, nil
	}
	taken := g.b.ExtractValue(g.call, field)
	for n, exit := range exits {
		site := *g.Site
		site.region.Exit, site.exit, site.epilogue = exit.Target, nil, nil
		if site.findExit(); site.exit == nil {
			return nil, ErrNoExit
		}
		way, onward := *g, g.NewBlock("polgo.exit")
		way.Site, way.isEarly, way.done, way.after = &site, true, g.NewBlock("polgo.early"), map[*ir.Instr]ir.Value{}
		g.b.CondBr(g.b.ICmp(ir.EQ, taken, ir.Int(taken.Type(), int64(1+n))), way.done, onward)
		g.b.SetBlock(way.done)
		err := way.leave(exit.Values, field+1)
		if g.slots = way.slots; err != nil {
			return nil, err
		}
		ways, field, g.done = append(ways, &way), field+len(exit.Values), onward
		g.b.SetBlock(onward)
	}
	return ways, nil
}
