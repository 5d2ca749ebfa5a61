// Calls that LLVM leaves in their loops for the sake of errno, though their operands never change.
#include "harness.h"

KERNEL(decays) {
  FOR(i, 0, n * n) (*c)[i] = (*a)[i] / (1 - pow(0.9, n)) + (*b)[i] * exp(b[0][0]);
  return 0;
}
KERNEL(sets_errno) {
  FOR(i, 0, n * n) (*c)[i] = (*a)[i] / exp(900 + n);
  return 0;
}
KERNEL(never_called) {
  FOR(i, 0, n) {
    FOR(j, 0, n) b[i][j] = a[i][j] * exp(1.0 / n);
    FOR(j, 50, n) c[i][j] = a[i][j] * log(n - 50);
  }
  return 0;
}
