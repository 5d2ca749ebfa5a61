#ifndef POLGO_ARENA_H
#define POLGO_ARENA_H

#include <stdint.h>
#include <stdlib.h>
#include <isl/ast_build.h>

typedef struct {
	void *object;
	void (*drop)(void *);
} arena_entry;

// An arena is an isl context and every object that Go has seen from it.
typedef struct {
	isl_ctx *ctx;
	arena_entry *entries;
	size_t len, cap;
	enum isl_error error; // as of the last call, for Go to read without another
} arena;

arena *arena_new(void);
void arena_free(arena *a);

// arena_own returns object, which may be NULL, and drops it with the arena.
void *arena_own(arena *a, void *object, void (*drop)(void *));

// arena_note updates a->error.
void arena_note(arena *a);

// arena_exhausted reports whether the quota is used up. isl may have replaced
// that error by one that followed from it.
int arena_exhausted(arena *a);

// arena_spent returns the operations counted so far, or limit if that is less.
// It leaves the context's maximum and count undefined.
unsigned long arena_spent(arena *a, unsigned long limit);

// Between these two, isl's parser cannot print. arena_unmute returns result.
void arena_mute(void);
void *arena_unmute(void *result);

// These leave their results at the end of the arena and return the number of
// objects, or -1. A piece is a set followed by an affine expression.
int arena_pieces(arena *a, isl_pw_aff *pa);
int arena_points(arena *a, isl_set *set);

// arena_generate builds an AST, calling the Go hooks behind handle.
isl_ast_node *arena_generate(arena *a, isl_ast_build *build, isl_schedule *schedule, uintptr_t handle,
	int before_for, int before_mark, int at_domain);

// These return new references, owned by the arena, to what a hook is lent.
isl_ast_build *arena_keep_build(arena *a, isl_ast_build *build);
isl_ast_node *arena_keep_node(arena *a, isl_ast_node *node);
isl_id *arena_keep_id(arena *a, isl_id *id);

// arena_id returns the identifier with this name.
isl_id *arena_id(arena *a, const char *name);

#endif
