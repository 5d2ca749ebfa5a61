// triangular_product.c, with BLAS in place of the loops.
#include "textbook.h"
#include <cblas.h>

__attribute__((noinline)) void triangular_product(int n, int m, const double *u, double *b) {
  cblas_dtrmm(CblasRowMajor, CblasLeft, CblasUpper, CblasNoTrans, CblasNonUnit, n, m, 1, u, n, b, m);
}

int main(int argc, char **argv) {
  int n = argument(argc, argv, 1, 1103);
  int m = n + 10;
  void *u = random_doubles(n, n), *b = random_doubles(n, m);

  double start = now();
  triangular_product(n, m, u, b);
  print_seconds_since(start);

  print_hash("b", b, (size_t)n * m, sizeof(double));
  return 0;
}
