package ir

import (
	"fmt"
	"math/bits"
	"strconv"
	"strings"
	"sync"
)

// DataLayout gives the sizes and alignments of types, in bytes. It is safe for
// concurrent use. Types without a size have size 0, and scalable vectors their
// smallest size.
type DataLayout struct {
	BigEndian bool

	// ABI alignments in bytes, by width in bits.
	intAligns, floatAligns, vectorAligns map[int]int
	aggregateAlign                       int
	pointers                             map[int]pointerLayout
	allocaSpace, programSpace            int
	globalSpace                          int
	structs                              sync.Map // *Type to *structLayout
}

type pointerLayout struct{ bits, align, indexBits int }

type structLayout struct {
	size    int64
	align   int
	offsets []int64
}

// defaultLayout returns what LLVM assumes where a layout string is silent.
func defaultLayout() *DataLayout {
	return &DataLayout{
		intAligns:      map[int]int{1: 1, 8: 1, 16: 2, 32: 4, 64: 4},
		floatAligns:    map[int]int{16: 2, 32: 4, 64: 8, 128: 16},
		vectorAligns:   map[int]int{64: 8, 128: 16},
		aggregateAlign: 1,
		pointers:       map[int]pointerLayout{0: {64, 8, 64}},
	}
}

func parseLayout(text string) (*DataLayout, error) {
	l := defaultLayout()
	for spec := range strings.SplitSeq(text, "-") {
		if spec != "" && !l.apply(spec) {
			return nil, fmt.Errorf("malformed data layout entry %q", spec)
		}
	}
	return l, nil
}

// apply records one entry, such as i64:64 or p1:32:32, and reports whether it
// is well-formed. Entries that do not affect sizes are ignored.
func (l *DataLayout) apply(spec string) bool {
	letter := spec[0]
	if !strings.Contains("ifvapAPG", spec[:1]) {
		if letter == 'e' || letter == 'E' {
			l.BigEndian = letter == 'E'
		}
		return isLetter(letter)
	}
	n, ok := layoutNumbers(spec[1:])
	switch {
	case !ok:
		return false
	case letter == 'A':
		l.allocaSpace = n[0]
	case letter == 'P':
		l.programSpace = n[0]
	case letter == 'G':
		l.globalSpace = n[0]
	case len(n) < 2 || letter == 'p' && (len(n) < 3 || n[1] == 0):
		return false
	case letter == 'i':
		l.intAligns[n[0]] = max(n[1]/8, 1)
	case letter == 'f':
		l.floatAligns[n[0]] = max(n[1]/8, 1)
	case letter == 'v':
		l.vectorAligns[n[0]] = max(n[1]/8, 1)
	case letter == 'a':
		l.aggregateAlign = max(n[1]/8, 1)
	case len(n) > 4:
		l.pointers[n[0]] = pointerLayout{n[1], max(n[2]/8, 1), n[4]}
	default:
		l.pointers[n[0]] = pointerLayout{n[1], max(n[2]/8, 1), n[1]}
	}
	return true
}

// layoutNumbers reads numbers between colons. The first may be missing, and
// may come with the flags or the name of an address space.
func layoutNumbers(text string) ([]int, bool) {
	parts := strings.Split(text, ":")
	first, _, _ := strings.Cut(parts[0], "(")
	parts[0] = "0" + strings.TrimLeft(first, "ue")
	numbers := make([]int, len(parts))
	for n, part := range parts {
		value, err := strconv.ParseUint(part, 10, 24)
		if err != nil {
			return nil, false
		}
		numbers[n] = int(value)
	}
	return numbers, true
}

func (l *DataLayout) pointer(addrSpace int) pointerLayout {
	if p, ok := l.pointers[addrSpace]; ok {
		return p
	}
	return l.pointers[0]
}

// PointerBits returns the width of pointers in an address space.
func (l *DataLayout) PointerBits(addrSpace int) int { return l.pointer(addrSpace).bits }

// IndexBits returns the width of address arithmetic in an address space.
func (l *DataLayout) IndexBits(addrSpace int) int { return l.pointer(addrSpace).indexBits }

// SizeOf returns the distance between the elements of an array of t.
func (l *DataLayout) SizeOf(t *Type) int64 {
	size, align := l.measure(t)
	return roundUp(size, align)
}

// StoreSize returns the number of bytes that a store of t may write.
func (l *DataLayout) StoreSize(t *Type) int64 {
	size, _ := l.measure(t)
	return size
}

// AlignOf returns the alignment that the ABI requires of t.
func (l *DataLayout) AlignOf(t *Type) int {
	_, align := l.measure(t)
	return align
}

// FieldOffset returns the offset of a field in a struct.
func (l *DataLayout) FieldOffset(t *Type, field int) int64 { return l.structLayout(t).offsets[field] }

func (l *DataLayout) measure(t *Type) (storeSize int64, align int) {
	switch t.Kind {
	case IntKind:
		return int64(t.Bits+7) / 8, l.intAlign(t.Bits)
	case FloatKind:
		return measureByWidth(int64(t.Bits), l.floatAligns)
	case PointerKind:
		p := l.pointer(t.AddrSpace)
		return int64(p.bits+7) / 8, p.align
	case VectorKind:
		if t.Elem.IsPointer() {
			return measureByWidth(t.Len*int64(l.PointerBits(t.Elem.AddrSpace)), l.vectorAligns)
		}
		return measureByWidth(t.Len*int64(t.Elem.Bits), l.vectorAligns)
	case ArrayKind:
		size, align := l.measure(t.Elem)
		return t.Len * roundUp(size, align), align
	case StructKind:
		layout := l.structLayout(t)
		return layout.size, layout.align
	}
	return 0, 1
}

// measureByWidth falls back on the size, rounded up to a power of two.
func measureByWidth(width int64, aligns map[int]int) (storeSize int64, align int) {
	size := (width + 7) / 8
	if align, ok := aligns[int(width)]; ok {
		return size, align
	}
	return size, 1 << bits.Len64(uint64(max(size, 1)-1))
}

// intAlign uses the narrowest entry that is wide enough, or else the widest.
func (l *DataLayout) intAlign(width int) int {
	enough, widest := 0, 0
	for listed := range l.intAligns {
		if listed >= width && (enough == 0 || listed < enough) {
			enough = listed
		}
		widest = max(widest, listed)
	}
	if enough == 0 {
		return l.intAligns[widest]
	}
	return l.intAligns[enough]
}

func (l *DataLayout) structLayout(t *Type) *structLayout {
	if known, ok := l.structs.Load(t); ok {
		return known.(*structLayout)
	}
	layout := &structLayout{align: 1}
	for _, field := range t.Fields {
		size, align := l.measure(field)
		if !t.Packed {
			layout.size = roundUp(layout.size, align)
			layout.align = max(layout.align, align)
		}
		layout.offsets = append(layout.offsets, layout.size)
		layout.size += roundUp(size, align)
	}
	layout.size = roundUp(layout.size, layout.align)
	if !t.Packed {
		layout.align = max(layout.align, l.aggregateAlign)
	}
	l.structs.Store(t, layout)
	return layout
}

func roundUp(size int64, align int) int64 {
	return (size + int64(align) - 1) / int64(align) * int64(align)
}
