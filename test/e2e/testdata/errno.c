// Nests whose calls set errno, beside integers that may be errno. Each is called
// once with other memory, and once with errno itself.
#include "harness.h"
#include <setjmp.h>

#define NEST __attribute__((noinline)) void
#define BOTH_WAYS(f, other, ...)                                                                   \
  KERNEL(f##_apart) { int *e = other; return f(n, a, b, __VA_ARGS__), 0; }                         \
  KERNEL(f##_on_errno) { int *e = &errno; return f(n, a, b, __VA_ARGS__), 0; }

static jmp_buf failure;
PLAIN _Noreturn void fail(void) { longjmp(failure, 1); }

NEST reads(int n, double a[n][n], double b[n][n], int *e, int q[n][n]) {
  FOR(j, 0, n) FOR(i, 0, n) b[i][j] = sqrt(a[i][j]), q[i][j] = *e;
}
BOTH_WAYS(reads, p[0], e, q)

NEST writes(int n, double a[n][n], double b[n][n], int *e) {
  FOR(j, 0, n) FOR(i, 0, n) *e = i, b[i][j] = sqrt(a[i][j]);
}
BOTH_WAYS(writes, p[0], e)

NEST reads_a_byte(int n, double a[n][n], double b[n][n], unsigned char *e) {
  FOR(j, 0, n) FOR(i, 0, n) b[i][j] = sqrt(a[i][j]) + *e;
}
BOTH_WAYS(reads_a_byte, p[0], (unsigned char *)e)

// The guard loads *e once.
NEST tests(int n, double a[n][n], double b[n][n], int *e) {
  FOR(j, 0, n) FOR(i, 0, n) {
    b[i][j] = exp(a[i][j] * n * 800);
    if (*e == ERANGE) fail();
  }
}
KERNEL(tests_apart) { if (!setjmp(failure)) tests(n, a, b, &(int){0}); return 0; }
KERNEL(tests_on_errno) { if (!setjmp(failure)) tests(n, a, b, &errno); return 0; }

NEST reads_rows(int n, double a[n][n], double b[n][n], int **rows) {
  FOR(j, 0, n) FOR(i, 0, n) b[i][j] = sqrt(a[i][j]) + rows[i][0];
}
PLAIN static int **table(int n, int *row) {
  static int *rows[100];
  FOR(i, 0, n) rows[i] = row;
  return rows;
}
BOTH_WAYS(reads_rows, p[0], table(n, e))

// No float is errno, so this needs no check.
NEST roots(int n, double a[n][n], double b[n][n]) { FOR(j, 0, n) FOR(i, 0, n) b[i][j] = sqrt(a[i][j]); }
KERNEL(roots_apart) { return roots(n, a, b), 0; }
