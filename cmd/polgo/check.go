package main

import (
	"context"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/spf13/pflag"

	"polgo/internal/toolchain"
	"polgo/tool/check"
)

type checkCommand struct {
	*optSettings
	build          *toolchain.Options
	database       *database
	timeout        *time.Duration
	against, stdin string
	asJSON         bool
}

func setupCheck(flags *pflag.FlagSet) action {
	c := &checkCommand{}
	flags.StringVar(&c.against, "against", "", "compare with the module or source in `FILE`, not with polgo's own output")
	flags.StringVar(&c.stdin, "stdin", "", "give a whole program `FILE` as its standard input")
	flags.BoolVar(&c.asJSON, "json", false, "print the findings as JSON")
	c.build, c.database, c.timeout, c.optSettings = addBuildFlags(flags), addDatabaseFlag(flags), addTimeoutFlag(flags), addOptFlags(flags)
	return func(ctx context.Context, args []string) error {
		file, programArgs, err := oneFile(flags, args)
		if err != nil {
			return err
		}
		config, err := c.configure(ctx, file)
		if err != nil {
			return err
		}
		bar := newProgressBar()
		config.Args, config.Progress = programArgs, bar.show
		findings, err := check.Run(ctx, config)
		bar.close()
		if err != nil {
			return err
		}
		return c.report(ctx, findings)
	}
}

func (c *checkCommand) configure(ctx context.Context, file string) (config check.Config, err error) {
	if err := c.database.apply(ctx, file, c.build); err != nil {
		return config, err
	}
	c.build.Names = true // for findings in the source's terms
	original, err := loadUnit(ctx, file, *c.build)
	if err != nil {
		return config, err
	}
	config = check.Config{
		Name: original.name, Original: original.module, Everything: c.against != "",
		Compiler: original.compiler, Options: *c.build, Timeout: *c.timeout,
	}
	if c.stdin != "" {
		if _, config.Stdin, err = readInput(ctx, []string{c.stdin}); err != nil {
			return config, err
		}
	}
	if c.against != "" {
		other, err := loadUnit(ctx, c.against, *c.build)
		config.Optimized = other.module
		return config, err
	}
	result, err := c.optimize(ctx, original.name, original.module)
	if err == nil {
		config.Optimized = result.IR
	}
	return config, err
}

// report fails on a difference, and under --strict on anything unchecked.
func (c *checkCommand) report(ctx context.Context, findings []check.Finding) (err error) {
	has := func(verdict check.Verdict) bool {
		return slices.ContainsFunc(findings, func(f check.Finding) bool { return f.Verdict == verdict })
	}
	if c.asJSON {
		err = writeJSON(ctx, "-", append([]check.Finding{}, findings...))
	} else {
		_, err = fmt.Print(check.Summary(findings, takesColour(os.Stdout)))
	}
	switch {
	case err != nil:
		return err
	case has(check.Differs) && c.Reassociate:
		fmt.Fprintln(os.Stderr, "polgo: note: --reassociate allows floating-point results to differ in their last bits")
	case !has(check.Same) && !has(check.Differs) && !has(check.NotDriven):
		fmt.Fprintln(os.Stderr, "polgo: nothing was rewritten, so nothing was compared; polgo explain says why")
	}
	if has(check.Differs) || c.Strict && has(check.NotDriven) {
		return failure
	}
	return nil
}
