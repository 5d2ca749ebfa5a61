package search

import (
	"fmt"
	"slices"
	"strings"

	"polgo/remark"
	"polgo/schedule/cost"
	"polgo/schedule/plan"
)

// A Report says how the plan of a nest was chosen. Times are cycles, at nominal sizes.
type Report struct {
	Input   float64 `json:"input"`
	Planned float64 `json:"planned"`
	// Refusal says why the plan is not used. Otherwise it is, where Profitable holds.
	Refusal    string     `json:"refusal,omitempty"`
	Profitable string     `json:"profitable,omitempty"`
	Decisions  []Decision `json:"decisions"`
	Plan       string     `json:"plan"`
	// Forecast is set if there is a plan. It must be called inside Try.
	Forecast Forecaster `json:"-"`
}

// A Forecaster prices a plan and the input as functions of the sizes, if it can count their steps.
type Forecaster func(*cost.Prices) (cost.Comparison, bool)

// fill completes a report, if there is one. The plan may be nil.
func (r *Report) fill(b *builder, p *plan.Plan, refusal *remark.Refusal) {
	if r == nil {
		return
	}
	r.Planned, r.Decisions = b.model.Cycles(b.planned), append([]Decision{}, b.decisions...)
	if p != nil {
		r.Plan = p.String()
	}
	if refusal != nil {
		r.Refusal = refusal.Error()
	} else if !p.Profitable.IsTrue() {
		r.Profitable = p.Profitable.String()
	}
	if refusal == nil && !p.Faster.IsTrue() {
		r.Profitable = strings.TrimPrefix(r.Profitable+" && forecast(new) < forecast(original)", " && ")
	}
	if refusal == nil && len(p.Densities) > 0 {
		r.Profitable = strings.TrimPrefix(r.Profitable+" && enough sampled tests hold", " && ")
	}
}

// A Decision is the choice for one group, with those for the groups inside the winner.
type Decision struct {
	// Statements are given with the loops that they still need.
	Statements []string   `json:"statements"`
	Candidates []Proposal `json:"candidates"`
	Declined   []Declined `json:"declined,omitempty"`
	Inside     []Decision `json:"inside,omitempty"`
}

// A Proposal is a candidate of a rule, with all that it would do.
type Proposal struct {
	Rule    remark.Step `json:"rule"`
	Cycles  float64     `json:"cycles"`
	Chosen  bool        `json:"chosen"`
	Actions []string    `json:"actions"`
}

// Declined says why a rule had no candidate.
type Declined struct {
	Rule remark.Step `json:"rule"`
	Why  string      `json:"why"`
}

// reported returns the chosen candidate of a group, which adds to the report if it is built.
func (s *search) reported(g *group, chosen candidate, all []candidate, declined []Declined) candidate {
	if s.opts.Report == nil || g.form() == noLoop {
		return chosen
	}
	return chosen.derive(chosen.cost, func(b *builder) plan.Node {
		if b.quiet {
			return chosen.build(b)
		}
		decision := Decision{Declined: declined}
		for i := range g.members {
			decision.Statements = append(decision.Statements, describe(&g.members[i]))
		}
		at := slices.IndexFunc(all, func(c candidate) bool { return c.rule == chosen.rule && c.cost == chosen.cost })
		for i, c := range all {
			trial := newBuilder(s.nest)
			trial.quiet = true
			c.build(trial)
			if len(trial.shared) > 0 {
				trial.note(remark.Threads, sharedAction)
			}
			decision.Candidates = append(decision.Candidates, Proposal{c.rule, s.model.Cycles(c.cost), i == at, append([]string{}, trial.actions...)})
		}
		earlier := b.decisions
		b.decisions = nil
		node := chosen.build(b)
		decision.Inside = b.decisions
		b.decisions = append(earlier, decision)
		return node
	})
}

func describe(m *member) string {
	var loops []string
	for d := range m.Free.All {
		loops = append(loops, plan.PositionName(m.source, d))
	}
	return m.source.Name + "(" + strings.Join(loops, ", ") + ")"
}

// String lists the decisions, with each time as a part of the input's, and then the plan.
func (r *Report) String() string {
	var text strings.Builder
	if len(r.Decisions) > 0 {
		fmt.Fprintf(&text, "    The input takes %.3g cycles at nominal sizes, and the plan %.3f of that. A gain takes %g or less.\n",
			r.Input, r.Planned/r.Input, cost.MaxProfitableShare)
	}
	r.write(&text, r.Decisions, "    ")
	text.WriteString("    Plan:\n")
	for line := range strings.Lines(r.Plan) {
		text.WriteString("      " + line)
	}
	if r.Refusal != "" {
		text.WriteString("    Left alone: " + r.Refusal + "\n")
	} else if r.Profitable != "" {
		text.WriteString("    Used if " + r.Profitable + "\n")
	}
	return text.String()
}

func (r *Report) write(text *strings.Builder, decisions []Decision, indent string) {
	for _, d := range decisions {
		fmt.Fprintf(text, "%sFor %s:\n", indent, strings.Join(d.Statements, ", "))
		for _, c := range d.Candidates {
			mark := " "
			if c.Chosen {
				mark = "*"
			}
			line := fmt.Sprintf("%s%s %7.3f  %-17s  %s", indent, mark, c.Cycles/r.Input, c.Rule, strings.Join(c.Actions, "; "))
			text.WriteString(strings.TrimRight(line, " ") + "\n")
		}
		for _, no := range d.Declined {
			fmt.Fprintf(text, "%s  %7s  %-17s  declined: %s\n", indent, "-", no.Rule, no.Why)
		}
		r.write(text, d.Inside, indent+"    ")
	}
}
