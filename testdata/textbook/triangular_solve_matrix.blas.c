// triangular_solve_matrix.c, with BLAS in place of the loops.
#include "textbook.h"
#include <cblas.h>

__attribute__((noinline)) void solve(int n, int m, double l[n][n], double b[n][m]) {
  cblas_dtrsm(CblasRowMajor, CblasLeft, CblasLower, CblasNoTrans, CblasNonUnit, n, m, 1, *l, n, *b, m);
}

int main(int argc, char **argv) {
  int n = argument(argc, argv, 1, 1103);
  int m = n + 10;
  void *l = dominant_matrix(n), *b = random_doubles(n, m);

  double start = now();
  solve(n, m, l, b);
  print_seconds_since(start);

  print_hash("b", b, (size_t)n * m, sizeof(double));
  return 0;
}
