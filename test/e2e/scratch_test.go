package e2e

import (
	"path/filepath"
	"testing"

	"polgo/internal/toolchain"
	"polgo/pipeline"
	"polgo/remark"
	"polgo/test/irtest"
)

func TestNestInSignalHandler(t *testing.T) {
	t.Parallel()
	original := emit(t, "clang-22", "testdata/nest_in_signal_handler.c", toolchain.Options{})
	optimized := original.optimized(t, pipeline.Options{Force: true, Only: []string{"product"}})
	optimized.took(t, remark.Packing)
	outputsOf(t, original.build(t, "-O0"), "", "threaded").require(t, optimized.build(t, "-O1"))
}

// loaded has loader.c run some cases on plugin.c, rewritten.
func loaded(t *testing.T, options pipeline.Options, did string, cases ...string) {
	t.Helper()
	optimized := emit(t, "clang-22", "testdata/plugin.c", toolchain.Options{SourceFlags: []string{"-fPIC"}}).optimized(t, options)
	optimized.did(t, "packed", "halve", did)
	plugin, loader := filepath.Join(t.TempDir(), "plugin.so"), filepath.Join(t.TempDir(), "loader")
	irtest.Run(t, string(optimized.ir), "clang-22", "-O1", "-fPIC", "-shared", "-Wl,--gc-sections", "-x", "ir", "-", "-o", plugin)
	irtest.Run(t, "", "clang-22", "-w", "-rdynamic", "testdata/loader.c", "-o", loader)
	for _, name := range cases {
		if got := run(t, loader, plugin+" "+name); got != "0 wrong, bounded\nexit status 0" {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func TestScratchMemoryHasOneUserAndIsBounded(t *testing.T) {
	t.Parallel()
	loaded(t, pipeline.Options{Force: true}, "packed", "concurrent", "interrupted", "abandoned", "unloaded")
}
