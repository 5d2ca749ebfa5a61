// Like guards.c, for the checks that depend on values in memory. Each passes for
// a size of 7 and fails for 37.
#include "harness.h"

#define NEST __attribute__((noinline)) void

struct descriptor { char *data; long strides[2]; };
#define AT(d, i, j) (*(double *)((d)->data + (i) * (d)->strides[1] + (j) * (d)->strides[0]))

NEST unit_stride(long n, struct descriptor *d) { for (long j = 0; j < n; j++) for (long i = 0; i < n; i++) AT(d, i, j) += i; }
KERNEL(calls_unit_stride) {
  long element = sizeof(double), row = n * element;
  return unit_stride(n, &(struct descriptor){(char *)a, {n < 9 ? element : row, n < 9 ? row : element}}), 0;
}

// Where limit is not positive, only data can lead to the descriptor, which is null.
NEST executed(int n, int limit, double a[n][n], struct descriptor *d) {
  FOR(j, 0, n) FOR(i, 0, n) {
    if (i < limit) a[i][j] += AT(d, i, j);
    if (a[i][j] > 1e9) AT(d, i, j) = 0;
  }
}
KERNEL(calls_executed) {
  struct descriptor d = {(char *)b, {sizeof(double), n * sizeof(double)}};
  return executed(n, 9 - n, a, n < 9 ? &d : NULL), 0;
}

struct row { double *data; long length; };
NEST row_lengths(int n, struct row *rows) { FOR(i, 0, n) for (long j = 0; j < rows[i].length; j++) rows[i].data[j] += i; }
KERNEL(calls_row_lengths) {
  struct row rows[n];
  for (volatile int i = 0; i < n; i++) rows[i] = (struct row){a[i], n - (i == 36)};
  return row_lengths(n, rows), 0;
}

// The scan must sort the rows to find that they are apart.
NEST shuffled_rows(int n, double **rows) { FOR(j, 0, n) FOR(i, 0, n) rows[i][j] = rows[i][j] / 2 + i; }
KERNEL(calls_shuffled_rows) {
  double *rows[n];
  for (volatile int i = 0; i < n; i++) rows[i] = a[i];
  for (volatile int i = 1; i < n; i++) {
    int other = (p[0][i] & 127) % (i + 1);
    double *row = rows[i];
    rows[i] = rows[other], rows[other] = row;
  }
  if (n == 37) rows[3] = rows[29];
  return shuffled_rows(n, rows), 0;
}
