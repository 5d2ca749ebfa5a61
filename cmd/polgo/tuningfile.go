package main

import (
	"context"
	"fmt"
	"os"

	"polgo/pipeline"
	"polgo/tool/tune"
)

// readTuning returns the file that --tuning names, or an empty one.
func (s *optSettings) readTuning(ctx context.Context) (tune.File, error) {
	if s.tuningFile == "" {
		return tune.File{}, nil
	}
	name, text, err := readInput(ctx, []string{s.tuningFile})
	if err != nil {
		return tune.File{}, err
	}
	file, err := tune.Parse(text)
	if err != nil {
		return tune.File{}, fmt.Errorf("%s: %w", name, err)
	}
	return file, nil
}

// optimizeTuned runs the pipeline with the settings of --tuning, and warns of
// those that no longer fit.
func (s *optSettings) optimizeTuned(ctx context.Context, name string, src []byte) (*pipeline.Result, error) {
	file, err := s.readTuning(ctx)
	if err != nil {
		return nil, err
	}
	options := s.Options
	options.Tunings, options.Kept = file.Tunings(), file.Kept()
	result, err := pipeline.Optimize(ctx, name, src, options)
	if err != nil {
		return nil, err
	}
	for _, entry := range file.Stale(result) {
		fmt.Fprintf(os.Stderr, "polgo: warning: %s: nest %s of %s has changed since it was tuned, or is compiled with other flags, so its entry is ignored\n",
			s.tuningFile, entry.Fingerprint, entry.Function)
	}
	return result, nil
}
