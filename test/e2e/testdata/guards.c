// Each function's guard has the check that it is named after, which passes for
// a size of 7 and fails for 37.
#include "harness.h"
#include <limits.h>
#include <setjmp.h>

#define NEST __attribute__((noinline)) void

NEST no_overlap(int n, double *to, double *from) { FOR(i, 0, 3) FOR(j, 0, n) to[j] += from[j] * i; }
KERNEL(calls_no_overlap) { return no_overlap(n, n < 9 ? a[1] : &a[0][n - 1], a[0]), 0; }

NEST inside_rows(int n, int length, double *a) { FOR(j, 0, n) FOR(i, 0, n) a[i * length + j] = a[i * length + j] / 2 + i; }
KERNEL(calls_inside_rows) { return inside_rows(n, MIN(n, 36), a[0]), 0; }

NEST no_wrap(unsigned n, unsigned length, double *a) { for (unsigned j = 0; j < n; j++) for (unsigned i = 0; i < n; i++) a[4 * i * length + j] += i; }
KERNEL(calls_no_wrap) { return no_wrap(n < 9 ? 3 : n, n < 9 ? 2 : 1u << 30, a[0]), 0; }

static jmp_buf failure;
PLAIN _Noreturn void fail(void) { longjmp(failure, 1); }
NEST no_error(int n, int limit, double a[n][n]) {
  FOR(j, 0, n) FOR(i, 0, n) {
    if (i >= limit) fail();
    a[i][j] += 1;
  }
}
KERNEL(calls_no_error) { if (!setjmp(failure)) no_error(n, 36, a); return 0; }

NEST magnitude(long from, long to, double *a) { for (long i = from; i < to; i++) FOR(j, 0, 30) a[i - from] += j; }
KERNEL(calls_magnitude) { long to = n < 9 ? -3 : LONG_MAX; return magnitude(to - n, to, a[0]), 0; }

NEST loop_runs(int n, int m, double a[n][n]) { FOR(i, 0, n) { a[i][0] = 1; FOR(j, 0, m) a[j][i] += 2; } }
KERNEL(calls_loop_runs) { return loop_runs(n, n < 9 ? n : -1, a), 0; }

NEST row_overlap(int n, double **rows) { FOR(j, 0, n) FOR(i, 0, n) rows[i][j] = rows[i][j] / 2 + i; }
KERNEL(calls_row_overlap) {
  double *rows[n];
  for (volatile int i = 0; i < n; i++) rows[i] = a[i] - (i == 30);
  return row_overlap(n, rows), 0;
}
