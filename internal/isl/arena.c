#include <pthread.h>
#include <stdio.h>
#include <isl/aff.h>
#include <isl/id.h>
#include <isl/options.h>

#include "arena.h"
#include "_cgo_export.h"

static void *must(void *allocation) {
	if (!allocation) {
		fputs("polgo: out of memory\n", stderr);
		abort();
	}
	return allocation;
}

arena *arena_new(void) {
	arena *a = must(calloc(1, sizeof *a));
	a->ctx = must(isl_ctx_alloc());
	isl_options_set_on_error(a->ctx, ISL_ON_ERROR_CONTINUE);
	return a;
}

void arena_free(arena *a) {
	while (a->len > 0) {
		arena_entry e = a->entries[--a->len];
		e.drop(e.object);
	}
	isl_ctx_free(a->ctx);
	free(a->entries);
	free(a);
}

void *arena_own(arena *a, void *object, void (*drop)(void *)) {
	if (a->len == a->cap) {
		a->cap = 2 * a->cap + 256;
		a->entries = must(realloc(a->entries, a->cap * sizeof *a->entries));
	}
	a->entries[a->len++] = (arena_entry){object, drop};
	return object;
}

void arena_note(arena *a) { a->error = isl_ctx_last_error(a->ctx); }

int arena_exhausted(arena *a) {
	char *probe = isl_alloc_type(a->ctx, char);
	int exhausted = !probe;
	free(probe);
	return exhausted;
}

// isl does not reveal its count, but an allocation fails exactly when the count
// has reached the maximum, which permits a binary search. Each allocation that
// succeeds is itself counted.
unsigned long arena_spent(arena *a, unsigned long limit) {
	unsigned long low = 0, high = limit, probes = 0;
	while (low < high) {
		unsigned long middle = low + (high - low) / 2;
		isl_ctx_set_max_operations(a->ctx, middle + probes + 1);
		if (arena_exhausted(a)) {
			low = middle + 1;
		} else {
			high = middle;
			probes++;
		}
	}
	isl_ctx_reset_error(a->ctx);
	return low;
}

// The parser of isl 0.25 prints syntax errors whatever the error mode. Go does
// not use C's stderr, so it can be swapped where the C library allows that.
#if defined(__GLIBC__) || defined(__APPLE__)
static pthread_mutex_t mute_lock = PTHREAD_MUTEX_INITIALIZER;
static FILE *real_stderr, *null_stream;

void arena_mute(void) {
	pthread_mutex_lock(&mute_lock);
	if (!null_stream)
		null_stream = fopen("/dev/null", "we");
	real_stderr = stderr;
	if (null_stream)
		stderr = null_stream;
}

void *arena_unmute(void *result) {
	stderr = real_stderr;
	pthread_mutex_unlock(&mute_lock);
	return result;
}
#else
void arena_mute(void) {}
void *arena_unmute(void *result) { return result; }
#endif

static void drop_aff(void *p) { isl_aff_free(p); }
static void drop_build(void *p) { isl_ast_build_free(p); }
static void drop_id(void *p) { isl_id_free(p); }
static void drop_node(void *p) { isl_ast_node_free(p); }
static void drop_point(void *p) { isl_point_free(p); }
static void drop_set(void *p) { isl_set_free(p); }

static isl_stat own_piece(isl_set *set, isl_aff *aff, void *a) {
	arena_own(a, set, drop_set);
	arena_own(a, aff, drop_aff);
	return isl_stat_ok;
}

static isl_stat own_point(isl_point *point, void *a) {
	arena_own(a, point, drop_point);
	return isl_stat_ok;
}

int arena_pieces(arena *a, isl_pw_aff *pa) {
	size_t start = a->len;
	isl_stat status = isl_pw_aff_foreach_piece(pa, own_piece, a);
	arena_note(a);
	return status < 0 ? -1 : (int)(a->len - start);
}

int arena_points(arena *a, isl_set *set) {
	size_t start = a->len;
	isl_stat status = isl_set_foreach_point(set, own_point, a);
	arena_note(a);
	return status < 0 ? -1 : (int)(a->len - start);
}

isl_ast_build *arena_keep_build(arena *a, isl_ast_build *build) {
	return arena_own(a, isl_ast_build_copy(build), drop_build);
}

isl_ast_node *arena_keep_node(arena *a, isl_ast_node *node) {
	return arena_own(a, isl_ast_node_copy(node), drop_node);
}

isl_id *arena_keep_id(arena *a, isl_id *id) { return arena_own(a, isl_id_copy(id), drop_id); }

isl_id *arena_id(arena *a, const char *name) {
	isl_id *id = arena_own(a, isl_id_alloc(a->ctx, name, NULL), drop_id);
	arena_note(a);
	return id;
}

// annotate finishes a hook that returned status and, perhaps, an annotation.
static isl_ast_node *annotate(isl_ast_node *node, isl_stat status, isl_id *annotation) {
	if (status < 0)
		return isl_ast_node_free(node);
	return annotation ? isl_ast_node_set_annotation(node, isl_id_copy(annotation)) : node;
}

static isl_id *on_before_for(isl_ast_build *build, void *handle) {
	return isl_id_copy(polgoBeforeFor((uintptr_t)handle, build));
}

static isl_stat on_before_mark(isl_id *mark, isl_ast_build *build, void *handle) {
	return polgoBeforeMark((uintptr_t)handle, mark, build);
}

static isl_ast_node *on_after_mark(isl_ast_node *node, isl_ast_build *build, void *handle) {
	isl_id *mark = isl_ast_node_mark_get_id(node);
	isl_id *annotation = polgoAfterMark((uintptr_t)handle, mark, build);
	isl_id_free(mark);
	return annotate(node, isl_stat_ok, annotation);
}

static isl_ast_node *on_domain(isl_ast_node *node, isl_ast_build *build, void *handle) {
	struct polgoAtDomain_return r = polgoAtDomain((uintptr_t)handle, node, build);
	return annotate(node, r.r1, r.r0);
}

isl_ast_node *arena_generate(arena *a, isl_ast_build *build, isl_schedule *schedule, uintptr_t handle,
	int before_for, int before_mark, int at_domain) {
	void *user = (void *)handle;
	build = isl_ast_build_copy(build);
	build = isl_ast_build_set_before_each_for(build, before_for ? on_before_for : NULL, user);
	build = isl_ast_build_set_before_each_mark(build, before_mark ? on_before_mark : NULL, user);
	build = isl_ast_build_set_after_each_mark(build, before_mark ? on_after_mark : NULL, user);
	build = isl_ast_build_set_at_each_domain(build, at_domain ? on_domain : NULL, user);
	isl_ast_node *node = isl_ast_build_node_from_schedule(build, isl_schedule_copy(schedule));
	isl_ast_build_free(build);
	arena_note(a);
	return arena_own(a, node, drop_node);
}
