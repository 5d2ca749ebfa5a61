package build_test

import (
	"strings"
	"testing"

	"polgo/internal/canon"
	"polgo/internal/isl"
	"polgo/internal/toolchain"
	"polgo/ir"
	"polgo/remark"
	"polgo/scop"
	"polgo/scop/build"
	"polgo/scop/detect"
	"polgo/test/testenv"
)

// A dialect is a way to get IR from a source file.
type dialect struct {
	clang string
	level toolchain.Level
	debug bool
}

var (
	recommended = dialect{clang: "clang-22"}
	otherwise   = []dialect{{"clang-22", toolchain.O0, true}, {"clang-22", toolchain.O1, false}, {"clang-14", toolchain.O2, true}}
)

func (d dialect) String() string { return d.clang + d.level.String() }

func (d dialect) compile(t *testing.T, source string) *ir.Module {
	t.Helper()
	language, err := toolchain.LanguageOf(source)
	if err != nil {
		t.Fatal(err)
	}
	clang, err := toolchain.Inspect(testenv.Tool(t, d.clang))
	if err != nil {
		t.Fatal(err)
	}
	compiler, err := toolchain.New(language, clang)
	if err != nil {
		testenv.Missing(t, err.Error())
	}
	text, err := compiler.EmitIR(t.Context(), source, toolchain.Options{Level: d.level, Debug: d.debug, Versioning: true})
	if err != nil {
		t.Fatal(err)
	}
	m, err := ir.Parse(source, text)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// An outcome is what came of the nests of one function, largest first.
type outcome struct {
	models   []*scop.Scop
	refusals []*remark.Refusal
}

// modelOf models the nests of the function whose symbol has name in it, and the
// smaller ones inside those that are refused.
func modelOf(t *testing.T, m *ir.Module, name string) outcome {
	t.Helper()
	g := m.Global(name)
	for _, other := range m.Definitions() {
		if g == nil && strings.Contains(other.Name, name) {
			g = other
		}
	}
	if g == nil {
		t.Fatalf("no function %s", name)
	}
	body := func(g *ir.Global) *ir.Function {
		f, err := m.Body(g)
		if err != nil {
			t.Fatal(err)
		}
		return f
	}
	f := body(g)
	canon.Canonicalize(f, canon.Options{Body: body, Verify: true})
	if err := ir.Verify(f); err != nil {
		t.Fatal(err)
	}
	var result outcome
	for nests := detect.Analyze(f).Nests(); len(nests) > 0; nests = nests[1:] {
		model, refusal := modelNest(t, nests[0])
		if refusal != nil {
			result.refusals, nests = append(result.refusals, refusal), append(nests, nests[0].Smaller()...)
		} else {
			result.models = append(result.models, model)
		}
	}
	return result
}

func modelNest(t *testing.T, nest *detect.Nest) (model *scop.Scop, refusal *remark.Refusal) {
	t.Helper()
	const quota = 1_000_000
	ctx := isl.NewCtx()
	t.Cleanup(ctx.Close)
	if err := ctx.Try(quota, func() { model, refusal = build.Build(ctx, nest, detect.Options{}) }); err != nil {
		t.Fatal(err)
	}
	return model, refusal
}

// deepest returns the model with the most loops around a statement, and their number.
func (o outcome) deepest(t *testing.T) (hot *scop.Scop, depth int) {
	t.Helper()
	for _, model := range o.models {
		for _, stmt := range model.Stmts {
			if stmt.Depth() > depth {
				hot, depth = model, stmt.Depth()
			}
		}
	}
	if hot == nil {
		t.Fatalf("nothing is modelled: %v", o.refusals)
	}
	return hot, depth
}
