// Loops that a test on data skips. Each is tried with tests that hold always, mostly, at
// random, seldom and never.
#include <fenv.h>

#include "harness.h"

// Zeros skip the work. The rows of c that only zeros refer to would raise exceptions.
PLAIN static double at_each_density(kernel *run, int n, double a[n][n], double b[n][n], double c[n][n], int p[n][n], int q[n][n]) {
  unsigned long hash = 0;
  FOR(d, 0, 5) {
    FOR(i, 0, n) FOR(j, 0, n) {
      if (i != j && (p[i][j] < (int[]){-128, -100, 0, 120, 128}[d] || j == n / 2))
        b[i][j] = 0;
      a[i][j] = b[i][j] + 2 * (i == j);
      q[i][j] = b[i][j] == 0 ? 1 << 20 : p[j][i] + 128;
    }
    b[n / 2][n / 2] = 0;
    FOR(j, 0, n) c[n / 2][j] = INFINITY;
    feclearexcept(FE_ALL_EXCEPT);
    hash = mixed(hash, run(n, a, b, c, p, q));
    hash = mixed(hash, fetestexcept(FE_INVALID | FE_DIVBYZERO));
    FOR(i, 0, n) FOR(j, 0, n) hash = mixed(mixed(hash, a[i][j]), q[i][j]);
  }
  return hash >> 12;
}

#define SKIPPING(name)                                                   \
  kernel name;                                                           \
  KERNEL(try_##name) { return at_each_density(name, n, a, b, c, p, q); } \
  __attribute__((noinline)) double name(int n, double a[n][n], double b[n][n], double c[n][n], int p[n][n], int q[n][n])

SKIPPING(skips_zeros) {
  FOR(i, 0, n) FOR(k, 0, n) {
    double weight = b[i][k];
    if (weight != 0)
      FOR(j, 0, n) a[i][j] += weight * c[k][j];
  }
  return 0;
}

SKIPPING(rotates_unless_trivial) {
  int size = (volatile int){n}; // LLVM must not know how far apart the rows are
  FOR(k, 0, size - 1) {
    double sine = b[0][k], cosine = 0.9;
    if (sine == 0)
      continue;
    FOR(j, 0, size) {
      double t = a[k + 1][j];
      a[k + 1][j] = cosine * t - sine * a[k][j];
      a[k][j] = sine * t + cosine * a[k][j];
    }
  }
  return 0;
}

SKIPPING(eliminates_where_needed) {
  FOR(k, 0, n) {
    if (a[k][k] == 0)
      return k;
    FOR(i, k + 1, n) {
      a[i][k] /= a[k][k];
      if (a[i][k] != 0)
        FOR(j, k + 1, n) a[i][j] -= a[i][k] * a[k][j];
    }
  }
  return n;
}

// The inner loop may overwrite what has been tested.
SKIPPING(shortest_paths) {
  FOR(k, 0, n) FOR(i, 0, n) if (q[i][k] != 1 << 20)
    FOR(j, 0, n) if (q[i][k] + q[k][j] < q[i][j]) q[i][j] = q[i][k] + q[k][j];
  return 0;
}

// The last rows of c are not there, and those of a are read-only.
KERNEL(try_rows_that_are_never_used) {
  int rows = n - n / 4;
  double(*part)[n] = (void *)fenced(rows * n * sizeof(double), 0);
  memcpy(part, c, rows * n * sizeof(double));
  FOR(i, 0, n) FOR(k, 0, n) b[i][k] = i < rows && k < rows ? b[i][k] : 0;
  skips_zeros(n, a, b, part, p, q);

  long page = sysconf(_SC_PAGESIZE), first = ((long)&a[0][0] + rows * n * sizeof(double) + page - 1) & -page;
  long bytes = MAX(((long)&a[0][0] + n * n * (long)sizeof(double) & -page) - first, 0);
  mprotect((void *)first, bytes, PROT_READ);
  return skips_zeros(n, a, b, c, p, q);
}
