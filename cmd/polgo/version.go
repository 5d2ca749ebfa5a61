package main

import (
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"

	"polgo/internal/isl"
	"polgo/internal/toolchain"
)

// release is the version of this source. The Makefile reads it from here.
const release = "0.1.0"

func printVersion(ctx context.Context, args []string) error {
	if len(args) > 0 {
		return usageError{fmt.Errorf("unexpected argument %q", args[0])}
	}
	_, err := fmt.Printf("polgo %s (%s)\nisl: %s\n%s", release, strings.Join(buildFacts(), ", "), isl.Version(), describeClang(ctx))
	return err
}

func buildFacts() []string {
	facts := []string{runtime.Version(), runtime.GOOS + "/" + runtime.GOARCH}
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				facts = append(facts, fmt.Sprintf("commit %.12s", setting.Value))
			}
		}
	}
	return facts
}

// describeClang names the clang and the OpenMP runtime, or says what to install.
func describeClang(ctx context.Context) string {
	clang, err := toolchain.Clang()
	if err != nil {
		return fmt.Sprintln("clang:", err)
	}
	threads, err := toolchain.OpenMPFlag(ctx, clang, toolchain.AnyOpenMP)
	if err != nil {
		threads = err.Error()
	}
	return fmt.Sprintf("clang: %s (%s)\nOpenMP: %s\n", clang.Path, clang.Version, threads)
}
