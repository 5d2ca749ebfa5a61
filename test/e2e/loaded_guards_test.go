package e2e

import (
	"strings"
	"testing"

	"polgo/internal/toolchain"
)

func TestBothSidesOfChecksOnMemory(t *testing.T) {
	t.Parallel()
	original := emit(t, "clang-22", "testdata/loaded_guards.c", toolchain.Options{})
	options := forced.options
	options.Only = strings.Fields("unit_stride executed row_lengths shuffled_rows")
	executable := original.optimized(t, options).probed().build(t, "-O0")
	outputsOf(t, original.build(t, "-O0"), "7 37").require(t, executable)
	for size, path := range map[string]string{"7": "new", "37": "original"} {
		if paths := run(t, executable, "PATHS=1 "+size); strings.Count(paths, ": "+path+"\n") != len(options.Only) {
			t.Errorf("at size %s, each kernel must run only its %s code:\n%s", size, path, paths)
		}
	}
	if paths := run(t, executable, "PATHS=1 1 2 3 4 5 6 8 9 15 16 17 64 100"); !strings.Contains(paths, "shuffled_rows: new\n") {
		t.Errorf("rows in any order must pass the scan:\n%s", paths)
	}
}
