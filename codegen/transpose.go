package codegen

import (
	"cmp"
	"slices"

	"polgo/ir"
	"polgo/schedule/plan"
	"polgo/scop"
)

// moveRun emits neighbouring fields in chunks, each at the place of its field of the lowest rank.
func (g *generator) moveRun(run []*field, rank func(*field) int) {
	byRank := func(a, b *field) int { return cmp.Compare(rank(a), rank(b)) }
	earliest := slices.MinFunc(run, byRank)
	if earliest.isWrite {
		earliest = slices.MaxFunc(run, byRank)
	}
	size, lanes := g.Module.Layout.SizeOf(earliest.t), len(earliest.addresses)
	g.b.SetBefore(earliest.placeholder)
	starts := make([]ir.Value, lanes)
	for lane, address := range earliest.addresses {
		if starts[lane] = g.b.Offset(address, constant(run[0].offset-earliest.offset)); earliest.on != nil {
			starts[lane] = g.orSink(g.b.Extract(earliest.on, lane), starts[lane])
		}
	}
	if earliest.on != nil {
		g.pinSink()
	}
	// To read some fields again takes fewer shuffles, but would wait for a store to one of them.
	isConstant := !slices.ContainsFunc(g.scop.AccessesTo(earliest.array), (*scop.Access).IsWrite) && !earliest.isWrite
	for done := 0; done < len(run); {
		first, n := done, plan.ChunkFields(len(run)-done, size, lanes)
		if whole := plan.ChunkFields(len(run), size, lanes); n < whole && isConstant {
			first, n = len(run)-whole, whole
		}
		chunk := chunk{fields: run[first : first+n], known: done - first}
		leader := slices.MinFunc(chunk.fields[chunk.known:], byRank)
		g.b.SetBefore(leader.placeholder)
		g.inGroups = leader.groups
		for _, start := range starts {
			chunk.addresses = append(chunk.addresses, g.b.Offset(start, constant(int64(first)*size)))
		}
		if earliest.isWrite {
			g.storeChunk(chunk)
		} else {
			g.loadChunk(chunk)
		}
		done = first + n
	}
}

// A chunk is the fields that one instruction moves for a lane.
type chunk struct {
	fields    []*field
	addresses []ir.Value
	known     int // the first fields have been loaded already
}

// alignment is that of one element, which the sink has too.
func (c chunk) alignment() int { return min(c.fields[0].align, sinkAlign) }

func (g *generator) loadChunk(c chunk) {
	f, n, lanes := c.fields[0], len(c.fields), len(c.addresses)
	load := func(t *ir.Type, lane int) *ir.Instr {
		return g.annotate(g.b.Load(t, c.addresses[lane], c.alignment()), f.array)
	}
	var loads []*ir.Instr
	if n == 1 {
		f.placeholder.SetArg(0, gathered(g.b, f.t, lanes, func(lane int) ir.Value {
			loads = append(loads, load(f.t, lane))
			return g.keptScalar(loads[lane])
		}))
	} else {
		rows := make([]ir.Value, n)
		for r := range rows {
			var parts []ir.Value
			for lane := r; lane < lanes; lane += n {
				loads = append(loads, load(ir.VectorOf(n, f.t), lane))
				parts = append(parts, loads[len(loads)-1])
			}
			rows[r] = concatenated(g.b, parts)
		}
		for i, column := range transposed(g.b, rows)[c.known:] {
			c.fields[c.known+i].placeholder.SetArg(0, column)
		}
	}
	// Stores may now pass the loads, as far as the fields that they stand for allow.
	for i, load := range loads {
		g.joined[load] = c.fields[i%n]
	}
}

func (g *generator) storeChunk(c chunk) {
	n, columns := len(c.fields), []ir.Value(nil)
	for _, f := range c.fields {
		columns = append(columns, f.placeholder.Args[0])
	}
	rows := transposed(g.b, columns)
	for lane, address := range c.addresses {
		var part ir.Value
		if n == 1 {
			part = g.b.Extract(rows[0], lane)
		} else {
			part = g.b.Shuffle(rows[lane%n], nil, consecutive(lane/n*n, n))
		}
		g.annotate(g.b.Store(part, address, c.alignment()), c.fields[0].array)
	}
}

// transposed treats n vectors as n by n matrices side by side, and transposes each.
// Zipping the upper half of the rows with the lower, log n times, does that.
func transposed(b *ir.Builder, rows []ir.Value) []ir.Value {
	n, lanes := len(rows), int(rows[0].Type().Len)
	for round := 1; round < n; round *= 2 {
		zipped := make([]ir.Value, n)
		for r := range zipped {
			order := make([]int, lanes)
			for lane := range order {
				order[lane] = lane/n*n + r%2*n/2 + lane%n/2 + lane%2*lanes
			}
			zipped[r] = b.Shuffle(rows[r/2], rows[r/2+n/2], order)
		}
		rows = zipped
	}
	return rows
}

func concatenated(b *ir.Builder, parts []ir.Value) ir.Value {
	if len(parts) == 1 {
		return parts[0]
	}
	lower, upper := concatenated(b, parts[:len(parts)/2]), concatenated(b, parts[len(parts)/2:])
	return b.Shuffle(lower, upper, consecutive(0, 2*int(lower.Type().Len)))
}

func consecutive(first, n int) []int {
	order := make([]int, n)
	for i := range order {
		order[i] = first + i
	}
	return order
}
