// Products that the input fuses with their sums, and that vectors would take away from them.
#include "harness.h"

KERNEL(shared_by_all_lanes) {
  FOR(i, 0, n) FOR(j, 0, n) c[i][j] = c[i][j] + 0.01 * fabs(a[0][0]);
  return 0;
}
__attribute__((noinline)) void through_rows(int n, double **restrict rows, double a[restrict n][n], double c[restrict n][n]) {
  FOR(j, 0, n) FOR(i, j, n) c[j][i] = 0.3 * c[j][i] + a[j][i] * rows[i][j];
}
KERNEL(before_a_branch) {
  double *rows[64];
  for (volatile int i = 0; i < n; i++) rows[i] = b[n - 1 - i];
  through_rows(n, rows, a, c);
  return 0;
}
// These the input does not fuse, since its back end cuts the block at the root.
KERNEL(across_a_root) {
  FOR(i, 0, n * n) (*c)[i] = (*a)[i] * 0.7 + sqrt((*b)[i] + 1.5);
  return 0;
}
KERNEL(across_a_fixed_root) {
  FOR(i, 0, n * n) (*c)[i] = (*a)[i] * 0.7 + sqrt(b[0][0] + 1.5);
  return 0;
}
KERNEL(in_masked_lanes) {
  FOR(i, 0, n) { float s = 0; FOR(j, i, n) s = s + (0.001f * (float)p[i][j]) * (float)a[j][i]; q[0][i] = s * 1e9f; }
  return 0;
}
