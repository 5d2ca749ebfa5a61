// Computes with traps on, on data that would trap in any lane or arm that is not to run.
#define _GNU_SOURCE
#include <fenv.h>

#include "harness.h"

// Of a, the elements that p marks are harmless, and the others are a value of choice.
PLAIN static void arm(int n, double a[n][n], int p[n][n], double harmful) {
  FOR(i, 0, n) FOR(j, 0, n) a[i][j] = p[i][j] > 0 ? fabs(a[i][j]) + 1 : harmful;
  feclearexcept(FE_ALL_EXCEPT);
  feenableexcept(FE_INVALID | FE_DIVBYZERO);
}

PLAIN static double disarm(void) {
  fedisableexcept(FE_ALL_EXCEPT);
  return 0;
}

#define TRIANGLE(f, harmful, statement)                                                            \
  KERNEL(f) {                                                                                      \
    arm(n, a, p, harmful);                                                                         \
    FOR(i, 0, n) FOR(j, 0, i + 1) FOR(k, 0, n) statement;                                          \
    return disarm();                                                                               \
  }

TRIANGLE(quotients, 2, c[i][j] += b[i][k] / a[k][j])
TRIANGLE(logical_root, 2, c[i][j] += sqrt(a[k][j] - 1))
TRIANGLE(infinite_factor, INFINITY, c[i][j] += a[i][k] * (fabs(b[k][j]) + 1))
TRIANGLE(conversions, 2, q[i][j] += (int)(1 / a[k][j] * 100))
TRIANGLE(large_conversions, 2, q[i][j] ^= (unsigned)(a[k][j] * 1e9 + 1e9))
TRIANGLE(comparisons, 2, c[i][j] += a[k][j] < 1.5 ? 1 : 2)
TRIANGLE(extrema, 2, c[i][j] = fmax(c[i][j], a[k][j]))
TRIANGLE(by_a_counter, 2, c[i][j] += b[k][j] / (i + 1 - j))

#define BRANCH(f, harmful, statement)                                                              \
  KERNEL(f) {                                                                                      \
    arm(n, a, p, harmful);                                                                         \
    FOR(j, 0, n) FOR(i, 0, n) {                                                                    \
      double x = a[i][j], y = b[i][j];                                                             \
      if (p[i][j] > 0)                                                                             \
        statement;                                                                                 \
      c[i][j] = y;                                                                                 \
    }                                                                                              \
    return disarm();                                                                               \
  }

BRANCH(guarded_quotient, 0, y = y / x)
BRANCH(guarded_root, -1, y = sqrt(x))
BRANCH(guarded_floats, 0, y = (float)y / (float)x)
BRANCH(guarded_signal, __builtin_nans(""), y = y / x)

// LLVM's optimizer makes selects of these, and its back end makes branches again.
#define CHOICE(f, harmful, value)                                                                  \
  KERNEL(f) {                                                                                      \
    arm(n, a, p, harmful);                                                                         \
    FOR(j, 0, n) FOR(i, 0, n) {                                                                    \
      double x = a[i][j], y = b[i][j];                                                             \
      c[i][j] = value;                                                                             \
    }                                                                                              \
    return disarm();                                                                               \
  }

CHOICE(chosen_quotient, 0, x != 0 ? y / x : 0)
CHOICE(chosen_logarithm, -1, x > 0 ? log(x) : 0)
CHOICE(chosen_entropy, 0, x > 0 ? x * log(x) + y : 0)
CHOICE(chosen_difference, INFINITY, p[i][j] > 0 ? x - fabs(x) : y)

// A NaN stands for a missing value, and a scalar test lets it pass.
CHOICE(missing_root, NAN, sqrt(x))
CHOICE(missing_counted, NAN, (q[i][j] += x < y, y))
CHOICE(missing_negated, NAN, (q[i][j] += !(x >= 1.5), y))
CHOICE(missing_skipped, NAN, x > 1.01 ? q[i][j] = 1 : y)

#if LEVEL == 0 // LLVM's optimizer takes these out of their branches
BRANCH(cheap_difference, INFINITY, y = x - x * 3)
BRANCH(cheap_conversion, 1e300, y = (int)x)
BRANCH(cheap_comparison, NAN, y = x < 1.5 ? y : 0)
BRANCH(cheap_nested, INFINITY, if (q[0][0] < 200 && x - x < 1) y = x * 0 + y)
#endif
