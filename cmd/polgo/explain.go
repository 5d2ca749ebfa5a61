package main

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"

	"github.com/spf13/pflag"

	"polgo/internal/toolchain"
	"polgo/pipeline"
	"polgo/tool/explain"
	"polgo/tool/source"
)

type explainCommand struct {
	*optSettings
	build          *toolchain.Options
	database       *database
	asJSON, asYAML bool
	page, output   string
}

func setupExplain(flags *pflag.FlagSet) action {
	c := &explainCommand{}
	flags.BoolVar(&c.asJSON, "json", false, "print JSON")
	flags.BoolVar(&c.asYAML, "yaml", false, "print LLVM's format for optimization records")
	flags.StringVar(&c.page, "html", "", "write one self-contained page to `FILE`")
	flags.StringVarP(&c.output, "output", "o", "-", "write the text, JSON or YAML to `FILE`")
	c.build, c.database, c.optSettings = addSourceFlags(flags), addDatabaseFlag(flags), addOptFlags(flags)
	return c.run
}

func (c *explainCommand) run(ctx context.Context, args []string) error {
	switch {
	case len(args) != 1:
		return usageError{errors.New("name one file, and with --html the page to write")}
	case c.asJSON && c.asYAML:
		return usageError{errors.New("choose one of --json and --yaml")}
	}
	if err := cmp.Or(checkReportPath(c.page, args...), checkReportPath(c.output, args...)); err != nil {
		return err
	}
	name, module, err := c.load(ctx, args[0])
	if err != nil {
		return err
	}
	files := &source.Files{Dir: filepath.Dir(args[0])}
	c.Source, c.TestHints = files, true
	report, err := explain.Explain(explain.Config{
		File: args[0], Files: files, Pictures: c.page != "",
		Optimize: func(inspect func(pipeline.Stage, *pipeline.Nest)) (*pipeline.Result, error) {
			c.Inspect = inspect
			return c.optimize(ctx, name, module)
		},
	})
	if err != nil {
		return err
	}
	return c.write(ctx, report)
}

// load needs no compiler for IR.
func (c *explainCommand) load(ctx context.Context, path string) (name string, module []byte, err error) {
	if !isSource(path) {
		return readInput(ctx, []string{path})
	}
	if err := c.database.apply(ctx, path, c.build); err != nil {
		return "", nil, err
	}
	c.build.Debug, c.build.Names = true, true
	compiled, err := loadUnit(ctx, path, *c.build)
	return compiled.name, compiled.module, err
}

func (c *explainCommand) write(ctx context.Context, report *explain.Report) error {
	if c.page != "" {
		if err := writePage(ctx, c.page, report.HTML); err != nil || c.page == c.output {
			return err
		}
	}
	switch {
	case c.asJSON:
		return writeJSON(ctx, c.output, report)
	case c.asYAML:
		return writeOutput(ctx, c.output, []byte(report.YAML()))
	}
	return writeOutput(ctx, c.output, []byte(report.Text(c.output == "-" && takesColour(os.Stdout))))
}
