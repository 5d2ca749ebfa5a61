package deps

import (
	"fmt"
	"strings"

	"polgo/internal/isl"
)

// A Listing holds dependences in isl's syntax: one relation for each pair of
// statements, in the order of their names.
type Listing struct {
	RAW        []string           `json:"raw"`
	WAR        []string           `json:"war"`
	WAW        []string           `json:"waw"`
	Reductions []ReductionListing `json:"reductions"`
}

// A ReductionListing describes one reduction.
type ReductionListing struct {
	Array    string `json:"array"`
	Operator string `json:"operator"`
	Pairs    string `json:"pairs"`
}

// Listing describes d, without the constraints that the parameter values in
// context all meet. It must be called inside Try.
func (d *Dependences) Listing(context isl.Set) Listing {
	spell := func(m isl.Map) string {
		return m.GistParams(context).Coalesce().RemoveRedundancies().DropUnusedParams().String()
	}
	spellAll := func(relation isl.UnionMap) []string {
		texts := []string{}
		for _, m := range relation.Maps() {
			if !m.IsEmpty() {
				texts = append(texts, spell(m))
			}
		}
		return texts
	}
	l := Listing{RAW: spellAll(d.RAW), WAR: spellAll(d.WAR), WAW: spellAll(d.WAW), Reductions: []ReductionListing{}}
	for _, r := range d.Reductions {
		l.Reductions = append(l.Reductions, ReductionListing{r.Write.Place().Array.Name, r.Write.Reduction.String(), spell(r.Pairs)})
	}
	return l
}

// String prints each kind of dependence under its heading.
func (l Listing) String() string {
	var text strings.Builder
	section := func(kind string, lines []string) {
		if len(lines) == 0 {
			lines = []string{"{  }"}
		}
		fmt.Fprintf(&text, "    %s dependences:\n        %s\n", kind, strings.Join(lines, "\n        "))
	}
	section("RAW", l.RAW)
	section("WAR", l.WAR)
	section("WAW", l.WAW)
	var reductions []string
	for _, r := range l.Reductions {
		reductions = append(reductions, fmt.Sprintf("%s // %s on %s", r.Pairs, r.Operator, r.Array))
	}
	section("Reduction", reductions)
	return text.String()
}
