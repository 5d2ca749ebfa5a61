// C += A B, with the loops in the order j, i, k.
#include "textbook.h"

__attribute__((noinline)) void matmul(int n, int m, int depth, const double *a, const double *b,
                                      double *c) {
  for (int j = 0; j < m; j++)
    for (int i = 0; i < n; i++)
      for (int k = 0; k < depth; k++)
        c[i * m + j] += a[i * depth + k] * b[k * m + j];
}

int main(int argc, char **argv) {
  int n = argument(argc, argv, 1, 1003);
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
