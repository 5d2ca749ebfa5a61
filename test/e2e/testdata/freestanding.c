// A program that links without any library. It exits with a hash of its results.
#define NEST __attribute__((noinline)) void
#define FOR(i, n) for (int i = 0; i < (n); i++)
#define N 40

NEST packs(int n, double a[n][n], double b[n][n], double c[n][n]) { FOR(i, n) FOR(j, n) FOR(k, n) c[i][j] += a[i][k] * b[k][j]; }
NEST scans_rows(int n, double **rows) { FOR(j, n) FOR(i, n) rows[i][j] = rows[i][j] / 2 + i; }
NEST needs_nothing(int n, double a[n][n]) { FOR(j, n) FOR(i, n) a[i][j] += i - j; }

#ifdef OWN
// It has nothing in common with the library's function but the name.
int OWN(int x) { return x + 1; }
#endif

#ifndef NO_START
static double a[N][N], b[N][N], c[N][N], *rows[N];

__attribute__((force_align_arg_pointer)) void _start(void) {
  FOR(i, N) rows[i] = c[N - 1 - i];
  needs_nothing(N, a);
  needs_nothing(N, b);
  packs(N, a, b, c);
  scans_rows(N, rows);
  long hash = 0;
  FOR(i, N) FOR(j, N) hash = (hash * 31 + (long)(c[i][j] * 2) + 1000000) % 251;
  __asm__ volatile("syscall" : : "a"(60), "D"(hash));
}
#endif
