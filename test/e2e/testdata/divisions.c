// Divisions that LLVM would do in vain when it optimizes the new code. Each kernel returns
// the exceptions that it has raised, which are none.
#include <fenv.h>

#include "harness.h"

PLAIN static int raised(void) { return fetestexcept(FE_INVALID | FE_DIVBYZERO); }
PLAIN static void fill(int count, float *x) { FOR(i, 0, count) x[i] = i; }

// Two would share a register with spare lanes.
KERNEL(pair_of_floats) {
  float state = 0.125f, *out = (float *)q;
  FOR(i, 0, n) {
    float x = p[i][0];
    FOR(j, 0, n) {
      if (state < a[i][j] - 1000) break;
      state = state / (x * x + 1) - x / (state * state + 1);
    }
    out[i] = state;
  }
  return raised();
}
// The optimizer makes a select of the branch, and the back end a branch of the select.
KERNEL(chosen_by_counters) {
  float *in = (float *)p, *out = (float *)q;
  fill(n * n, in);
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++) out[i * n + j] = i < j ? in[j * n + i] / j : in[j * n + i];
  return raised();
}
