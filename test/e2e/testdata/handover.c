// Has nests with all kinds of state around them, which must pass to new code and back.
#include "harness.h"

PLAIN static double seen(const double *x) { return x[0] + x[3]; }
PLAIN static void pause_here(void) {}

KERNEL(counters_after) {
  int i = -1, j = -1;
  double last = 0;
  for (j = 0; j < n; j++)
    for (i = 0; i < n; i++)
      last = a[i][j] += b[i][j];
  return last + i * 1000 + j;
}

KERNEL(in_a_loop_with_calls) {
  double sum = 0;
  FOR(t, 0, 3) {
    pause_here();
    FOR(j, 0, n) FOR(i, t, n) sum += a[i][j] *= t + 0.5;
  }
  return sum;
}

KERNEL(second_takes_from_first) {
  int count = 0, m = n - 1;
  FOR(j, 0, n) FOR(i, 0, n) count += p[i][j] > 0;
  pause_here();
  FOR(j, 0, m) FOR(i, 0, m) q[i][j] += count;
  return count + m;
}

KERNEL(fields_of_a_local) {
  struct { int rows, hits; double *out; } state = {n, 0, &c[0][0]};
  FOR(j, 0, n) FOR(i, 0, state.rows) state.out[i * n + j] += 1, state.hits += q[i][j] & 1;
  return state.hits;
}

KERNEL(arrays_that_live_in_turn) {
  double total = 0;
  FOR(t, 0, 2) {
    double sums[4] = {0};
    FOR(j, 0, 4) FOR(i, 0, n) {
      double pair[2] = {a[i][0], b[i][0]};
      sums[j] += pair[j & 1];
    }
    total += seen(sums);
  }
  return total;
}

KERNEL(chosen_before) {
  double scale = n > 3 ? a[0][0] * 3 : 1;
  FOR(j, 0, n) FOR(i, 0, n) b[i][j] *= scale;
  return scale;
}

KERNEL(unused_counter) {
  int unused = 0;
  FOR(t, 0, 2) {
    FOR(j, 0, n) FOR(i, 0, n) b[i][j] += c[i][j], unused++;
    pause_here();
  }
  return 0;
}
