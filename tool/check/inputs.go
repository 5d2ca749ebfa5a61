package check

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"polgo/ir"
)

// Memory has the same addresses in both builds, so pointers compare equal too.
// The gaps between segments make a stray access fault.
const (
	firstAddress = 1 << 36
	segmentSpan  = 1 << 28
	mostBytes    = 1 << 27 // in all segments of a call
	// wordSize is the room for each argument, and for the result before them.
	wordSize = 16
)

// A segment is a stretch of memory that is set before a call and compared after it.
type segment struct {
	name     string
	address  int64
	variable *ir.Global // if it is one, in place of an address
	bytes    []byte
	shape    *shape
	origins  []int64 // where in bytes each instance of the shape is pointed to
}

// The inputs of one call. The first segment holds the result and the arguments.
type inputs struct {
	segments []*segment
	sizes    []string // such as "n=5"
	total    int64    // bytes in all segments
	overlaps bool
	tooLarge bool
}

func (in *inputs) String() string {
	text := cmp.Or(strings.Join(in.sizes[:min(len(in.sizes), 12)], ", "), "random data")
	if in.overlaps {
		text += " and overlapping arrays"
	}
	return text
}

// A generator makes the inputs that a recipe outlines.
type generator struct {
	recipe
	inputs
	kernel   *kernel
	layout   *ir.DataLayout
	random   *rand.Rand
	room     int64 // how many times larger arrays are than the sizes suggest
	positive bool  // data are above zero, and integers fit for subscripts
	drawn    int   // sizes so far
}

// generate gives the same inputs for the same seed.
func (k *kernel) generate(r recipe, seed int, room int64) *inputs {
	g := &generator{
		recipe: r, kernel: k, layout: k.Module.Layout, room: room, positive: seed%2 == 0,
		random: rand.New(rand.NewPCG(uint64(seed), 0)),
	}
	words := g.segmentFor(&shape{}, "the result")
	words.bytes = make([]byte, wordSize*(1+len(k.Params)))
	if result := k.Global.ValueType.Elem; isPlainNumber(result) && result != ir.I1 {
		words.shape.slots, words.origins = []*slot{{typ: result}}, []int64{0}
	}
	var last array
	for i, param := range k.Params {
		var bits uint64
		if param.Type().IsPointer() {
			bits = g.pointer(k.paramShapes[i], k.paramName(i), &last)
		} else {
			bits = g.argument(i)
		}
		binary.LittleEndian.PutUint64(words.bytes[wordSize*(1+i):], bits)
	}
	for i, variable := range k.variables {
		if size := g.layout.SizeOf(variable.ValueType); g.admit(size) {
			s := &segment{name: variable.Name, variable: variable, shape: k.variableShapes[i], bytes: make([]byte, size), origins: []int64{0}}
			g.segments = append(g.segments, s)
			g.fill(s, s.bytes, 0)
		}
	}
	return &g.inputs
}

func (g *generator) admit(bytes int64) bool {
	g.total += bytes
	g.tooLarge = g.tooLarge || g.total > mostBytes
	return !g.tooLarge
}

func (g *generator) segmentFor(of *shape, name string) *segment {
	if at := slices.IndexFunc(g.segments, func(s *segment) bool { return s.shape == of }); at >= 0 {
		return g.segments[at]
	}
	s := &segment{name: name, shape: of, address: firstAddress + int64(len(g.segments))*segmentSpan}
	g.segments = append(g.segments, s)
	return s
}

// argument returns a number in the role that the model gives it.
func (g *generator) argument(i int) uint64 {
	k := g.kernel
	t := k.Params[i].Type()
	if t.IsFloat() || t == ir.I1 {
		return g.datum(&slot{typ: t, isFlag: t == ir.I1})
	}
	n := g.drawSize()
	switch {
	case k.strides[i] && !g.equal && (!k.extents[i] || g.random.IntN(3) > 0):
		n = g.size
		if !k.extents[i] {
			n += g.random.Int64N(4) // padded rows
		}
	case k.extents != nil && !k.extents[i] && !k.strides[i] && i > 0 && k.Params[i-1].Type().IsPointer() && g.random.IntN(4) > 0:
		n = power(g.size, k.rank) // the length of that array
	}
	g.sizes = append(g.sizes, fmt.Sprintf("%s=%d", k.paramName(i), n))
	return uint64(n)
}

func power(n int64, exponent int) int64 {
	return int64(min(math.Pow(float64(n), float64(exponent)), mostBytes))
}

func (g *generator) drawSize() int64 {
	switch g.drawn++; {
	case g.drawn == g.short:
		return min(g.size, 9)
	case g.equal:
		return g.size
	case g.random.IntN(8) == 0:
		return g.random.Int64N(min(g.size, 3) + 1)
	}
	return g.size - g.random.Int64N(g.size/2+1)
}

// datum returns the bits of a number that keeps arithmetic far from overflow.
func (g *generator) datum(of *slot) uint64 {
	switch {
	case of.isFlag:
		return g.random.Uint64N(2)
	case of.typ.IsFloat():
		x := 2*g.random.Float64() - 1
		if g.positive {
			x = 1 + x/2
		}
		return floatBits(of.typ, x)
	case of.typ == ir.I8:
		return g.random.Uint64N(256)
	case g.positive:
		return uint64(g.random.Int64N(min(max(g.size, 1), 100)))
	}
	return uint64(g.random.Int64N(19) - 9)
}

func floatBits(t *ir.Type, x float64) uint64 {
	if t == ir.Float {
		return uint64(math.Float32bits(float32(x)))
	}
	return math.Float64bits(x)
}

// An array is where the pointer before this one led.
type array struct{ address, step int64 }

// pointer returns the address of new memory of a shape. One that is never
// followed is taken for the end of the last array, as in std::vector.
func (g *generator) pointer(to *shape, name string, last *array) uint64 {
	switch {
	case to.depth > deepest:
		return 0
	case !to.isUsed() && last.address != 0:
		if length := fmt.Sprint("length=", g.size); !slices.Contains(g.sizes, length) {
			g.sizes = append(g.sizes, length)
		}
		return uint64(last.address + g.size*last.step)
	}
	*last = array{g.shared(to), to.step()}
	if last.address == 0 {
		last.address = g.allocate(to, name)
	}
	return uint64(last.address)
}

// shared returns an address in or near the start of an earlier array, or 0.
func (g *generator) shared(to *shape) int64 {
	if !g.overlap || g.random.IntN(4) == 0 {
		return 0
	}
	for _, i := range g.random.Perm(len(g.segments)) {
		if s := g.segments[i]; len(s.origins) > 0 && s.shape.mayShare(to) && (s.shape != to || g.random.IntN(8) == 0) {
			g.overlaps = true
			shift := []int64{0, 0, 1, -1, 3, g.size}[g.random.IntN(6)]
			return s.address + s.origins[len(s.origins)-1] + shift*max(to.step(), to.align)
		}
	}
	return 0
}

// allocate adds an instance of a shape to that shape's segment, and fills it.
func (g *generator) allocate(of *shape, name string) int64 {
	s := g.segmentFor(of, name)
	before, after := g.extent(of)
	if !g.admit(before + after) {
		return 0
	}
	start := int64(len(s.bytes))
	s.bytes, s.origins = append(s.bytes, make([]byte, before+after)...), append(s.origins, start+before)
	g.fill(s, s.bytes[start:], before)
	return s.address + start + before
}

// extent returns the bytes to provide before and after a pointer.
func (g *generator) extent(of *shape) (before, after int64) {
	const margin, leastAlign = 4, 64 // the margin is for halos and padding
	side, rank := g.size+margin, g.kernel.rank
	isTable := slices.ContainsFunc(of.slots, func(s *slot) bool { return s.stride > 0 && s.target != nil })
	if isTable || g.isRow(of) {
		rank = 1
	}
	after = leastAlign
	for _, slot := range of.slots {
		after = max(after, slot.from+leastAlign)
	}
	if of.widest > 0 {
		step := of.step()
		before = step * margin
		after += min(mostBytes, max(power(side, rank)*step, side*of.widest)+2*side*step) * g.room
	}
	align := max(of.align, leastAlign)
	return (before + align - 1) / align * align, (after + align - 1) / align * align
}

// isRow reports whether a table has one instance of the shape for each entry.
func (g *generator) isRow(of *shape) bool {
	return slices.ContainsFunc(g.segments, func(s *segment) bool {
		return slices.ContainsFunc(s.shape.slots, func(slot *slot) bool { return slot.target == of && slot.stride > 0 })
	})
}

// fill sets one instance of s's shape, which is pointed to at memory[origin].
// Fields come last, so that a header wins over the array that follows it.
func (g *generator) fill(s *segment, memory []byte, origin int64) {
	slots := slices.SortedStableFunc(slices.Values(s.shape.slots), func(a, b *slot) int {
		return cmp.Or(cmp.Compare(min(b.stride, 1), min(a.stride, 1)), cmp.Compare(a.from, b.from))
	})
	if len(slots) == 0 && s.shape.widest > 0 {
		slots = []*slot{{position: position{0, 8}, typ: ir.Double}} // it is only copied
	}
	arrays := map[int64]array{} // by the offset of the pointer's end
	for i, slot := range slots {
		size, at := g.layout.StoreSize(slot.typ), origin+slot.from
		if slot.stride > 0 && (i == 0 || slot.from < slot.stride) {
			at = (origin + slot.offset) % slot.stride
		}
		for ; at >= 0 && at+size <= int64(len(memory)) && size <= 8 && !g.tooLarge; at += slot.stride {
			var bits uint64
			if slot.target == nil {
				bits = g.number(s, slot, at-origin)
			} else {
				last := arrays[at]
				bits = g.pointer(slot.target, s.nameOf(slot), &last)
				arrays[at+size] = last
			}
			for b := range size {
				memory[at+b] = byte(bits >> (8 * b))
			}
			if slot.stride == 0 {
				break
			}
		}
	}
}

// number takes an integer field for a size, and anything else for data. Square
// matrices of positive numbers get a heavy diagonal, which factorizations need.
func (g *generator) number(s *segment, of *slot, offset int64) uint64 {
	if g.equal && g.positive && of.stride > 0 && of.typ.IsFloat() && offset%((g.size+1)*of.stride) == 0 {
		return floatBits(of.typ, float64(2*g.size)+g.random.Float64())
	}
	if of.stride > 0 || of.isFlag || !of.typ.IsInt() {
		return g.datum(of)
	}
	n := g.drawSize()
	if len(s.origins) == 1 {
		g.sizes = append(g.sizes, fmt.Sprintf("%s=%d", s.nameOf(of), n))
	}
	return uint64(n)
}

func (s *segment) nameOf(part *slot) string {
	if part.stride > 0 || s.shape.isNumber() {
		return s.name
	}
	return fmt.Sprintf("%s[byte %d]", s.name, part.offset)
}
