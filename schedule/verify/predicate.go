package verify

import (
	"fmt"
	"slices"

	"polgo/schedule/plan"
)

// checkPredicates checks that what is read ahead of a predicate has been probed, and that no
// sieve does a test before the loop has written its operands.
func (c *checker) checkPredicates() error {
	for _, array := range plan.ReadAhead(c.Root) {
		if !slices.Contains(c.Probed, array) || !array.CanBeProbed() {
			return fmt.Errorf("%s is read ahead of a predicate, but is not probed", array.Name)
		}
	}
	for _, site := range c.sites {
		at := slices.IndexFunc(site.Path, func(n plan.Node) bool { loop, ok := n.(*plan.Loop); return ok && loop.Sieve })
		if at < 0 {
			continue
		}
		if site.Path[at].(*plan.Loop).Body != plan.Node(site.Leaf) || !site.Code.HasPredicate() {
			return fmt.Errorf("the sieve around %s has more than one predicate to go by", site.Code.Name)
		}
		if err := c.checkSieve(site, site.Path[:at]); err != nil {
			return err
		}
	}
	return nil
}

func (c *checker) checkSieve(site plan.Site, around plan.Path) error {
	test, keys := *site.Leaf, runKeys(around, site.Source)
	test.Code, _ = site.Code.Parted(c.Scop)
	for _, read := range usesIn(plan.Site{Leaf: &test}) {
		for _, write := range usesIn(site) {
			if read.model != nil && write.model != nil && mayConflict(read.model, write.model) &&
				!c.equate(c.meetings(read.model, site.Instances, write.model, site.Instances), keys, keys).IsEmpty() {
				return fmt.Errorf("the sieve around %s tests elements that its loop writes", site.Code.Name)
			}
		}
	}
	return nil
}
