// triangular_solve_vector.c, with BLAS in place of the loops.
#include "textbook.h"
#include <cblas.h>

__attribute__((noinline)) void solve(int n, const double *l, const double *b, double *x) {
  cblas_dcopy(n, b, 1, x, 1);
  cblas_dtrsv(CblasRowMajor, CblasLower, CblasNoTrans, CblasNonUnit, n, l, n, x, 1);
}

int main(int argc, char **argv) {
  int n = argument(argc, argv, 1, 2003);
  int calls = argument(argc, argv, 2, 200);
  void *l = dominant_matrix(n), *b = random_doubles(1, n), *x = random_doubles(1, n);

  double start = now();
  for (int call = 0; call < calls; call++)
    solve(n, l, b, x);
  print_seconds_since(start);

  print_hash("x", x, n, sizeof(double));
  return 0;
}
