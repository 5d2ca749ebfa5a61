// Rows are taken in pairs, and then an odd one. The array that is read starts where the one
// that is written ends, so the guard passes only if it does not take the last row for a pair.
#include "harness.h"

__attribute__((noinline)) void row_pairs(long rows, long width, double *out, const double *in) {
  long i = 0;
  for (; i + 1 < rows; i += 2) {
    for (long j = 0; j < width; j++) out[i * width + j] = in[i * width + j] + 1;
    for (long j = 0; j < width; j++) out[(i + 1) * width + j] = in[(i + 1) * width + j] - 1;
  }
  if (rows % 2 != 0)
    for (long j = 0; j < width; j++) out[i * width + j] = in[i * width + j] * 2;
}

#define CASE(f, rows, shared)                                                                      \
  KERNEL(f) {                                                                                      \
    row_pairs(rows, n, *a, *a + rows * n - shared);                                                \
    return 0;                                                                                      \
  }

CASE(odd, 5, 0)
CASE(even, 4, 0)
CASE(odd_overlapping, 5, 1)
CASE(even_overlapping, 4, 1)
