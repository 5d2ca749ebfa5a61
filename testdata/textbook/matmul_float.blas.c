// matmul_float.c, with BLAS in place of the loops.
#include "textbook.h"
#include <cblas.h>

__attribute__((noinline)) void matmul(int n, int m, int depth, const float *a, const float *b,
                                      float *c) {
  cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, n, m, depth, 1, a, depth, b, m, 0, c, m);
}

int main(int argc, char **argv) {
  int n = argument(argc, argv, 1, 1003);
  int calls = argument(argc, argv, 2, 1);
  int m = n + 3, depth = n + 10;
  void *a = random_floats(n, depth), *b = random_floats(depth, m), *c = random_floats(n, m);

  double start = now();
  for (int call = 0; call < calls; call++)
    matmul(n, m, depth, a, b, c);
  print_seconds_since(start);

  print_hash("c", c, (size_t)n * m, sizeof(float));
  return 0;
}
