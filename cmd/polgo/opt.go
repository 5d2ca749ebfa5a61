package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/pflag"

	"polgo/pipeline"
	"polgo/tool/report"
	"polgo/tool/source"
)

func setupOpt(flags *pflag.FlagSet) action {
	output := flags.StringP("output", "o", "-", "write to `FILE`, which may be the input")
	partial := flags.Bool("partial", false, "the module is one of several: do not warn of names that it lacks")
	settings := addOptFlags(flags)
	settings.addFlags(flags)
	return func(ctx context.Context, args []string) error {
		if len(args) > 1 {
			return usageError{errors.New("there can be only one input; name the output with -o")}
		}
		name, src, err := readInput(ctx, args)
		if err != nil {
			return err
		}
		result, err := settings.optimize(ctx, name, src)
		if err != nil {
			return err
		}
		for _, unmatched := range result.Unmatched {
			if !*partial {
				fmt.Fprintln(os.Stderr, "polgo: warning:", unmatched)
			}
		}
		if settings.records() && !*partial && *output != "-" && !isStream(*output) {
			settings.recordFile = *output + report.RecordSuffix
		}
		if settings.recordFile != "" {
			if err := writeRecord(ctx, settings.recordFile, result); err != nil {
				return err
			}
		}
		return writeOutput(ctx, *output, result.IR)
	}
}

// optimize runs the optimizer, and prints its warnings and, if asked, remarks.
func (s *optSettings) optimize(ctx context.Context, name string, src []byte) (*pipeline.Result, error) {
	if s.speaks() && s.Source == nil {
		s.Source, s.TestHints = &source.Files{}, true
	}
	result, err := s.optimizeTuned(ctx, name, src)
	if err != nil {
		return nil, err
	}
	for _, warning := range result.Warnings {
		fmt.Fprintln(os.Stderr, "polgo: warning:", warning)
	}
	s.printRemarks(result.Remarks)
	return result, nil
}
