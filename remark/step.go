package remark

// A Step is the stable name of a transformation.
type Step string

// The steps. Those that reorder come first.
const (
	Interchange        Step = "interchange"
	Unimodular         Step = "unimodular"
	Distribution       Step = "distribution"
	Fusion             Step = "fusion"
	ChainOverlap       Step = "chain-overlap"
	StorageFolding     Step = "storage-folding"
	SplitTiling        Step = "split-tiling"
	Tiling             Step = "tiling"
	RegisterTiling     Step = "register-tiling"
	UnrollAndJam       Step = "unroll-and-jam"
	OuterVectorization Step = "outer-vectorization"
	ScalarReplacement  Step = "scalar-replacement"
	Packing            Step = "packing"
	TriangularTiling   Step = "triangular-tiling"
	PivotSplit         Step = "pivot-split"
	PivotTiling        Step = "pivot-tiling"
	DelayedUpdates     Step = "delayed-updates"
	Sieving            Step = "sieving"
	Carrying           Step = "carrying"
	LoadedBounds       Step = "loaded-bounds"
	Journaling         Step = "journaling"
	Snapshot           Step = "snapshot"
	BorderSplit        Step = "border-split"
	Speculation        Step = "speculation"
	SkewedJam          Step = "skewed-jam"
	SkewedVectors      Step = "skewed-vectors"
	SkewedTiling       Step = "skewed-tiling"
	DiamondTiling      Step = "diamond-tiling"
	PeriodicTiling     Step = "periodic-tiling"
	Wavefront          Step = "wavefront"
	VectorReduction    Step = "vector-reduction"
	Transposition      Step = "transposition"
	DivergentVectors   Step = "divergent-vectors"
	Imported           Step = "imported"

	Vectorization        Step = "vectorization"
	PartialVectorization Step = "partial-vectorization"
	FieldVectorization   Step = "field-vectorization"
	Gathering            Step = "gathering"
	Coalescing           Step = "coalescing"
	Threads              Step = "threads"
	PartialResults       Step = "partial-results"
	OrderedTasks         Step = "ordered-tasks"
	ExactReciprocals     Step = "exact-reciprocals"
	Versioning           Step = "versioning"
	SourceOrder          Step = "source-order"
)

// Transformations returns the steps that the search can choose.
func Transformations() []Step {
	return []Step{
		Interchange, Unimodular, Distribution, Fusion, Tiling, RegisterTiling, UnrollAndJam, OuterVectorization, ScalarReplacement,
		Packing, TriangularTiling, PivotSplit, PivotTiling, DelayedUpdates, Journaling, Sieving, Carrying, LoadedBounds, Snapshot, BorderSplit, Speculation, SkewedJam, SkewedVectors,
		SkewedTiling, DiamondTiling, Wavefront, VectorReduction, Vectorization, Coalescing, Threads, PartialResults, Versioning,
		StorageFolding, SplitTiling, PeriodicTiling, PartialVectorization, Gathering, Transposition, DivergentVectors, FieldVectorization, OrderedTasks,
		ExactReciprocals, ChainOverlap,
	}
}

// Reorders reports whether a step changes the order or the nesting of the source's loops.
func (s Step) Reorders() bool {
	switch s {
	case Vectorization, PartialVectorization, Gathering, FieldVectorization, Coalescing, Threads, PartialResults, OrderedTasks, ExactReciprocals, Versioning, SourceOrder:
		return false
	}
	return true
}
