// Before 0.27, isl can coalesce a union into a larger set: [p] -> { : 0 <= p <= 1 or
// (p >= 0 and p mod 2 = 0) } becomes p >= 0. Its AST generator then drops such a test.
// These definitions take the place of the library's, for its own calls too unless it
// was linked to bind those itself, and keep a union that would grow.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <pthread.h>
#include <isl/map.h>
#include <isl/set.h>

static isl_map *(*library_coalesce)(isl_map *);
static int may_grow;

static void probe(void) {
	library_coalesce = (isl_map *(*)(isl_map *))dlsym(RTLD_NEXT, "isl_map_coalesce");
	isl_ctx *ctx = isl_ctx_alloc();
	isl_map *map = isl_map_read_from_str(ctx, "{ [p] -> [] : p >= 0 and (p <= 1 or p mod 2 = 0) }");
	isl_map *coalesced = library_coalesce ? library_coalesce(isl_map_copy(map)) : NULL;
	may_grow = isl_map_is_subset(coalesced, map) != isl_bool_true;
	isl_map_free(coalesced);
	isl_map_free(map);
	isl_ctx_free(ctx);
}

static isl_stat count_divisions(isl_basic_map *piece, void *count) {
	*(int *)count += isl_basic_map_dim(piece, isl_dim_div);
	isl_basic_map_free(piece);
	return isl_stat_ok;
}

isl_map *isl_map_coalesce(isl_map *map) {
	static pthread_once_t once = PTHREAD_ONCE_INIT;
	pthread_once(&once, probe);
	if (!map || !library_coalesce)
		return map;
	int pieces = isl_map_n_basic_map(map), divisions = 0;
	if (may_grow && pieces > 1)
		isl_map_foreach_basic_map(map, count_divisions, &divisions);
	if (divisions == 0)
		return library_coalesce(map);

	isl_map *coalesced = library_coalesce(isl_map_copy(map));
	isl_bool same = isl_bool_true;
	if (coalesced && isl_map_n_basic_map(coalesced) < pieces)
		same = isl_map_is_subset(coalesced, map);
	if (same == isl_bool_false) {
		isl_map_free(coalesced);
		return map;
	}
	isl_map_free(map);
	return same == isl_bool_true ? coalesced : isl_map_free(coalesced);
}

isl_set *isl_set_coalesce(isl_set *set) { return (isl_set *)isl_map_coalesce((isl_map *)set); }
