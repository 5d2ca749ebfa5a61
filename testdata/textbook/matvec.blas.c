// matvec.c, with BLAS in place of the loops.
#include "textbook.h"
#include <cblas.h>

__attribute__((noinline)) void matvec(int n, int m, const double *a, const double *x, double *y) {
  cblas_dgemv(CblasRowMajor, CblasNoTrans, n, m, 1, a, m, x, 1, 0, y, 1);
}

int main(int argc, char **argv) {
  int n = argument(argc, argv, 1, 2003);
  int calls = argument(argc, argv, 2, 100);
  int m = n + 10;
  void *a = random_doubles(n, m), *x = random_doubles(1, m), *y = random_doubles(1, n);

  double start = now();
  for (int call = 0; call < calls; call++)
    matvec(n, m, a, x, y);
  print_seconds_since(start);

  print_hash("y", y, n, sizeof(double));
  return 0;
}
