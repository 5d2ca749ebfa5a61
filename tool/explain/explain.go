// Package explain reports what the optimizer does to each loop nest, or why it
// does nothing, in the terms of the source program.
package explain

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"polgo/ir"
	"polgo/pipeline"
	"polgo/remark"
)

// A Report covers one module.
type Report struct {
	File  string  `json:"file"`
	Nests []*Nest `json:"nests"`

	sources sources
}

// A Nest is the account of one loop nest.
type Nest struct {
	Function    string   `json:"function"` // as the source names it
	Symbol      string   `json:"symbol"`
	Loop        string   `json:"loop,omitempty"` // the label of its header in the IR
	Position    Position `json:"position,omitzero"`
	Fingerprint string   `json:"fingerprint,omitempty"` // as in a tuning file
	Copies      int      `json:"copies"`                // that inlining made in the function
	Rewritten   bool     `json:"rewritten"`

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

	space *space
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
	File   string // that the user named
	Module []byte
	// Optimize runs the optimizer on Module, with a hook for its stages.
	Optimize func(inspect func(pipeline.Stage, *pipeline.Nest)) (*pipeline.Result, error)
	Pictures bool // sample the iteration spaces, which only HTML shows
}

// A site identifies a nest, in remarks and in the hook alike.
type site struct{ function, loop string }

// Explain optimizes a module, and describes what happened.
func Explain(ctx context.Context, config Config) (*Report, error) {
	report := &Report{File: config.File, Nests: []*Nest{}, sources: newSources(filepath.Dir(config.File))}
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
	module, err := pipeline.Parse(ctx, config.File, config.Module)
	if err != nil {
		return nil, err
	}
	var f *ir.Function
	for i, r := range result.Remarks {
		if i == 0 || r.Function != result.Remarks[i-1].Function {
			f, _ = module.Body(module.Global(r.Function)) // nil if polgo cannot read it
		}
		nest := cmp.Or(modelled[site{r.Function, r.Loop}], &Nest{})
		report.add(report.complete(*nest, r, f))
	}
	return report, nil
}

func (r *Report) complete(nest Nest, outcome remark.Remark, f *ir.Function) *Nest {
	nest.Function, nest.Symbol, nest.Loop = outcome.Function, outcome.Function, outcome.Loop
	nest.Position, nest.Steps, nest.Actions = r.sources.position(outcome.Pos), outcome.Steps, outcome.Actions
	if f != nil {
		r.locate(&nest, f)
	}
	refusal := outcome.Refusal
	if nest.Rewritten = refusal == nil; refusal != nil {
		nest.Reason, nest.Detail, nest.Hint = refusal.Reason, refusal.Detail, refusal.Hint
		nest.Cause = cmp.Or(r.sources.position(refusal.Pos), nest.Position)
		nest.Order, nest.Guard, nest.Values, nest.After = nil, nil, nil, ""
	}
	return &nest
}

// add counts a nest that inlining has copied, and that fared the same, as a copy.
func (r *Report) add(nest *Nest) {
	for _, other := range slices.Backward(r.Nests) {
		if other.Symbol != nest.Symbol || nest.Position.Line == 0 {
			break
		}
		if other.Position == nest.Position && other.Detail == nest.Detail && slices.Equal(other.Actions, nest.Actions) && slices.Equal(other.Guard, nest.Guard) {
			other.Copies++
			return
		}
	}
	nest.Copies, r.Nests = 1, append(r.Nests, nest)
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
	if n.Copies > 1 {
		return fmt.Sprintf("%s (%d inlined copies)", n.Function, n.Copies)
	}
	return n.Function
}

// locate names a nest's function as the source does, and moves a nest that
// starts in inlined library code to the line that called it.
func (r *Report) locate(nest *Nest, f *ir.Function) {
	nest.Function = cmp.Or(f.Meta("dbg").Field("name").Str(), nest.Symbol)
	at := slices.IndexFunc(f.Blocks, func(b *ir.Block) bool { return b.Label() == nest.Loop })
	if at >= 0 && isLibrary(nest.Position.File) {
		nest.Position = cmp.Or(r.sources.position(loopPos(f.Blocks[at])), nest.Position)
	}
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
