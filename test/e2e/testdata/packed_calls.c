// Multiplies by the results of calls that have no vector form, which are worth packing.
#include "harness.h"

#define PRODUCT(f, factor)                                                                         \
  KERNEL(f) {                                                                                      \
    FOR(i, 0, n) FOR(j, 0, n) FOR(k, 0, n) c[i][j] += a[i][k] * factor;                            \
    return 0;                                                                                      \
  }

PRODUCT(exponentials, exp(b[k][j]))
PRODUCT(remainders, fmod(b[k][j], 0.001))
