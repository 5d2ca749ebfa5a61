// Products with compressed rows. Each is tried with rows that follow each other, that are empty,
// that overlap or run backwards, and with a result that is also an operand.
#include "harness.h"

typedef void product(int n, int *starts, int *index, double *values, double *x, double *out);

PLAIN static double on_each_pattern(product *run, int n, double *a, double *b, double *c, int *random) {
  unsigned long hash = 0;
  int *starts = (int *)fenced((n + 1) * sizeof(int), n % 2), *index = (int *)fenced(n * n * sizeof(int), n % 2);
  FOR(pattern, 0, 5) {
    starts[0] = 0;
    FOR(r, 0, n) {
      int any = random[r] + 128;
      starts[r + 1] = (int[]){starts[r] + n, starts[r] + any % 3 * any % n, 0, any % n * n, starts[r] + any % n}[pattern];
    }
    FOR(at, 0, n * n) index[at] = pattern == 1 && at >= starts[n] ? 1 << 30 : (random[at] + 128 + at) % n;
    run(n, starts, index, b, pattern == 4 ? a : c, a);
    FOR(i, 0, n * n) hash = mixed(hash, a[i]);
  }
  return hash >> 12;
}

#define PRODUCT(name)                                                       \
  product name;                                                             \
  KERNEL(try_##name) { return on_each_pattern(name, n, *a, *b, *c, *p); }   \
  __attribute__((noinline)) void name(int n, int *starts, int *index, double *values, double *x, double *out)

PRODUCT(updates_in_place) {
  FOR(r, 0, n) FOR(j, 0, n) FOR(at, starts[r], starts[r + 1]) out[r * n + j] += values[at] * x[index[at] * n + j];
}

PRODUCT(sums_with_wide_counters) {
  for (size_t r = 0; r < n; r++)
    for (size_t j = 0; j < n; j++) {
      double sum = 0;
      for (size_t at = starts[r]; at < starts[r + 1]; at++)
        sum += values[at] * x[index[at] * (size_t)n + j];
      out[r * n + j] = sum;
    }
}

PRODUCT(includes_its_bound) {
  FOR(r, 0, n) FOR(j, 0, n) {
    double sum = out[r * n + j];
    for (int at = starts[r] + 1; at <= starts[r + 1]; at++)
      sum -= values[at - 1] * x[index[at - 1] * n + j];
    out[r * n + j] = sum;
  }
}

PRODUCT(times_a_vector) {
  FOR(r, 0, n) {
    double sum = 0;
    FOR(at, starts[r], starts[r + 1]) sum += values[at] * x[index[at]];
    out[r] = sum;
  }
}

// Each column has bounds of its own.
PRODUCT(by_columns) {
  FOR(r, 0, n) FOR(j, 0, n) FOR(at, starts[j], starts[j + 1]) out[r * n + j] += values[at] * x[r * n + index[at]];
}
