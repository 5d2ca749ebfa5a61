package build_test

import (
	"fmt"
	"slices"
	"testing"
)

func TestSpacesAndLiveness(t *testing.T) {
	m := recommended.compile(t, "testdata/spaces.c")
	for function, want := range map[string]string{
		"on_the_stack": "[program false program true]", "on_the_heap": "[program false program true]",
		"read_later": "[program true]", "passed_on": "[program true]", "read_by_the_next_run": "[program true]",
		"freed_each_time": "[program false program true]", "may_be_empty": "[program false program true]", "kept_as_a_number": "[program true]",
		"swapped": "[rotating true]", "by_rows": "[row-table true]", "swapped_rows": "[rotating-tables true]",
		"sets_errno": "[errno true program true]",
	} {
		model, _ := modelOf(t, m, function).deepest(t)
		var arrays []string
		for _, array := range model.Arrays {
			if !array.IsScalar() {
				arrays = append(arrays, fmt.Sprint(array.Space, " ", array.LiveOut))
			}
		}
		if got := fmt.Sprint(slices.Compact(slices.Sorted(slices.Values(arrays)))); got != want {
			t.Errorf("%s has %s, want %s", function, got, want)
		}
	}
}
