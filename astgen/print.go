package astgen

import (
	"fmt"
	"strings"

	"polgo/scop"
)

// A Listing is a tree as plain data. Making one needs isl's context.
type Listing struct {
	// Guard lists what must hold for the new loops to run.
	Guard []string      `json:"guard"`
	Body  []NodeListing `json:"body"`
}

// A NodeListing is one node. Kind is "for", "if", "call", "phase", "task" or "critical".
type NodeListing struct {
	Kind string        `json:"kind"`
	Loop *LoopListing  `json:"loop,omitempty"`
	Cond string        `json:"cond,omitempty"`
	Call string        `json:"call,omitempty"`
	Body []NodeListing `json:"body,omitempty"`
	Else []NodeListing `json:"else,omitempty"`
}

// A LoopListing is the head and the payload of a loop.
type LoopListing struct {
	Iterator string `json:"iterator"`
	Lower    string `json:"lower"`
	Upper    string `json:"upper"` // inclusive
	Step     int64  `json:"step"`
	// Copies times Lanes iterations run side by side.
	Copies int `json:"copies,omitempty"`
	Lanes  int `json:"lanes,omitempty"`

	IsParallel                bool     `json:"isParallel"`
	IsInnermost               bool     `json:"isInnermost"`
	IsInnermostParallel       bool     `json:"isInnermostParallel"`
	IsOutermostParallel       bool     `json:"isOutermostParallel"`
	IsReductionParallel       bool     `json:"isReductionParallel"`
	MinimalDependenceDistance string   `json:"minimalDependenceDistance,omitempty"`
	BrokenReductions          []string `json:"brokenReductions,omitempty"`
	Schedule                  string   `json:"schedule"`
}

// Listing describes the tree. It must be called inside Try.
func (t *Tree) Listing() Listing {
	listing := Listing{Guard: []string{}, Body: t.list(t.Root)}
	guard := t.Plan.Guard()
	for _, check := range guard.Checks {
		listing.Guard = append(listing.Guard, fmt.Sprintf("(%s) /* %s */", check.Holds, check.Kind))
	}
	if !t.Plan.Faster.IsTrue() {
		listing.Guard = append(listing.Guard, fmt.Sprintf("(forecast(new) < forecast(original)) /* %s */", scop.Profitable))
	}
	if len(guard.Scan) > 0 {
		names := make([]string, len(guard.Scan))
		for i, extent := range guard.Scan {
			names[i] = extent.Name
		}
		listing.Guard = append(listing.Guard, "disjoint("+strings.Join(names, ", ")+")")
	}
	return listing
}

func (t *Tree) list(n Node) []NodeListing {
	switch n := n.(type) {
	case Block:
		var all []NodeListing
		for _, child := range n {
			all = append(all, t.list(child)...)
		}
		return all
	case *For:
		return []NodeListing{{Kind: "for", Loop: listLoop(n), Body: t.list(n.Body)}}
	case *If:
		return []NodeListing{{Kind: "if", Cond: n.Cond.String(), Body: t.list(n.Then), Else: t.list(n.Else)}}
	case *Section:
		return []NodeListing{{Kind: n.Kind.String(), Body: t.list(n.Body)}}
	case *Call:
		name, counters := t.Instance(n)
		arguments := make([]string, len(counters))
		for i, counter := range counters {
			arguments[i] = counter.String()
		}
		return []NodeListing{{Kind: "call", Call: name + "(" + strings.Join(arguments, ", ") + ")"}}
	}
	return nil
}

func listLoop(n *For) *LoopListing {
	loop := &LoopListing{
		Iterator: n.Iterator.String(), Lower: n.Lower.String(), Upper: n.Upper.String(), Step: n.Step,
		IsParallel: n.IsParallel, IsInnermost: n.IsInnermost, IsInnermostParallel: n.IsInnermostParallel,
		IsOutermostParallel: n.IsOutermostParallel, IsReductionParallel: n.IsReductionParallel,
		Schedule: n.Schedule().String(),
	}
	if n.Lockstep != nil {
		loop.Copies, loop.Lanes = n.Lockstep.Copies, n.Lockstep.Lanes
	}
	if distance := n.MinimalDependenceDistance; !distance.IsNil() {
		loop.MinimalDependenceDistance = distance.String()
		if pieces := distance.Pieces(); len(pieces) == 1 && pieces[0].Aff.IsCst() {
			loop.MinimalDependenceDistance = pieces[0].Aff.ConstantVal().String()
		}
	}
	for _, write := range n.BrokenReductions {
		loop.BrokenReductions = append(loop.BrokenReductions, write.Reduction.String()+" : "+write.Place().Array.Name)
	}
	return loop
}

// String prints the tree as C, with each loop's payload in a comment above it.
// It must be called inside Try.
func (t *Tree) String() string {
	var text strings.Builder
	listing := t.Listing()
	if len(listing.Guard) == 0 {
		listing.Guard = []string{"1"}
	}
	text.WriteString("if (" + strings.Join(listing.Guard, "\n    && ") + ") {\n")
	write(&text, listing.Body, "  ")
	text.WriteString("} else {\n  /* original code */\n}\n")
	return text.String()
}

// Unguarded is String for the loops alone.
func (t *Tree) Unguarded() string {
	var text strings.Builder
	write(&text, t.list(t.Root), "")
	return text.String()
}

func write(text *strings.Builder, nodes []NodeListing, indent string) {
	for _, n := range nodes {
		head := n.Kind
		switch n.Kind {
		case "call":
			text.WriteString(indent + n.Call + ";\n")
			continue
		case "if":
			head = "if (" + n.Cond + ")"
		case "for":
			if payload := n.Loop.payload(); payload != "" {
				text.WriteString(indent + "// " + payload + "\n")
			}
			head = fmt.Sprintf("for (%s = %s; %[1]s <= %[3]s; %[1]s += %[4]d)", n.Loop.Iterator, n.Loop.Lower, n.Loop.Upper, n.Loop.Step)
		}
		text.WriteString(indent + head + " {\n")
		if write(text, n.Body, indent+"  "); len(n.Else) > 0 {
			text.WriteString(indent + "} else {\n")
			write(text, n.Else, indent+"  ")
		}
		text.WriteString(indent + "}\n")
	}
}

func (l *LoopListing) payload() string {
	var facts []string
	add := func(holds bool, fact string) {
		if holds {
			facts = append(facts, fact)
		}
	}
	add(l.IsParallel, "parallel")
	add(l.IsOutermostParallel, "outermost parallel")
	add(l.IsInnermost && !l.IsParallel, "innermost")
	add(l.IsInnermostParallel, "innermost parallel")
	add(l.IsReductionParallel, "reduction parallel ("+strings.Join(l.BrokenReductions, ", ")+")")
	add(l.MinimalDependenceDistance != "", "minimal dependence distance "+l.MinimalDependenceDistance)
	add(l.Lanes > 1, fmt.Sprintf("%d x %d lanes", l.Copies, l.Lanes))
	add(l.Lanes == 1, fmt.Sprintf("jammed by %d", l.Copies))
	return strings.Join(facts, "; ")
}
