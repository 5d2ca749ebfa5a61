// One kernel for each form that LLVM gives a loop at -O2 and -O3. Rows are taken in a loop
// that calls nothing, so each kernel has a nest only if its inner loop is seen through.
#include "harness.h"

PLAIN static int hidden(int x) { return x; }

KERNEL(behind_overlap_checks) {
  FOR(i, 0, n) FOR(k, 0, n) FOR(j, 0, n) c[i][j] += a[i][k] * b[k][j];
  return 0;
}
KERNEL(overlapping_at_run_time) {
  double *from = *a, *to = from + hidden(1);
  FOR(i, 0, n - 1) FOR(j, 0, n) to[i * n + j] = from[i * n + j] * 0.5 + b[i][j];
  return 0;
}
// The promise is false, so the vectors compute other values than the scalar loop would.
KERNEL(overlapping_against_a_promise) {
  double *from = *a, *to = from + hidden(1);
  FOR(i, 0, n - 1) {
#pragma clang loop vectorize(assume_safety)
    FOR(j, 0, n) to[i * n + j] = from[i * n + j] * 0.5 + b[i][j];
  }
  return 0;
}
KERNEL(unrolled_sum) {
  FOR(i, 0, n) FOR(j, 0, n) {
    double sum = 0;
    FOR(k, 0, n) sum += a[i][k] * b[k][j];
    c[i][j] = sum;
  }
  return 0;
}
KERNEL(unrolled_with_prologue) {
  FOR(i, 0, n) FOR(j, i, n) b[j][i] = a[i][j] + 1;
  return 0;
}
KERNEL(integer_sum_in_lanes) {
  FOR(i, 0, n) {
    int sum = i;
    FOR(j, 0, n) sum += p[i][j] * j;
    q[i][0] = sum;
  }
  return 0;
}
KERNEL(maximum_in_lanes) {
  int most = -1000;
  FOR(i, 0, n) FOR(j, 0, n) most = MAX(most, p[i][j] - q[i][j]);
  return most;
}
KERNEL(bytes_with_vector_epilogue) {
  unsigned char *in = (unsigned char *)p, *out = (unsigned char *)q;
  long width = hidden(4 * n - 1);
  FOR(i, 1, n) for (long j = 0; j < width; j++) out[i * width + j] = (in[i * width + j] + in[(i - 1) * width + j] + 1) >> 1;
  return 0;
}
KERNEL(masked_store) {
  FOR(i, 0, n) FOR(j, 0, n) if (a[i][j] > 0) b[i][j] = a[i][j] * c[i][j];
  return 0;
}
KERNEL(branch_in_a_prologue) {
  FOR(i, 0, n) FOR(j, 0, n) c[i][j] = 0.9 * c[i][j] + 0.1 * (a[i][j] < 0 ? b[i][j] + 1 : a[i][j] - 1);
  return 0;
}
KERNEL(falling) {
  FOR(i, 0, n) for (int j = n - 1; j >= 0; j--) b[i][j] = a[i][n - 1 - j] - c[i][j];
  return 0;
}
KERNEL(interleaved_pairs) {
  FOR(i, 0, n) FOR(j, 0, n / 2) {
    b[i][2 * j] = a[i][2 * j] + a[i][2 * j + 1];
    b[i][2 * j + 1] = a[i][2 * j] - a[i][2 * j + 1];
  }
  return 0;
}
KERNEL(value_of_the_last_iteration) {
  FOR(i, 0, n) {
    double last = 0;
    FOR(j, 0, n) b[i][j] = a[i][j] - last, last = a[i][j];
  }
  return 0;
}
KERNEL(versioned_for_unit_stride) {
  long step = hidden(1 + n % 2), count = hidden(n / 2);
  FOR(i, 0, n) for (long j = 0; j < count; j++) b[i][j] += a[i][j * step];
  return 0;
}
KERNEL(no_scalar_loop_left) {
  double *restrict in = *a, *restrict out = *b;
  FOR(i, 0, n * n / 512) FOR(j, 0, 512) out[i * 512L + j] = in[j] * i + 1;
  return 0;
}
KERNEL(apart_by_the_outer_bound) {
  for (long i = 0; i < n; i++)
    for (long k = n - 1; k >= 0; k--)
      for (long j = 0; j < k; j++) b[i][j] -= b[i][k] * 0.25;
  return 0;
}
KERNEL(count_is_a_quotient) {
  int heads = hidden(2), size = n / heads;
  FOR(i, 0, n) FOR(j, 0, size) b[i][j] += a[i][j] * c[i][j];
  return 0;
}
#ifdef __AVX2__ // masks
KERNEL(folded_tail) {
  FOR(i, 0, n) {
#pragma clang loop vectorize_predicate(enable)
    FOR(j, 0, n) b[i][j] += a[i][j] * 0.5;
  }
  return 0;
}
KERNEL(folded_tail_of_a_sum) {
  FOR(i, 0, n) {
    int sum = 0;
#pragma clang loop vectorize_predicate(enable)
    FOR(j, 0, n) sum += p[i][j];
    q[i][0] = sum;
  }
  return 0;
}
#endif
KERNEL(unrolled_and_left_midway) {
  double *in = *a, *out = *b;
  for (long i = 0; i < n * n / 997; i++) {
    double sum = 0;
    FOR(j, 0, 997) sum += in[i * 997 + j] * in[j];
    out[i] = sum;
  }
  return 0;
}
KERNEL(constant_remainders) {
  double *in = *a, *out = *b;
  for (long i = 0; i < n * n / 2101; i++) FOR(j, 0, 2101) out[i * 2101 + j] += in[j] * in[i];
  return 0;
}
KERNEL(one_ends_where_the_next_starts) {
  for (size_t i = 0; i < (size_t)n; i++) {
    size_t at = i;
    double most = fabs(a[i][i]);
    for (size_t j = i + 1; j < (size_t)n; j++)
      if (most < fabs(a[i][j])) most = fabs(a[i][j]), at = j;
    for (size_t k = 0; k < (size_t)n; k++) c[k][i] = at + b[k][i];
  }
  return 0;
}
__attribute__((noinline)) static void line(int n, double *out, const double *x, const double *y) {
  FOR(j, 0, n) out[j] = (x[j] + y[j]) * (x[j] - y[j]) / (1 + x[j] * x[j]);
}
KERNEL(in_a_callee) {
  FOR(i, 0, n) line(n, c[i], a[i], b[i]);
  return 0;
}
KERNEL(bumped_pointers) {
  FOR(i, 0, n) {
    const double *in = a[i], *end = in + n;
    for (double *out = b[i]; in != end; in++) *out++ += *in * 3;
  }
  return 0;
}
