package e2e

import (
	"bytes"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/google/go-cmp/cmp"

	"polgo/internal/toolchain"
	"polgo/pipeline"
	"polgo/test/testenv"
	"polgo/tool/tune"
)

// A stored is a program with files that an earlier polgo wrote for it.
type stored struct {
	module
	dir  string
	want outputs
}

func (s stored) optimize(t *testing.T, options pipeline.Options) *pipeline.Result {
	t.Helper()
	options.Strict = true
	result, err := pipeline.Optimize(t.Context(), "in.ll", s.ir, options)
	must(t, err)
	return result
}

func (s stored) requireSameOutput(t *testing.T, result *pipeline.Result) {
	t.Helper()
	s.want.require(t, module{Compiler: s.Compiler, ir: result.IR}.build(t, "-O0"))
}

func TestStoredFiles(t *testing.T) {
	t.Parallel()
	if runtime.GOARCH != "amd64" {
		t.Skip("the IR is for x86-64")
	}
	testenv.Tool(t, "clang-22")
	inputs, err := filepath.Glob("testdata/stored/*/in.ll")
	must(t, err)
	for _, input := range inputs {
		t.Run(filepath.Base(filepath.Dir(input)), func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile(input)
			must(t, err)
			compiler, err := toolchain.ForIR(text)
			must(t, err)
			s := stored{module: module{Compiler: compiler, ir: text}, dir: filepath.Dir(input)}
			s.want = outputsOf(t, s.build(t, "-O0"), "37 3")
			t.Run("jscop", s.importsModels)
			t.Run("tuning", s.appliesTuning)
		})
	}
}

func (s stored) importsModels(t *testing.T) {
	files, err := filepath.Glob(filepath.Join(s.dir, "*.jscop"))
	must(t, err)
	result := s.optimize(t, pipeline.Options{ImportDir: s.dir})
	if len(files) == 0 || len(result.Unmatched) > 0 || len(result.Rewritten) < len(files) {
		t.Errorf("%d nests are rewritten for %d files: %v", len(result.Rewritten), len(files), result.Unmatched)
	}
	s.requireSameOutput(t, result)
}

func (s stored) appliesTuning(t *testing.T) {
	text, err := os.ReadFile(filepath.Join(s.dir, "tuning.json"))
	must(t, err)
	file, err := tune.Parse(text)
	must(t, err)
	tuned := s.optimize(t, pipeline.Options{Force: true, Tunings: file.Tunings()})
	if stale := file.Stale(tuned); len(stale) > 0 {
		t.Errorf("entries fit no nest: %v", stale)
	}
	s.requireSameOutput(t, tuned)

	upgraded, count := file.Upgraded(tuned)
	text, err = os.ReadFile(filepath.Join(s.dir, "upgraded.json"))
	must(t, err)
	want, err := tune.Parse(text)
	must(t, err)
	if diff := cmp.Diff(want, upgraded); diff != "" || count != len(file.Nests) {
		t.Errorf("%d entries are upgraded; -want +got:\n%s", count, diff)
	}
	if !bytes.Equal(s.optimize(t, pipeline.Options{Force: true, Tunings: want.Tunings()}).IR, tuned.IR) {
		t.Error("the upgraded file gives other code")
	}

	// Not every plan has tiles, but none is that far behind the best.
	for i := range file.Nests {
		file.Nests[i].Choice = tune.MaxTile
	}
	left := s.optimize(t, pipeline.Options{Force: true, Tunings: file.Tunings()})
	if len(left.Rewritten) > len(tuned.Rewritten)-len(file.Nests) {
		t.Errorf("%d entries keep %d of %d nests from a plan", len(file.Nests), len(tuned.Rewritten)-len(left.Rewritten), len(tuned.Rewritten))
	}
}
