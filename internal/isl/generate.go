package isl

// #include "arena.h"
import "C"

import "runtime/cgo"

// AstHooks are called while an AST is generated. Each is optional, and returns
// the annotation of the node at hand, or the zero Id.
type AstHooks struct {
	// BeforeFor runs before a loop's body is generated. isl insists on an
	// annotation here, so the zero Id becomes one with an empty name.
	BeforeFor func(AstBuild) Id
	// BeforeMark runs before the subtree under a mark is generated.
	BeforeMark func(mark Id, b AstBuild) Id
	// AtDomain runs for each statement node.
	AtDomain func(AstNode, AstBuild) Id
}

// A generation is the state of one call to Generate.
type generation struct {
	ctx     *Ctx
	hooks   AstHooks
	marks   []openMark
	rethrow func() // set once a hook has panicked
}

// An openMark holds an annotation until the mark's node exists.
type openMark struct {
	mark, annotation *C.isl_id
	build            *C.isl_ast_build
}

// Generate returns loops that visit the domain of s in its order. A panic in a
// hook stops the generation, and resumes once isl has returned.
func (a AstBuild) Generate(s Schedule, hooks AstHooks) AstNode {
	ctx := a.ctx
	g := &generation{ctx: ctx, hooks: hooks}
	handle := cgo.NewHandle(g)
	defer handle.Delete()
	node := C.arena_generate(ctx.enter(), a.ptr, s.in(ctx), C.uintptr_t(handle),
		flag(hooks.BeforeFor != nil), flag(hooks.BeforeMark != nil), flag(hooks.AtDomain != nil))
	if g.rethrow != nil {
		C.isl_ctx_reset_error(ctx.arena.ctx)
		g.rethrow()
	}
	ctx.check(node == nil)
	return AstNode{ctx, node}
}

func flag(set bool) C.int {
	if set {
		return 1
	}
	return 0
}

func generationOf(handle C.uintptr_t) *generation { return cgo.Handle(handle).Value().(*generation) }

// run calls a hook, and keeps its panics from crossing isl's frames.
func (g *generation) run(build *C.isl_ast_build, hook func(AstBuild) Id) (annotation *C.isl_id, status C.isl_stat) {
	if g.rethrow != nil {
		return nil, C.isl_stat_error
	}
	defer func() {
		if thrown := recover(); thrown != nil {
			g.rethrow = func() { panic(thrown) }
			status = C.isl_stat_error
		}
	}()
	if id := hook(AstBuild{g.ctx, C.arena_keep_build(g.ctx.arena, build)}); !id.IsNil() {
		annotation = id.in(g.ctx)
	}
	return annotation, C.isl_stat_ok
}

//export polgoBeforeFor
func polgoBeforeFor(handle C.uintptr_t, build *C.isl_ast_build) *C.isl_id {
	g := generationOf(handle)
	annotation, _ := g.run(build, func(b AstBuild) Id {
		if id := g.hooks.BeforeFor(b); !id.IsNil() {
			return id
		}
		return g.ctx.ID("")
	})
	return annotation
}

//export polgoBeforeMark
func polgoBeforeMark(handle C.uintptr_t, mark *C.isl_id, build *C.isl_ast_build) C.isl_stat {
	g := generationOf(handle)
	annotation, status := g.run(build, func(b AstBuild) Id {
		return g.hooks.BeforeMark(Id{g.ctx, C.arena_keep_id(g.ctx.arena, mark)}, b)
	})
	g.marks = append(g.marks, openMark{mark, annotation, build})
	return status
}

// polgoAfterMark returns the annotation chosen before the mark. isl never closes
// a mark whose subtree came out empty, so those are skipped.
//
//export polgoAfterMark
func polgoAfterMark(handle C.uintptr_t, mark *C.isl_id, build *C.isl_ast_build) *C.isl_id {
	g := generationOf(handle)
	for len(g.marks) > 0 {
		open := g.marks[len(g.marks)-1]
		g.marks = g.marks[:len(g.marks)-1]
		if open.mark == mark && open.build == build {
			return open.annotation
		}
	}
	return nil
}

//export polgoAtDomain
func polgoAtDomain(handle C.uintptr_t, node *C.isl_ast_node, build *C.isl_ast_build) (*C.isl_id, C.isl_stat) {
	g := generationOf(handle)
	return g.run(build, func(b AstBuild) Id {
		return g.hooks.AtDomain(AstNode{g.ctx, C.arena_keep_node(g.ctx.arena, node)}, b)
	})
}
