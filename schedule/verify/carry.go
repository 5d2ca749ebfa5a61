package verify

import (
	"fmt"
	"slices"

	"polgo/schedule/plan"
)

// checkCarries checks that nothing but the next step of a loop needs what a step keeps in a register.
func (c *checker) checkCarries() error {
	for _, site := range c.sites {
		for _, loop := range site.Path.Loops() {
			if loop.Carry != nil && !c.handsOn(loop, site) {
				return fmt.Errorf("%s does not hand on the element that its loop carries", site.Code.Name)
			}
		}
	}
	return nil
}

func (c *checker) handsOn(loop *plan.Loop, site plan.Site) bool {
	depths := plan.In(loop.Schedule[site.Source])
	if loop.Body != plan.Node(site.Leaf) || loop.Tile > 0 || loop.Lockstep != nil || depths == 0 || !plan.IsShifted(loop.Schedule[site.Source], depths.First()) {
		return false
	}
	// The other positions must stand still meanwhile.
	if slices.ContainsFunc(site.Path.Loops(), func(outer *plan.Loop) bool {
		return outer != loop && outer.Tile == 0 && plan.In(outer.Schedule[site.Source])&depths != 0
	}) {
		return false
	}
	own := plan.CarryOf(c.Scop, site.Code, depths.First())
	return own != nil && own.Given == loop.Carry.Given && slices.Equal(own.Taken, loop.Carry.Taken)
}
