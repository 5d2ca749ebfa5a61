package symbol

import "testing"

func TestNames(t *testing.T) {
	for symbol, want := range map[string][2]string{
		"dgemm_":               {"dgemm_", "dgemm_"},
		"_QMgridPrelax_rows":   {"relax_rows", "relax_rows"},
		"_QFsolveEwork":        {"work", "work"},
		"_QQmain":              {"main", "main"},
		"_ZN5image6bufferE":    {"image::buffer", "buffer"},
		"_ZN5image5Plane3tabE": {"image::Plane::tab", "tab"},
	} {
		if got := [2]string{Name(symbol), Unqualified(symbol)}; got != want {
			t.Errorf("%s: got %q, want %q", symbol, got, want)
		}
	}
	if got := Unqualified("_ZZ5solveiE4work"); got != "work" {
		t.Errorf("a function's static variable is called %q", got)
	}
}
