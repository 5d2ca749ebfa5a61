// symmetric_product.c, with BLAS in place of the loops.
#include "textbook.h"
#include <cblas.h>

__attribute__((noinline)) void symmetric_product(int n, int m, double s[n][n], double b[n][m],
                                                 double c[n][m]) {
  cblas_dsymm(CblasRowMajor, CblasLeft, CblasLower, n, m, 1, *s, n, *b, m, 0, *c, m);
}

int main(int argc, char **argv) {
  int n = argument(argc, argv, 1, 753);
  int m = n + 10;
  void *s = random_doubles(n, n), *b = random_doubles(n, m), *c = random_doubles(n, m);

  double start = now();
  symmetric_product(n, m, s, b, c);
  print_seconds_since(start);

  print_hash("c", c, (size_t)n * m, sizeof(double));
  return 0;
}
