// Wide blocks with long remainders, and stores under branches that data take in runs.
#include "harness.h"

KERNEL(column_sums) {
  short(*in)[2 * n] = (void *)p, *sums = (void *)q;
  FOR(j, 0, 2 * n) FOR(i, 0, n) sums[j] += in[i][j];
  return 0;
}

KERNEL(lower_column_sums) {
  short(*in)[2 * n] = (void *)p, *sums = (void *)q;
  FOR(j, 0, 2 * n) FOR(i, j / 2, n) sums[j] += in[i][j];
  return 0;
}

KERNEL(product_sums) {
  FOR(i, 0, n) FOR(j, 0, n) FOR(k, 0, n) c[i][j] += a[i][j] * b[k][j] + p[i][k];
  return 0;
}

KERNEL(wet_cells) {
  float *water = (void *)a, *silt = (void *)b;
  int *depth = *p;
  FOR(i, 0, n * n) if (depth[i] + i % 256 > 128) water[i] = depth[i], silt[i] = i;
  return 0;
}
