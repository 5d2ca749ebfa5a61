// Takes the maximum and the minimum of zeros of both signs.
#include "harness.h"

#define EXTREMUM(f, value)                                                                         \
  KERNEL(f) {                                                                                      \
    zeros(n, a);                                                                                   \
    FOR(j, 0, n) FOR(i, 0, n) {                                                                    \
      double x = a[i][j];                                                                          \
      b[i][j] = value;                                                                             \
    }                                                                                              \
    return 0;                                                                                      \
  }

PLAIN static void zeros(int n, double a[n][n]) { FOR(i, 0, n) FOR(j, 0, n) a[i][j] = (i + j) % 3 ? a[i][j] * 0 : a[i][j]; }

EXTREMUM(above_zero, fmax(x, 0))
EXTREMUM(zero_first, fmax(0, x))
EXTREMUM(below_zero, fmin(x, 0))
EXTREMUM(above_minus_zero, fmax(x, -0.0))
EXTREMUM(clamped, fmin(fmax(x, 0), 1))
EXTREMUM(above_a_counter, fmax(x, j - 2))
EXTREMUM(counter_first, fmin(i - 1, x))
EXTREMUM(above_an_integer, fmax(x, p[i][j] / 100))
EXTREMUM(of_a_nan, fmax(x / x, j - 2))
