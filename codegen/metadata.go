package codegen

import (
	"slices"
	"strconv"

	"polgo/ir"
	"polgo/scop"
)

// annotations tell LLVM what the model knows.
type annotations struct {
	// scopes has one alias scope for each array, and after those one for the
	// tables of rows. own and others are the lists for an access in each.
	arrays              []*scop.Array
	scopes, own, others []*ir.Metadata
	all                 *ir.Metadata
	// groups has the access group of each open parallel loop, and inGroups is
	// what an access in them gets.
	groups   []*ir.Metadata
	inGroups *ir.Metadata
	// align holds the alignment that all accesses to an array have.
	align map[*scop.Array]int
	// accessed gives the array of each annotated access.
	accessed map[*ir.Instr]*scop.Array
}

// declareScopes starts the alias scopes. They are declared, because the guard
// holds for this run of the nest, and not for the whole call.
func (g *generator) declareScopes() {
	g.align, g.accessed = map[*scop.Array]int{}, map[*ir.Instr]*scop.Array{}
	for _, stmt := range g.scop.Stmts {
		for _, access := range stmt.Accesses {
			if array := access.Original.Array; access.Instr != nil && access.Instr.Align > 0 && (g.align[array] == 0 || access.Instr.Align < g.align[array]) {
				g.align[array] = access.Instr.Align
			}
		}
	}
	g.eachAccess(func(access *scop.Access) {
		if array := access.Place().Array; !slices.Contains(g.arrays, array) && (array.Space.InProgram() || array.Bytes > 0 && !g.inRegisters(array)) {
			g.arrays = append(g.arrays, array)
		}
	})
	if len(g.arrays) == 0 {
		return
	}
	domain := ir.MDSelfDistinct(ir.MDString("polgo"))
	for _, array := range g.arrays {
		g.scopes = append(g.scopes, ir.MDSelfDistinct(domain, ir.MDString(array.Name)))
	}
	if slices.ContainsFunc(g.arrays, func(array *scop.Array) bool { return array.Space.HasRowTable() }) {
		g.scopes = append(g.scopes, ir.MDSelfDistinct(domain, ir.MDString("rows")))
	}
	for i, scope := range g.scopes {
		g.own, g.others = append(g.own, ir.MDTuple(scope)), append(g.others, ir.MDTuple(slices.Delete(slices.Clone(g.scopes), i, i+1)...))
		g.b.Intrinsic("llvm.experimental.noalias.scope.decl", ir.Void, nil, ir.MetadataArg(g.own[i]))
	}
	g.all = ir.MDTuple(g.scopes...)
}

// annotate describes an access to an array; to a table of rows if array is nil.
func (g *generator) annotate(instr *ir.Instr, array *scop.Array) *ir.Instr {
	at := slices.Index(g.arrays, array)
	if array == nil {
		at = len(g.arrays)
	}
	g.accessed[instr] = array
	instr.SetMeta("alias.scope", g.own[at])
	if len(g.scopes) > 1 {
		instr.SetMeta("noalias", g.others[at])
	}
	// Iterations of a parallel loop do share the buffers.
	if array == nil || array.Space.InProgram() {
		instr.SetMeta("llvm.access.group", g.inGroups)
	}
	return instr
}

// inParallelLoop runs emit with a new access group open, and returns the hint
// that says that the loop carries no dependence in it.
func (g *generator) inParallelLoop(emit func()) *ir.Metadata {
	group, outer := ir.MDDistinct(), g.inGroups
	if g.groups, g.inGroups = append(g.groups, group), group; len(g.groups) > 1 {
		g.inGroups = ir.MDTuple(slices.Clone(g.groups)...)
	}
	emit()
	g.groups, g.inGroups = g.groups[:len(g.groups)-1], outer
	return ir.MDTuple(ir.MDString("llvm.loop.parallel_accesses"), group)
}

func vectorizedHint() *ir.Metadata {
	return ir.MDTuple(ir.MDString("llvm.loop.isvectorized"), ir.MDValue(ir.Int(ir.I32, 1)))
}

func noUnrollHint() *ir.Metadata { return ir.MDTuple(ir.MDString("llvm.loop.unroll.disable")) }

func unrollHint(times int64) *ir.Metadata {
	return ir.MDTuple(ir.MDString("llvm.loop.unroll.count"), ir.MDValue(ir.Int(ir.I32, times)))
}

// fewIterations returns the weights for the latch of a short loop. LLVM takes
// each level of loops to multiply the work by 32, and next to many new levels
// the original loops would seem so cold that they got no registers.
func fewIterations() *ir.Metadata { return ir.BranchWeights(3, 1) }

const legalWidth = "min-legal-vector-width"

// allowVectors keeps the back end from splitting the target's widest vectors.
func (g *generator) allowVectors() {
	text, present := g.Attrs().Get(legalWidth)
	if width, _ := strconv.Atoi(text); present && width < g.opts.Machine.VectorBits {
		g.SetAttr(legalWidth, strconv.Itoa(g.opts.Machine.VectorBits))
	}
}

// flagsOf returns the flags that a copy of instr keeps in stmt.
func flagsOf(instr *ir.Instr, stmt *scop.Stmt) ir.Flags {
	flags := instr.Flags
	if staysUnfused(instr) {
		flags &^= ir.Contract
	}
	for _, access := range stmt.Accesses {
		if c := access.Combiner; c != nil && slices.Contains(c.Chain, instr) {
			flags &^= ir.NSW | ir.NUW | ir.Disjoint
			if (c.Op == ir.OpFAdd || c.Op == ir.OpFMul) && instr.Op != ir.OpPhi && instr.Op != ir.OpSelect && instr.Type().IsFloat() {
				flags |= ir.Reassoc
			}
		}
	}
	return flags
}
