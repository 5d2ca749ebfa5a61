// rank_2k_update.c, with BLAS in place of the loops.
#include "textbook.h"
#include <cblas.h>

__attribute__((noinline)) void rank_2k_update(int n, int m, const double *a, const double *b,
                                              double *c) {
  cblas_dsyr2k(CblasRowMajor, CblasLower, CblasNoTrans, n, m, 1, a, m, b, m, 1, c, n);
}

int main(int argc, char **argv) {
  int n = argument(argc, argv, 1, 1003);
  int m = n + 10;
  void *a = random_doubles(n, m), *b = random_doubles(n, m), *c = random_doubles(n, n);

  double start = now();
  rank_2k_update(n, m, a, b, c);
  print_seconds_since(start);

  print_hash("c", c, (size_t)n * n, sizeof(double));
  return 0;
}
