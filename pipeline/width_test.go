package pipeline_test

import (
	"strings"
	"testing"

	"polgo/pipeline"
	"polgo/test/irtest"
)

func TestWidthSuitsTheNest(t *testing.T) {
	const product = "for (int k = 0; k < n; k++) for (int j = 0; j < n; j++) c[i][j] += a[i][k] * a[k][j];"
	const stencil = "for (int j = 1; j < n - 1; j++) c[i][j] = a[i][j - 1] + a[i][j + 1];"
	for _, c := range []struct{ march, body, lanes string }{
		{"icelake-server", product, "<8 x double>"}, {"icelake-server", stencil, "<4 x double>"}, {"znver4", stencil, "<8 x double>"},
	} {
		source := "void f(int n, double a[n][n], double c[n][n]) { for (int i = 0; i < n; i++) " + c.body + "}"
		ir, _ := irtest.Run(t, source, "clang-22", "--target=x86_64-linux-gnu", "-march="+c.march, "-O1", "-S", "-emit-llvm", "-xc", "-", "-o-")
		result, err := pipeline.Optimize(t.Context(), "in.ll", []byte(ir), pipeline.Options{Force: true})
		if err != nil {
			t.Fatal(err)
		}
		if out := string(result.IR); !strings.Contains(out, c.lanes) || strings.Contains(out, "<8 x double>") != (c.lanes == "<8 x double>") {
			t.Errorf("for %s, %s gets no vectors of just %s", c.march, c.body, c.lanes)
		}
	}
}
