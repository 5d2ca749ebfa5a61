package explain

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"polgo/internal/toolchain"
	"polgo/pipeline"
	"polgo/test/testenv"
	"polgo/tool/source"
)

const program = `void product(int n, double c[n][n], double a[n][n], double b[n][n]) {
  for (int i = 0; i < n; i++) // </span></pre><script>document.title = "ran"</script><img src=x>
    for (int j = 0; j < n; j++)
      for (int k = 0; k <= i; k++)
        c[i][j] += a[i][k] * b[k][j];
}
`

func explainProgram(t *testing.T) *Report {
	testenv.Tool(t, "clang-22")
	file := filepath.Join(t.TempDir(), "<b>.c")
	if err := os.WriteFile(file, []byte(program), 0o600); err != nil {
		t.Fatal(err)
	}
	compiler, err := toolchain.For(file)
	if err != nil {
		t.Fatal(err)
	}
	module, err := compiler.EmitIR(t.Context(), file, toolchain.Options{Debug: true})
	if err != nil {
		t.Fatal(err)
	}
	report, err := Explain(Config{
		File: file, Files: &source.Files{}, Pictures: true,
		Optimize: func(inspect func(pipeline.Stage, *pipeline.Nest)) (*pipeline.Result, error) {
			return pipeline.Optimize(t.Context(), file, module, pipeline.Options{Inspect: inspect, Tuning: pipeline.Tuning{Depth: 256}})
		},
	})
	if err != nil || report.Rewritten() != 1 {
		t.Fatalf("%v in %+v", err, report)
	}
	return report
}

func TestPictureShowsDomainDependencesAndTiles(t *testing.T) {
	s := explainProgram(t).Nests[0].space
	if s == nil || s.down != "i" || s.across != "k" || s.sizes != "n = 1000" {
		t.Fatalf("got %+v", s)
	}
	if triangle := s.close.size.y * (s.close.size.y + 1) / 2; len(s.close.tiles) != triangle || len(s.arrows) != triangle-s.close.size.y {
		t.Errorf("%d iterations and %d arrows in a triangle of %d", len(s.close.tiles), len(s.arrows), triangle)
	}
	if slices.ContainsFunc(s.arrows, func(a arrow) bool { return a.to != cell{a.from.x + 1, a.from.y} }) {
		t.Errorf("the sum runs along k, but the arrows are %v", s.arrows)
	}
	bottom := s.whole.size.y - 1
	for x := 1; x <= bottom; x++ {
		if border, want := s.whole.tiles[cell{x, bottom}] != s.whole.tiles[cell{x - 1, bottom}], x*s.whole.step.x%256 == 0; border != want {
			t.Errorf("a border at k = %d: %v", x*s.whole.step.x, border)
		}
	}
}

func TestPageInBrowser(t *testing.T) {
	testenv.Slow(t)
	page, err := explainProgram(t).HTML()
	if err != nil {
		t.Fatal(err)
	}
	dom := testenv.Browse(t, page)
	for _, want := range []string{
		`&lt;b&gt;.c</h1>`, `// &lt;/span&gt;&lt;/pre&gt;&lt;script&gt;`, "c[i][j] += a[i][k] * b[k][j];</span>",
		`<pre class="before">for (int c0`, `<pre class="after">`, "lanes", "c does not overlap", "<rect ", "<line ", `class="borders" d="M`,
	} {
		if !strings.Contains(dom, want) {
			t.Errorf("the document lacks %s", want)
		}
	}
}
