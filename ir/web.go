package ir

import "slices"

// Sources follows some values back through a web of phis and the like, and returns the
// values at which it starts, in the order in which they are met. through gives what a
// value passes on, or nil if that is a source. If the web has more than limit values,
// sources included, there is no answer.
func Sources(values []Value, limit int, through func(Value) []Value) (sources []Value, ok bool) {
	var web []Value
	add := func(values []Value) {
		for _, v := range values {
			if len(web) <= limit && !slices.Contains(web, v) {
				web = append(web, v)
			}
		}
	}
	add(values)
	for n := 0; n < len(web) && len(web) <= limit; n++ {
		passed := through(web[n])
		if add(passed); passed == nil {
			sources = append(sources, web[n])
		}
	}
	if len(web) > limit {
		return nil, false
	}
	return sources, true
}
