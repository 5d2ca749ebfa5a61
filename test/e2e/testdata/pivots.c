// Nests whose pivot row and column move with the outer loop. Sums and exclusive ors
// change the pivots at their own step, so a snapshot that is early or late shows.
#include "harness.h"

#define KIJ FOR(k, 0, n) FOR(i, 0, n) FOR(j, 0, n)
#define MIX(x, y, z) (x) = (unsigned)(x) * 3 + ((y) ^ (z))

KERNEL(mixes) { KIJ MIX(p[i][j], p[i][k], p[k][j]); return 0; }
KERNEL(mixes_downward) { for (int k = n - 1; k >= 0; k--) FOR(i, 0, n) FOR(j, 0, n) MIX(p[i][j], p[i][k], p[k][j]); return 0; }
KERNEL(mixes_one_ahead) { FOR(k, 0, n - 1) FOR(i, 0, n) FOR(j, 0, n) MIX(p[i][j], p[i][k + 1], p[k + 1][j]); return 0; }
KERNEL(relaxes) { KIJ if ((p[i][k] + p[k][j]) / 2 < p[i][j]) p[i][j] = (p[i][k] + p[k][j]) / 2; return 0; }
KERNEL(relaxes_if_reachable) { KIJ if (p[i][k] > 9 && p[k][j] > 9 && (p[i][k] ^ p[k][j]) < p[i][j]) p[i][j] = p[i][k] ^ p[k][j], q[i][j] = q[i][k]; return 0; }
KERNEL(inverts) {
  FOR(i, 0, n) a[i][i] += 2;
  FOR(k, 0, n) {
    double scale = 1 / a[k][k];
    a[k][k] = 1;
    FOR(j, 0, n) a[k][j] *= scale;
    FOR(i, 0, n) if (i != k) {
      double factor = a[i][k];
      a[i][k] = 0;
      FOR(j, 0, n) a[i][j] -= factor * a[k][j];
    }
  }
  return 0;
}

// These read a row that the pivots' block does not hold.
KERNEL(stray_first_row) { KIJ MIX(p[i][j], p[k][j], p[0][j]); return 0; }
KERNEL(stray_next_row) { FOR(k, 0, n - 1) FOR(i, 0, n) FOR(j, 0, n) MIX(p[i][j], p[k][j], p[k + 1][j]); return 0; }

__attribute__((noinline)) void lower(int n, double a[n][n], double b[n][n], double c[n][n]) {
  FOR(i, 0, n) FOR(k, 0, n) FOR(j, 0, n) if (a[i][k] + b[k][j] < c[i][j]) c[i][j] = a[i][k] + b[k][j];
}

KERNEL(lowers) { lower(n, a, b, c); return 0; }

// No sum is small enough, so nothing may be stored.
KERNEL(lowers_nothing) {
  size_t bytes = sizeof(double) * n * n;
  double *least = (double *)fenced(bytes, 1);
  for (int i = 0; i < n * n; i++) ((volatile double *)least)[i] = -9;
  mprotect(least, bytes, PROT_READ);
  lower(n, a, b, (void *)least);
  return least[0];
}
