package search

import (
	"encoding/binary"
	"slices"
	"strconv"
	"strings"

	"polgo/schedule/plan"
)

// A memo holds the best candidate of each group that has been searched.
type memo struct {
	known map[key]candidate
	// numbers gives equal members the same number.
	numbers map[member]uint64
}

func newMemo() memo { return memo{map[key]candidate{}, map[member]uint64{}} }

// A key is all of a group, in comparable form.
type key struct {
	members, dependences, outer string
	context
}

// keyOf omits nothing that a rule could read. Members and the context go in whole,
// whatever fields they have, and the conversion stops compiling if group gets another.
func (m memo) keyOf(g *group) key {
	all := struct {
		members     []member
		dependences []*dependence
		outer       []*plan.Loop
		context
	}(*g)
	var members, dependences []byte
	for _, one := range all.members {
		number, known := m.numbers[one]
		if !known {
			number = uint64(len(m.numbers))
			m.numbers[one] = number
		}
		members = binary.AppendUvarint(members, number)
	}
	for _, d := range all.dependences {
		dependences = binary.AppendUvarint(dependences, uint64(d.id))
	}
	outer := make([]string, len(all.outer))
	for i, loop := range all.outer {
		outer[i] = strconv.FormatInt(loop.Tile, 10)
		for _, one := range all.members {
			outer[i] += "," + loop.Schedule[one.source].String()
		}
	}
	slices.Sort(outer)
	return key{string(members), string(dependences), strings.Join(outer, ";"), all.context}
}
