// matmul_ijk.c, with BLAS in place of the loops.
#include "textbook.h"
#include <cblas.h>

// The programs for the other loop orders include this one.
#ifndef USUAL_SIZE
#define USUAL_SIZE 1003
#endif

__attribute__((noinline)) void matmul(int n, int m, int depth, double a[n][depth],
                                      double b[depth][m], double c[n][m]) {
  cblas_dgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, n, m, depth, 1, *a, depth, *b, m, 1, *c, m);
}

int main(int argc, char **argv) {
  int n = argument(argc, argv, 1, USUAL_SIZE);
  int calls = argument(argc, argv, 2, 1);
  int m = n + 3, depth = n + 10;
  void *a = random_doubles(n, depth), *b = random_doubles(depth, m), *c = random_doubles(n, m);

  double start = now();
  for (int call = 0; call < calls; call++)
    matmul(n, m, depth, a, b, c);
  print_seconds_since(start);

  print_hash("c", c, (size_t)n * m, sizeof(double));
  return 0;
}
