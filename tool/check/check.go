// Package check builds a module and its optimized version, and compares what
// they do: a whole program by its output, and a library by calling its
// functions with generated inputs.
package check

import (
	"context"
	"fmt"
	"os"
	"strings"
	"time"

	"polgo/internal/symbol"
	"polgo/internal/toolchain"
	"polgo/pipeline"
)

// Config says what to compare.
type Config struct {
	Name                string // of the original, for messages
	Original, Optimized []byte
	// Everything calls all of a library's functions. Otherwise only those are
	// called that can reach code which differs.
	Everything bool

	Compiler toolchain.Compiler
	Options  toolchain.Options
	Args     []string // of a whole program
	Stdin    []byte
	Timeout  time.Duration                       // for a run of a program, or for all calls of one function
	Progress func(done float64, activity string) // done runs from 0 to 1; it may be nil
}

// A Verdict is the outcome of comparing a program or a function.
type Verdict string

// The verdicts.
const (
	Same      Verdict = "same"
	Differs   Verdict = "differs"
	Unchanged Verdict = "unchanged"  // its code is the original's
	NotDriven Verdict = "not driven" // no run could be compared
)

// A Finding is the verdict on a function, or on a whole program as "main".
type Finding struct {
	Function string  `json:"function"`
	Verdict  Verdict `json:"verdict"`
	Detail   string  `json:"detail,omitempty"`
}

// A checker holds one comparison's modules and its directory.
type checker struct {
	Config
	original, optimized *library
	dir                 string
}

// Run compares the modules. It fails only if the original cannot be built.
func Run(ctx context.Context, config Config) ([]Finding, error) {
	c := &checker{Config: config}
	var err error
	if c.original, err = readLibrary(ctx, config.Name, config.Original); err != nil {
		return nil, err
	}
	if c.optimized, err = readLibrary(ctx, "<optimized module>", config.Optimized); err != nil {
		return nil, err
	}
	if strings.Contains(c.optimized.text, "@GOMP_") || strings.Contains(c.optimized.text, "@__kmpc_") {
		c.Options.OpenMP = toolchain.AnyOpenMP
	}
	if c.dir, err = os.MkdirTemp("", "polgo-check-"); err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(c.dir) }()
	c.report(0, "building both versions")
	if main := c.original.module.Global("main"); main != nil && main.Defined {
		finding, err := c.compareProgram(ctx)
		return []Finding{finding}, err
	}
	return c.compareFunctions(ctx)
}

func (c *checker) report(done float64, activity string) {
	if c.Progress != nil {
		c.Progress(done, activity)
	}
}

// Summary returns the findings as a table, with verdicts in colour if asked.
func Summary(findings []Finding, colour bool) string {
	codes := map[Verdict]string{Same: "32", Differs: "1;31", NotDriven: "33", Unchanged: "2"}
	var text strings.Builder
	for _, f := range findings {
		verdict := fmt.Sprintf("%-10s", f.Verdict)
		if colour {
			verdict = "\x1b[" + codes[f.Verdict] + "m" + verdict + "\x1b[0m"
		}
		fmt.Fprintf(&text, "%s  %s\n", verdict, strings.TrimSuffix(symbol.Name(f.Function)+": "+f.Detail, ": "))
	}
	return text.String()
}

func readLibrary(ctx context.Context, name string, src []byte) (*library, error) {
	module, err := pipeline.Parse(ctx, name, src)
	if err != nil {
		return nil, err
	}
	return newLibrary(module)
}
