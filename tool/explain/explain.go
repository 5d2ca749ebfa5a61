// Package explain reports what the optimizer does to each loop nest, or why it
// does nothing, in the terms of the source program.
package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"polgo/pipeline"
	"polgo/remark"
	"polgo/tool/source"
)

// A Report covers one module.
type Report struct {
	File  string  `json:"file"`
	Nests []*Nest `json:"nests"`

	files *source.Files
}

// A Nest is the account of one loop nest.
type Nest struct {
	Function    string   `json:"function"` // as the source names it
	Symbol      string   `json:"symbol"`
	Loop        string   `json:"loop,omitempty"` // the label of its header in the IR
	Position    Position `json:"position,omitzero"`
	Fingerprint string   `json:"fingerprint,omitempty"` // as in a tuning file
	Copies      int      `json:"copies"`                // that inlining, templates and versioning made
	Rewritten   bool     `json:"rewritten"`
	// Others are the keys, in a tuning file, of the other copies.
	Others []pipeline.NestKey `json:"others,omitempty"`

	// Order names the loops around the deepest statement, in their new order.
	Order   []string      `json:"order,omitempty"`
	Steps   []remark.Step `json:"steps,omitempty"`
	Actions []string      `json:"actions,omitempty"`
	Guard   []Condition   `json:"guard,omitempty"`
	Values  []Statement   `json:"values,omitempty"` // that the guard tests, and the source does not name

	Reason remark.Reason `json:"reason,omitempty"`
	Detail string        `json:"detail,omitempty"`
	Hint   string        `json:"hint,omitempty"`
	Cause  Position      `json:"cause,omitzero"`

	// Before and After are the loops of a nest that was modelled, as C.
	Before     string      `json:"before,omitempty"`
	After      string      `json:"after,omitempty"`
	Statements []Statement `json:"statements,omitempty"`

	space           *space
	rewrittenCopies int
}

// A Position is a place in the source, with the text of its line if that is at hand.
type Position struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
	Text   string `json:"text,omitempty"`
}

// A Statement ties a name in the loops or the guard to the source.
type Statement struct {
	Name     string   `json:"name"`
	Position Position `json:"position,omitzero"`
}

// Config says what to explain.
type Config struct {
	File  string // that the user named
	Files *source.Files
	// Optimize runs the optimizer on it, with a hook for its stages.
	Optimize func(inspect func(pipeline.Stage, *pipeline.Nest)) (*pipeline.Result, error)
	Pictures bool // sample the iteration spaces, which only HTML shows
}

// A site identifies a nest, in remarks and in the hook alike.
type site struct{ function, loop string }

// Explain optimizes a module, and describes what happened.
func Explain(config Config) (*Report, error) {
	report := &Report{File: config.File, Nests: []*Nest{}, files: config.Files}
	modelled := map[site]*Nest{}
	result, err := config.Optimize(func(done pipeline.Stage, nest *pipeline.Nest) {
		at := site{nest.Key.Function, nest.Loop}
		if done == pipeline.Model {
			modelled[at] = &Nest{Fingerprint: nest.Key.Fingerprint}
		}
		report.observe(modelled[at], done, nest, config.Pictures)
	})
	if err != nil {
		return nil, err
	}
	for _, r := range remark.Digest(result.Remarks) {
		nest := report.complete(*cmp.Or(modelled[site{r.Function, r.Loop}], &Nest{}), r)
		for _, other := range result.Remarks {
			if at := (site{other.Function, other.Loop}); r.Copies.All > 1 && other.Pos == r.Pos && modelled[at] != nil && at != (site{r.Function, r.Loop}) {
				nest.Others = append(nest.Others, pipeline.NestKey{Function: other.Function, Fingerprint: modelled[at].Fingerprint})
			}
		}
		report.Nests = append(report.Nests, nest)
	}
	return report, nil
}

func (r *Report) complete(nest Nest, outcome remark.Remark) *Nest {
	nest.Function, nest.Symbol, nest.Loop = cmp.Or(outcome.Name, outcome.Function), outcome.Function, outcome.Loop
	nest.Position, nest.Steps, nest.Actions = r.position(outcome.Pos), outcome.Steps, outcome.Actions
	nest.Copies, nest.rewrittenCopies = outcome.Copies.All, outcome.Copies.Rewritten
	refusal := outcome.Refusal
	if nest.Rewritten = refusal == nil; refusal != nil {
		nest.Reason, nest.Detail, nest.Hint = refusal.Reason, refusal.Detail, refusal.Hint
		nest.Cause = cmp.Or(r.position(refusal.Pos), nest.Position)
		nest.Order, nest.Guard, nest.Values, nest.After = nil, nil, nil, ""
	}
	return &nest
}

// Changes lists what was done to a nest.
func (n *Nest) Changes() []string {
	if n.Order == nil {
		return n.Actions
	}
	return slices.Concat([]string{"loop order, from the outside in: " + strings.Join(n.Order, ", ")}, n.Actions)
}

// Owner names the function that a nest is in.
func (n *Nest) Owner() string {
	switch {
	case n.Rewritten && n.rewrittenCopies < n.Copies:
		return fmt.Sprintf("%s (%d of %d copies)", n.Function, n.rewrittenCopies, n.Copies)
	case n.Copies > 1:
		return fmt.Sprintf("%s (%d copies)", n.Function, n.Copies)
	}
	return n.Function
}

// Rewritten counts the nests that were.
func (r *Report) Rewritten() int {
	count := 0
	for _, nest := range r.Nests {
		if nest.Rewritten {
			count++
		}
	}
	return count
}
