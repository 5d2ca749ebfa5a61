package explain

import (
	"slices"
	"strings"

	"polgo/scop"
)

// A Condition is one thing that the guard tests before the new loops run.
type Condition struct {
	Kind    string `json:"kind"`
	Meaning string `json:"meaning"`
	Test    string `json:"test,omitempty"` // in the source's variables
}

func (c Condition) String() string {
	if c.Test == "" {
		return c.Meaning
	}
	return c.Meaning + ": " + c.Test
}

var meanings = map[scop.Assumption]string{
	scop.Magnitude:  "sizes are far from overflow",
	scop.LoopRuns:   "the loops are entered",
	scop.LoopEnds:   "the loops end",
	scop.NoWrap:     "no subscript or bound wraps around",
	scop.NoError:    "no error path is taken",
	scop.Executed:   "the values that are read once are read at all",
	scop.InsideRows: "rows do not run into each other",
	scop.UnitStride: "elements are next to each other",
	scop.WorthIt:    "the nest is large enough to gain",
}

// describeGuard gives one condition for each kind of check. It names arrays
// where the guard compares addresses, and leaves out the limits of 64 bits.
func describeGuard(s *scop.Scop) []Condition {
	var conditions []Condition
	for _, check := range s.Guard.Checks {
		if check.Kind == scop.NoOverlap {
			continue
		}
		kind, test := check.Kind.String(), check.Holds.String()
		at := slices.IndexFunc(conditions, func(c Condition) bool { return c.Kind == kind })
		if at < 0 {
			at, conditions = len(conditions), append(conditions, Condition{Kind: kind, Meaning: meanings[check.Kind]})
		}
		if strings.Contains(test, "||") {
			test = "(" + test + ")"
		}
		if check.Kind != scop.Magnitude {
			conditions[at].Test = strings.TrimPrefix(conditions[at].Test+" && "+test, " && ")
		}
	}
	for _, group := range slices.Concat(s.Guard.AliasGroups, [][]*scop.Extent{s.Guard.Scan}) {
		if len(group) > 0 {
			conditions = append(conditions, Condition{Kind: scop.NoOverlap.String(), Meaning: describeOverlap(s, group)})
		}
	}
	return conditions
}

func describeOverlap(s *scop.Scop, group []*scop.Extent) string {
	var written, read []string
	for _, extent := range group {
		names := &read
		if extent.Written {
			names = &written
		}
		if name := label(s, extent); !slices.Contains(*names, name) {
			*names = append(*names, name)
		}
	}
	switch {
	case len(written) == 1 && len(read) > 0:
		return written[0] + " does not overlap " + list(read, "or")
	case len(read) > 0:
		return list(written, "and") + " overlap neither each other nor " + list(read, "or")
	}
	return list(written, "and") + " do not overlap"
}

func label(s *scop.Scop, extent *scop.Extent) string {
	name := strings.TrimPrefix(extent.Name, "MemRef_")
	if at := slices.IndexFunc(s.Arrays, func(a *scop.Array) bool { return a.Name == extent.Name && a.Label != "" }); at >= 0 {
		name = s.Arrays[at].Label
	}
	if extent.Rows != nil {
		return "the rows of " + name
	}
	return name
}

func list(words []string, conjunction string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}
