// rank_k_update.c, with BLAS in place of the loops.
#include "textbook.h"
#include <cblas.h>

__attribute__((noinline)) void rank_k_update(int n, int m, double alpha, double a[n][m],
                                             double beta, double c[n][n]) {
  cblas_dsyrk(CblasRowMajor, CblasLower, CblasNoTrans, n, m, alpha, *a, m, beta, *c, n);
}

int main(int argc, char **argv) {
  int n = argument(argc, argv, 1, 1103);
  int m = n + 10;
  void *a = random_doubles(n, m), *c = random_doubles(n, n);

  double start = now();
  rank_k_update(n, m, 0.7, a, 0.3, c);
  print_seconds_since(start);

  print_hash("c", c, (size_t)n * n, sizeof(double));
  return 0;
}
