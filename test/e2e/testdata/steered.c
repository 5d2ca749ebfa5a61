// Factorizations with pivots and early exits. Each exit is tried at the first step, at
// the first under a journal, in the middle, at the last, and not at all.
#include <fenv.h>

#include "harness.h"

#define STEPS(n) ((int[]){0, MIN(8, n - 1), n / 2, n - 1, n})
#define SWAP(type, x, y) do { type t = x; x = y; y = t; } while (0)

// A spoiler fills a matrix so that its factorization fails at some step.
typedef void spoiler(int n, double a[n][n], double b[n][n], int step);
PLAIN static void zero_column(int n, double a[n][n], double b[n][n], int step) {
  FOR(i, 0, n) FOR(j, 0, n) a[i][j] = j == step ? 0 : b[i][j];
}
PLAIN static void zero_row(int n, double a[n][n], double b[n][n], int step) {
  FOR(i, 0, n) FOR(j, 0, n) a[i][j] = i == step ? 0 : b[i][j] + 2 * (i == j);
}
// What follows the failing row would raise exceptions.
PLAIN static void negative_diagonal(int n, double a[n][n], double b[n][n], int step) {
  FOR(i, 0, n) FOR(j, 0, n) a[i][j] = MIN(i, j) > step ? INFINITY : i != j ? b[i][j] : i == step ? -1 : 2;
}

PLAIN static double at_each_step(kernel *factor, spoiler *spoil, int n, double a[n][n], double b[n][n], int p[n][n]) {
  unsigned long hash = 0;
  FOR(s, 0, 5) {
    spoil(n, a, b, STEPS(n)[s]);
    feclearexcept(FE_ALL_EXCEPT);
    hash = mixed(hash, factor(n, a, b, b, p, p));
    hash = mixed(hash, fetestexcept(FE_INVALID | FE_DIVBYZERO));
    FOR(i, 0, n) FOR(j, 0, n) hash = mixed(mixed(hash, a[i][j]), p[i][j]);
  }
  return hash >> 12;
}

#define FACTOR(name, spoil)                                                             \
  kernel name;                                                                          \
  KERNEL(try_##name) { return at_each_step(name, spoil, n, a, b, p); }                  \
  __attribute__((noinline)) double name(int n, double a[n][n], double b[n][n], double c[n][n], int p[n][n], int q[n][n])

#define SEARCH(element)                                   \
  int best = k;                                           \
  double most = fabs(element(k, k));                      \
  FOR(i, k + 1, n) if (fabs(element(i, k)) > most) most = fabs(element(i, k)), best = i
#define ELIMINATE(element)                                \
  FOR(i, k + 1, n) {                                      \
    element(i, k) /= element(k, k);                       \
    FOR(j, k + 1, n) element(i, j) -= element(i, k) * element(k, j); \
  }
#define BY_ROWS(i, j) a[i][j]
#define BY_COLUMNS(i, j) a[j][i]
#define BY_POINTERS(i, j) rows[i][j]

FACTOR(swaps_elements, zero_column) {
  FOR(k, 0, n) {
    SEARCH(BY_ROWS);
    p[0][k] = best;
    if (most == 0)
      return k + 1;
    if (best != k)
      FOR(j, 0, n) SWAP(double, a[k][j], a[best][j]);
    ELIMINATE(BY_ROWS);
  }
  return 0;
}
FACTOR(swaps_with_its_sign, zero_column) {
  int sign = 1;
  FOR(k, 0, n) {
    SEARCH(BY_ROWS);
    if (most == 0)
      return k + 2;
    if (best != k) {
      sign = -sign;
      SWAP(int, p[0][k], p[0][best]);
      FOR(j, 0, n) SWAP(double, a[k][j], a[best][j]);
    }
    ELIMINATE(BY_ROWS);
  }
  return sign;
}
// The last step ends midway, and the loop has no other test of its counter.
FACTOR(swaps_until_the_last, zero_column) {
  double *rows[n];
  for (volatile int i = 0; i < n; i++) rows[i] = a[i];
  for (int k = 0;; k++) {
    SEARCH(BY_POINTERS);
    if (most == 0)
      return k + 1;
    if (best != k)
      SWAP(double *, rows[k], rows[best]);
    p[0][k] = best;
    if (k == n - 1)
      return 0;
    ELIMINATE(BY_POINTERS);
  }
}
FACTOR(swaps_before_its_test, zero_row) {
  double sign = 1;
  FOR(k, 0, n) {
    SEARCH(BY_COLUMNS);
    FOR(j, 0, n) SWAP(double, a[j][k], a[j][best]);
    SWAP(int, p[0][k], p[0][best]);
    sign = best == k ? sign : -sign;
    if (a[k][k] == 0)
      return sign * (k + 1);
    FOR(i, k + 1, n) a[k][i] /= a[k][k];
    FOR(j, k + 1, n) FOR(i, k + 1, n) a[j][i] -= a[k][i] * a[j][k];
  }
  return sign;
}
// The multipliers stay behind, so no update may wait for a later swap.
FACTOR(swaps_half_rows, zero_column) {
  FOR(k, 0, n) {
    SEARCH(BY_ROWS);
    if (most == 0)
      return k + 1;
    FOR(j, k, n) SWAP(double, a[k][j], a[best][j]);
    ELIMINATE(BY_ROWS);
  }
  return 0;
}
// Nor may one that tells the rows apart.
FACTOR(weighs_its_rows, zero_column) {
  FOR(k, 0, n) {
    SEARCH(BY_ROWS);
    if (most == 0)
      return k + 1;
    FOR(j, 0, n) SWAP(double, a[k][j], a[best][j]);
    FOR(i, k + 1, n) FOR(j, k + 1, n) a[i][j] -= b[0][i] * a[i][k] * a[k][j];
  }
  return 0;
}

__attribute__((noinline)) int swaps_pointers(int n, double **rows, int *order) {
  FOR(k, 0, n) {
    SEARCH(BY_POINTERS);
    order[k] = best;
    if (rows[best][k] == 0)
      return k + 1;
    if (best != k)
      SWAP(double *, rows[k], rows[best]);
    ELIMINATE(BY_POINTERS);
  }
  return 0;
}
PLAIN static double through_pointers(int n, double a[n][n], double b[n][n], double c[n][n], int p[n][n], int q[n][n]) {
  double *rows[n];
  FOR(i, 0, n) rows[i] = a[n - 1 - i];
  double result = swaps_pointers(n, rows, *p);
  FOR(i, 0, n) result += (double)i * (rows[i] - *a);
  return result;
}
KERNEL(try_swaps_pointers) { return at_each_step(through_pointers, zero_column, n, a, b, p); }

FACTOR(stops_at_a_zero, zero_row) {
  int k = 0;
  for (; k < n; k++) {
    if (a[k][k] == 0)
      break;
    ELIMINATE(BY_ROWS);
  }
  return k;
}

FACTOR(tests_each_row, negative_diagonal) {
  FOR(i, 0, n) FOR(j, 0, i + 1) {
    double sum = a[i][j];
    FOR(k, 0, j) sum -= a[i][k] * a[j][k];
    if (j < i)
      a[i][j] = sum / a[j][j];
    else if (sum <= 0)
      return sum + i;
    else
      a[i][i] = sqrt(sum);
  }
  return 0;
}

// The rows after the one that fails are not there.
KERNEL(try_rows_that_end_early) {
  int rows = n / 2 + 1;
  double(*part)[n] = (void *)fenced(rows * n * sizeof(double), 0);
  negative_diagonal(n, a, b, rows - 1);
  memcpy(part, a, rows * n * sizeof(double));
  double result = tests_each_row(n, part, b, c, p, q);
  memcpy(a, part, rows * n * sizeof(double));
  return result;
}

#ifdef __x86_64__
KERNEL(try_with_traps) {
  enum { INVALID_MASK = 1 << 7 };
  negative_diagonal(n, a, b, n / 2);
  unsigned modes = __builtin_ia32_stmxcsr();
  __builtin_ia32_ldmxcsr(modes & ~INVALID_MASK);
  double result = tests_each_row(n, a, b, c, p, q);
  __builtin_ia32_ldmxcsr(modes);
  return result;
}
#endif
