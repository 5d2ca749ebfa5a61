package check

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"slices"

	"polgo/ir"
)

// compareMemory describes the first difference in what two calls left in the
// segments, or returns "". Any two NaNs are equal: LLVM does not define which
// one an operation gives, so even two builds of one module may differ in that.
func (in *inputs) compareMemory(got, want []byte) string {
	for _, s := range in.segments {
		n := len(s.bytes)
		if difference := s.compare(got[:n], want[:n]); difference != "" {
			return difference
		}
		got, want = got[n:], want[n:]
	}
	if len(got) != len(want) {
		return fmt.Sprintf("it leaves %d bytes allocated, not %d", len(got), len(want))
	}
	// What the heap holds is not known, so any word may be a NaN of either width.
	heap := segment{name: "allocated memory", bytes: want, origins: []int64{0}}
	var difference string
	for _, t := range []*ir.Type{ir.Float, ir.Double} {
		heap.shape = &shape{slots: []*slot{{position: position{0, int64(t.Bits / 8)}, typ: t}}}
		if difference = heap.compare(got, want); difference == "" {
			break
		}
	}
	return difference
}

func (s *segment) compare(got, want []byte) string {
	if bytes.Equal(got, want) {
		return ""
	}
	for at := range want {
		if got[at] == want[at] {
			continue
		}
		t, start, name := s.elementAt(int64(at))
		gotText, wantText := spell(t, got[start:]), spell(t, want[start:])
		if gotText != "NaN" || wantText != "NaN" {
			return fmt.Sprintf("%s is %s, not %s", name, gotText, wantText)
		}
	}
	return ""
}

// elementAt returns the type, the start and the name of what a byte belongs to.
func (s *segment) elementAt(at int64) (t *ir.Type, start int64, name string) {
	if len(s.origins) == 0 {
		return ir.I64, at &^ 7, s.name
	}
	instance, exact := slices.BinarySearch(s.origins, at)
	if !exact && instance > 0 {
		instance--
	}
	origin, name := s.origins[instance], s.name
	if len(s.origins) > 1 {
		name = fmt.Sprintf("%s (row %d)", name, instance)
	}
	for _, slot := range s.shape.slots {
		size, within := int64(slot.typ.Bits/8), at-origin-slot.offset
		if slot.stride > 0 {
			within = (within%slot.stride + slot.stride) % slot.stride
		}
		start = at - within
		switch {
		case within < 0 || within >= size || !isPlainNumber(slot.typ) || start < 0 || start+size > int64(len(s.bytes)):
		case s.shape.isNumber():
			return slot.typ, start, name
		case s.shape.step() == size:
			return slot.typ, start, fmt.Sprintf("%s[%d]", name, (start-origin)/size)
		default:
			return slot.typ, start, fmt.Sprintf("%s[byte %d]", name, start-origin)
		}
	}
	return ir.I8, at, fmt.Sprintf("%s[byte %d]", name, at-origin)
}

// spell prints the number at the start of memory, so that unequal bits show.
func spell(t *ir.Type, memory []byte) string {
	var word [8]byte
	copy(word[:t.Bits/8], memory)
	bits := binary.LittleEndian.Uint64(word[:])
	switch t {
	case ir.Float:
		return fmt.Sprint(math.Float32frombits(uint32(bits)))
	case ir.Double:
		return fmt.Sprint(math.Float64frombits(bits))
	}
	return fmt.Sprint(int64(bits) << (64 - t.Bits) >> (64 - t.Bits))
}

// isChangedIn reports whether a call left any trace in memory.
func (in *inputs) isChangedIn(after []byte) bool {
	for _, s := range in.segments {
		if !bytes.HasPrefix(after, s.bytes) {
			return true
		}
		after = after[len(s.bytes):]
	}
	return len(after) > 0
}
