package verify

import (
	"fmt"

	"polgo/schedule/plan"
)

// checkLoadedLoops checks that lanes which share the branches of a loaded loop agree on its bounds.
func (c *checker) checkLoadedLoops() error {
	for _, site := range c.sites {
		if d := site.Code.Divergence; d == nil || !d.Uniform {
			continue
		}
		for _, loop := range site.Path.Loops() {
			for depth := range plan.In(loop.Schedule[site.Source]).All {
				if loop.Lockstep != nil && !site.Code.SharesBounds(c.Scop, depth) {
					return fmt.Errorf("the lanes of %s share a loop whose bounds may differ between them", site.Code.Name)
				}
			}
		}
	}
	return nil
}
