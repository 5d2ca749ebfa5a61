package cost

import (
	"slices"

	"polgo/schedule/plan"
	"polgo/scop"
)

// A Work is some instances of a statement, as seen from inside some loops of a plan.
// It is comparable, so that the search can remember prices by it.
type Work struct {
	*Profile
	// Free holds the positions that still need a loop.
	Free plan.Positions

	// Of the others, jam and vector run in lockstep, in blocks of some shape. Diagonal
	// holds the position that goes back as the lanes go on.
	jam, vector, diagonal plan.Positions
	shape                 Shape
	lag                   int64 // by how much it goes back
	// trips estimates the number of values of each position, and span what it
	// was when the position got its loop.
	trips, span [plan.MaxDepth]float64
	// cut holds the positions of which it has a tile, or the like.
	cut plan.Positions
	// weight estimates the instances in all runs, and whole those of the statement.
	weight, whole float64
	// row estimates the elements of a memset or a memcpy.
	row float64
	// expanded holds the scalars that have a copy for each point of a tile, and across
	// the position along which those copies are not neighbours.
	expanded bitset
	across   plan.Positions
	// folded holds the arrays that stay in rings.
	folded bitset
	// transposed holds those whose lanes are neighbours in a buffer.
	transposed bitset
	// replaced holds the accesses that go to registers.
	replaced bitset
	// input means that it is priced as the input has it.
	input bool
	// byLLVM means that its vectors are not the plan's.
	byLLVM bool
}

// A Shape is a block of iterations that run in lockstep: Jam copies along one loop, by
// Vectors vectors along another.
type Shape struct{ Jam, Vectors, Lanes int }

// Scalar is the shape outside lockstep loops.
var Scalar = Shape{1, 1, 1}

// Width returns the iterations along the vector loop.
func (s Shape) Width() int { return s.Vectors * s.Lanes }

// A bitset is a comparable set of small numbers.
type bitset string

func (s bitset) has(n int) bool { return n/8 < len(s) && s[n/8]>>(n%8)&1 != 0 }

func (s bitset) with(n int) bitset {
	bytes := append([]byte(s), make([]byte, max(n/8+1-len(s), 0))...)
	bytes[n/8] |= 1 << (n % 8)
	return bitset(bytes)
}

// Enter narrows w to one iteration of the loop over a position.
func (w *Work) Enter(depth int) {
	w.Free &^= plan.Only(depth)
	w.span[depth], w.trips[depth] = w.trips[depth], 1
}

// Tile narrows w to one tile of a position.
func (w *Work) Tile(depth int, size int64) {
	w.noteCut(depth, size)
	w.trips[depth] = min(w.trips[depth], float64(size))
}

func (w *Work) noteCut(depth int, values int64) {
	if float64(values) < w.trips[depth] {
		w.cut |= plan.Only(depth)
	}
}

// AsInput has w priced with what LLVM would make of the input's own loops.
func (w *Work) AsInput() { w.input = true }

// Expand gives a scalar a copy for each point of a tile.
func (w *Work) Expand(ref *Ref) { w.expanded = w.expanded.with(ref.arrayNumber) }

// HasExpanded reports whether w has such a scalar.
func (w *Work) HasExpanded() bool { return w.expanded != "" }

// LayOutAcross says that the copies of expanded scalars are not neighbours along a position.
func (w *Work) LayOutAcross(depth int) { w.across = plan.Only(depth) }

// ScattersExpanded reports whether vectors along a position would find those copies apart.
func (w *Work) ScattersExpanded(depth int) bool { return w.HasExpanded() && w.across.Has(depth) }

// ReplaceByScalar sends an access to a register.
func (w *Work) ReplaceByScalar(ref *Ref) { w.replaced = w.replaced.with(ref.index) }

// IsLongerAlong reports whether one position has at least the values of another.
func (w *Work) IsLongerAlong(depth, other int) bool { return w.trips[depth] >= w.trips[other] }

// Outweighs reports whether w has more instances than another.
func (w *Work) Outweighs(other *Work) bool { return w.weight > other.weight }

// What a piece of an index set is taken to hold.
const (
	// clampedTrips is for the border of a clamped loop: a window of five, at both ends.
	clampedTrips = 4
	// borderShare is for the first and last rows and columns, of some 2,000.
	borderShare = 0.002
)

// Within narrows w to some consecutive values of a position.
func (w *Work) Within(depth int, values int64) {
	w.noteCut(depth, values)
	w.resize(depth, min(float64(values), w.trips[depth]))
}

// Beside narrows w to one of the sides that are left of a position without those values.
func (w *Work) Beside(depth int, values int64, sides int) {
	w.resize(depth, max(w.trips[depth]-float64(values), 1)/float64(sides))
}

// Clamped narrows w to the values of a position at which a clamp acts.
func (w *Work) Clamped(depth int) { w.resize(depth, clampedTrips) }

// Unclamped narrows w to the others.
func (w *Work) Unclamped(depth int) { w.Beside(depth, clampedTrips, 1) }

// Border narrows w to the border of its outermost loops.
func (w *Work) Border() { w.resize(w.Free.First(), w.trips[w.Free.First()]*borderShare) }

// Ends narrows the weight of w to about one instance in each run of its innermost loop.
func (w *Work) Ends() { w.weight /= w.trips[w.Free.Last()] }

func (w *Work) resize(depth int, trips float64) {
	w.weight, w.trips[depth] = w.weight*trips/w.trips[depth], trips
}

// instances estimates how many instances one run has.
func (w *Work) instances() float64 {
	product := 1.0
	for _, trips := range w.trips[:w.Depth()] {
		product *= trips
	}
	return product
}

// unit returns the positions along which ref moves by one element.
func (w *Work) unit(ref *Ref) plan.Positions {
	if w.expanded.has(ref.arrayNumber) {
		return ref.Unit &^ w.across
	}
	return ref.Unit
}

// A Body is what a subtree of a plan runs, in one iteration of the loops around it.
type Body []*Work

// A Dim is a dimension of a schedule that is a position of each work of a body.
type Dim []int

// Heaviest returns the index of the work with the most instances.
func (b Body) Heaviest() int {
	best := 0
	for i, w := range b {
		if w.Outweighs(b[best]) {
			best = i
		}
	}
	return best
}

// Busiest is like Heaviest, but prefers a work with far more arithmetic in all.
func (b Body) Busiest() int {
	const farMore = 8
	best := b.Heaviest()
	cycles := func(w *Work) float64 { return w.weight * max(w.busyCycles(), 1) }
	least := farMore * cycles(b[best])
	for i, w := range b {
		if cycles(w) > least {
			best, least = i, cycles(w)
		}
	}
	return best
}

func (b Body) hot() *Work { return b[b.Heaviest()] }

// Shape returns that of the lockstep loops around b.
func (b Body) Shape() Shape { return b[0].shape }

func (b Body) instances() (sum float64) {
	for _, w := range b {
		sum += w.instances()
	}
	return sum
}

func (b Body) trips(d Dim) float64 { return b.hot().trips[d[b.Heaviest()]] }

// Fills reports whether a loop has at least some iterations.
func (b Body) Fills(d Dim, iterations int64) bool { return b.trips(d) >= float64(iterations) }

// Has reports whether an access of some work matches.
func (b Body) Has(match func(work int, ref *Ref) bool) bool {
	for i, w := range b {
		for _, ref := range w.Refs {
			if match(i, ref) {
				return true
			}
		}
	}
	return false
}

// Writes reports whether b writes an array.
func (b Body) Writes(array *scop.Array) bool {
	return slices.ContainsFunc(b, func(w *Work) bool { return w.writes(array) })
}

// IsLocal reports whether an access goes to a scalar that needs no buffer, since no tile
// of it has been distributed over several loops.
func (b Body) IsLocal(ref *Ref) bool {
	return ref.Array.IsScalar() && !slices.ContainsFunc(b, func(w *Work) bool { return w.expanded.has(ref.arrayNumber) })
}

// IsContiguous reports whether every access that moves along a loop does so by one element.
func (b Body) IsContiguous(d Dim) bool {
	return !b.Has(func(i int, ref *Ref) bool { return (ref.Varies &^ b[i].unit(ref)).Has(d[i]) })
}

// Transposes reports whether each of two loops goes down the columns of some matrix
// whose rows the other goes along.
func (b Body) Transposes(x, y Dim) bool {
	walks := func(down, along Dim) bool {
		return b.Has(func(i int, ref *Ref) bool { return (ref.Varies &^ ref.Near).Has(down[i]) && ref.Near.Has(along[i]) })
	}
	return walks(x, y) && walks(y, x)
}

// EnterBlock narrows b, in place, to one block of some lockstep loops. Either may be nil.
func (b Body) EnterBlock(jam, vector Dim, shape Shape) {
	for i, w := range b {
		enter := func(d Dim, size int) plan.Positions {
			w.Enter(d[i])
			w.trips[d[i]] = min(float64(size), w.span[d[i]])
			return plan.Only(d[i])
		}
		if jam != nil {
			w.jam = enter(jam, shape.Jam)
		}
		if vector != nil {
			w.vector = enter(vector, shape.Width())
		}
		w.shape = shape
	}
}

func (b Body) clone() Body {
	own := make(Body, len(b))
	for i, w := range b {
		own[i] = new(*w)
	}
	return own
}

// iteration returns one iteration of a loop around b.
func (b Body) iteration(d Dim) Body {
	own := b.clone()
	for i, w := range own {
		w.Enter(d[i])
	}
	return own
}

// block returns one block of some lockstep loops around b.
func (b Body) block(jam, vector Dim, shape Shape) Body {
	own := b.clone()
	own.EnterBlock(jam, vector, shape)
	return own
}
