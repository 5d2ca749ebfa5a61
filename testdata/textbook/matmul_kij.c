// C += A B, with the loops in the order k, i, j.
#include "textbook.h"

__attribute__((noinline)) void matmul(int n, int m, int depth, double a[n][depth],
                                      double b[depth][m], double c[n][m]) {
  for (int k = 0; k < depth; k++)
    for (int i = 0; i < n; i++)
      for (int j = 0; j < m; j++)
        c[i][j] += a[i][k] * b[k][j];
}

int main(int argc, char **argv) {
  int n = argument(argc, argv, 1, 1303);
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
