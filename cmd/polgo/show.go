package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"polgo/astgen"
	"polgo/internal/cfg"
	"polgo/internal/memssa"
	"polgo/ir"
	"polgo/pipeline"
	"polgo/schedule/search"
	"polgo/scop"
	"polgo/scop/deps"
)

// A view is one thing that polgo show can print of a nest.
type view struct {
	name            string
	earliest, usual pipeline.Stage
	// describe returns the text, and puts the same into the report as data.
	describe func(*pipeline.Nest, *nestReport) string
}

// plansView shows the search itself, and so must not be forced.
const plansView = "plans"

var views = []view{
	{"scops", pipeline.Model, pipeline.Deps, func(nest *pipeline.Nest, report *nestReport) string {
		report.Scop = new(nest.Scop.Listing())
		return report.Scop.String()
	}},
	{"deps", pipeline.Deps, pipeline.Deps, func(nest *pipeline.Nest, report *nestReport) string {
		report.Deps = new(nest.Deps.Listing(nest.Scop.Assumed))
		return report.Deps.String()
	}},
	{plansView, pipeline.Schedule, pipeline.Schedule, func(nest *pipeline.Nest, report *nestReport) string {
		report.Plans = nest.Report
		return report.Plans.String()
	}},
	{"schedule", pipeline.Model, pipeline.Legal, func(nest *pipeline.Nest, report *nestReport) string {
		report.Schedule = listSchedule(nest)
		return report.Schedule.String()
	}},
	{"ast", pipeline.AST, pipeline.AST, func(nest *pipeline.Nest, report *nestReport) string {
		nest.Tree.Describe()
		report.AST = new(nest.Tree.Listing())
		return nest.Tree.String()
	}},
}

// A nestReport is what polgo show --json says of one nest.
type nestReport struct {
	Function string           `json:"function"`
	Loop     string           `json:"loop"`
	Region   string           `json:"region"`
	Source   string           `json:"source,omitempty"`
	After    pipeline.Stage   `json:"after"`
	Scop     *scop.Listing    `json:"scop,omitempty"`
	Deps     *deps.Listing    `json:"deps,omitempty"`
	Plans    *search.Report   `json:"plans,omitempty"`
	Schedule *scheduleListing `json:"schedule,omitempty"`
	AST      *astgen.Listing  `json:"ast,omitempty"`
}

// A scheduleListing holds the time of each statement's instances.
type scheduleListing struct {
	Actions    []string `json:"actions"`
	Statements []string `json:"statements"`
}

// listSchedule describes the plan or, before there is one, the model's order.
func listSchedule(nest *pipeline.Nest) *scheduleListing {
	l := &scheduleListing{Actions: []string{}}
	if nest.Plan == nil {
		for _, stmt := range nest.Scop.Listing().Statements {
			l.Statements = append(l.Statements, stmt.Schedule)
		}
		return l
	}
	l.Actions = nest.Plan.Actions
	for i, times := range nest.Plan.Maps() {
		l.Statements = append(l.Statements, times.GistDomain(nest.Scop.Stmts[i].Domain).Coalesce().String())
	}
	return l
}

func (l *scheduleListing) String() string {
	var text strings.Builder
	for _, action := range l.Actions {
		text.WriteString("    // " + action + "\n")
	}
	return text.String() + "    Schedule :=\n        " + strings.Join(l.Statements, ";\n        ") + ";\n"
}

func (r *nestReport) heading() string {
	text := fmt.Sprintf("Nest %s in function %s", r.Region, r.Function)
	if r.Source != "" {
		text += " (" + r.Source + ")"
	}
	return text + ", after " + string(r.After) + ":\n"
}

const viewNames = "scops|deps|plans|schedule|ast|memssa"

type showCommand struct {
	*optSettings
	output, after string
	asJSON        bool
}

func setupShow(flags *pflag.FlagSet) action {
	c := &showCommand{}
	flags.StringVar(&c.after, "after", "", "show the state after `STAGE`: "+stageList(pipeline.Stages()))
	flags.BoolVar(&c.asJSON, "json", false, "print JSON")
	flags.StringVarP(&c.output, "output", "o", "-", "write to `FILE`")
	c.optSettings = addOptFlags(flags)
	return c.run
}

func stageList(stages []pipeline.Stage) string {
	names := make([]string, len(stages))
	for i, stage := range stages {
		names[i] = string(stage)
	}
	return strings.Join(names, ", ")
}

func (c *showCommand) run(ctx context.Context, args []string) error {
	if len(args) == 0 || len(args) > 2 {
		return usageError{errors.New("want one of " + viewNames + ", and then the input")}
	}
	show, err := c.choose(args[0])
	if err != nil {
		return usageError{err}
	}
	name, src, err := readInput(ctx, args[1:])
	if err != nil {
		return err
	}
	text, err := show(ctx, name, src)
	if err != nil {
		return err
	}
	return writeOutput(ctx, c.output, []byte(text))
}

type showFunc func(ctx context.Context, name string, src []byte) (string, error)

func (c *showCommand) choose(name string) (showFunc, error) {
	if name == "memssa" {
		if c.after != "" {
			return nil, errors.New("memssa shows the input as it is, so --after does not apply")
		}
		return c.showMemorySSA, nil
	}
	at := slices.IndexFunc(views, func(v view) bool { return v.name == name })
	if at < 0 {
		return nil, fmt.Errorf("unknown view %q: want one of %s", name, viewNames)
	}
	v, stages := views[at], pipeline.Stages()
	c.StopAfter = cmp.Or(pipeline.Stage(c.after), v.usual)
	if possible := stages[slices.Index(stages, v.earliest):]; !slices.Contains(possible, c.StopAfter) {
		return nil, fmt.Errorf("--after=%s: %s can be shown after %s", c.after, name, stageList(possible))
	}
	return func(ctx context.Context, name string, src []byte) (string, error) {
		return c.showNests(ctx, v, name, src)
	}, nil
}

// showNests also shows the nests that opt would leave alone for want of gain.
func (c *showCommand) showNests(ctx context.Context, v view, name string, src []byte) (string, error) {
	var text strings.Builder
	reports := []*nestReport{}
	add := func(nest *pipeline.Nest) {
		report := &nestReport{Function: nest.Key.Function, Loop: nest.Loop, Region: nest.Scop.Region.Name(), After: c.StopAfter}
		if pos := nest.Scop.Pos(); pos.Line > 0 {
			report.Source = fmt.Sprintf("%s:%d:%d", pos.File, pos.Line, pos.Column)
		}
		body := v.describe(nest, report)
		text.WriteString(report.heading() + body)
		reports = append(reports, report)
	}
	if v.name == plansView {
		c.InspectPlans = add
	} else {
		c.Force = true
		c.Inspect = func(done pipeline.Stage, nest *pipeline.Nest) {
			if done == c.StopAfter {
				add(nest)
			}
		}
	}
	if _, err := c.optimize(ctx, name, src); err != nil {
		return "", err
	}
	if len(reports) == 0 && !c.remarks {
		fmt.Fprintln(os.Stderr, "polgo: no nest could be modelled; --remarks says why")
	}
	if c.asJSON {
		return indentedJSON(reports)
	}
	return text.String(), nil
}

func (c *showCommand) showMemorySSA(ctx context.Context, name string, src []byte) (string, error) {
	module, err := pipeline.Parse(ctx, name, src)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	listings := []memssa.Listing{}
	for _, g := range module.Definitions() {
		if !c.Selects(g.Name) {
			continue
		}
		f, err := module.Body(g)
		if err == nil {
			err = ir.Verify(f)
		}
		if _, malformed := errors.AsType[*ir.SyntaxError](err); malformed || ctx.Err() != nil {
			return "", cmp.Or(err, ctx.Err())
		} else if err != nil {
			fmt.Fprintf(os.Stderr, "polgo: warning: function %s is not shown: %v\n", g.Name, err)
		} else if graph := memssa.Build(f, cfg.Dominators(f)); c.asJSON {
			listings = append(listings, graph.Listing())
		} else if err := graph.Print(&text); err != nil {
			return "", err
		}
	}
	if c.asJSON {
		return indentedJSON(listings)
	}
	return text.String(), nil
}

func indentedJSON[T any](items T) (string, error) {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(items)
	return text.String(), err
}
