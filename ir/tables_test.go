package ir

import (
	"maps"
	"testing"
)

func TestNumberTableMatchesAMap(t *testing.T) {
	var table numberTable[int]
	want := map[int]*int{}
	add := func(number int) {
		if table.get(number) != want[number] {
			t.Fatalf("wrong entry for %d", number)
		}
		if want[number] == nil {
			want[number] = &number
			table.add(number, &number)
		}
	}
	add(1<<31 - 1)
	add(3000) // the dense part grows over it later
	for number := range 4000 {
		add(number)
	}
	if !maps.Equal(maps.Collect(table.all()), want) || len(table.dense) > 4000 {
		t.Errorf("the entries differ, or %d places are too many", len(table.dense))
	}
	table.reset()
	if table.add(9, new(int)); table.get(8) != nil || table.get(1<<31-1) != nil {
		t.Error("an entry outlives a reset")
	}
}
