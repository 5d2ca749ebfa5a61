// With the flag contract, the vector and scalar forms of the "unlike" loops round differently.
#include "harness.h"

KERNEL(alike) {
  FOR(i, 0, n) FOR(j, 0, n) c[i][j] = 0.9 * c[i][j] + 0.1 * a[i][j];
  return 0;
}
// In the scalar loop a branch parts the first product from the sum, which fuses the second.
KERNEL(unlike_by_a_branch) {
  FOR(i, 0, n) FOR(j, 0, n) c[i][j] = 0.9 * c[i][j] + 0.1 * (a[i][j] < 0 ? b[i][j] + 1 : a[i][j] - 1);
  return 0;
}
#if __clang_major__ == 14 // which leaves the shuffles that reverse its vectors to the back end
KERNEL(unlike_by_shuffles) {
  FOR(i, 0, n) {
    double factor = b[i][0];
    for (long j = n; j-- > 0;) c[i][j] += factor * a[i][j];
  }
  return 0;
}
#endif
