// After each nest comes work whose result is unused. At -O0 it is done all the same, and
// traps unless its operands are those that the nest leaves.
#include <fenv.h>

#include "harness.h"

static void count(int *counter) { ++*counter; }
static void point(double **pointer, double *target) { *pointer = target; }

KERNEL(unused_quotient) {
  int visits = 0;
  FOR(j, 0, n) FOR(i, 0, n) count(&visits), c[i][j] += a[i][j];
  int share = 100 / visits;
  return 0;
}

KERNEL(unused_element) {
  double *last = NULL;
  FOR(j, 0, n) FOR(i, 0, n) point(&last, &a[0][0]), c[i][j] += 1;
  double element = *last;
  return 0;
}

KERNEL(unused_mean) {
  int visits = 0;
  feclearexcept(FE_ALL_EXCEPT);
  FOR(j, 0, n) FOR(i, 0, n) visits++, c[i][j] += a[i][j];
  double mean = c[0][0] / visits;
  return fetestexcept(FE_DIVBYZERO | FE_INVALID);
}
