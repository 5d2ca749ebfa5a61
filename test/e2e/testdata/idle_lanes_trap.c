// Sums quotients over a triangle with traps on. Lanes outside the triangle must not divide 0 by 0.
#define _GNU_SOURCE
#include <fenv.h>
#include <stdio.h>
enum { N = 403 };
static double a[N][N], b[N][N], c[N][N];
__attribute__((noinline)) void divide(int n) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j <= i; j++)
      for (int k = 0; k < n; k++) c[i][j] += a[i][k] * b[k][j] / (b[k][j] + a[i][j]);
}
int main(int argc, char **argv) {
  for (int i = 0; i < N * N; i++) a[i / N][i % N] = 1, b[i / N][i % N] = 2;
  feenableexcept(FE_INVALID);
  divide(N + 1 - argc);
  printf("%g\n", c[5][5]);
}
