// C = alpha A A^T + beta C, on the lower triangle.
#include "textbook.h"

__attribute__((noinline)) void rank_k_update(int n, int m, double alpha, double a[n][m],
                                             double beta, double c[n][n]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j <= i; j++) {
      double sum = 0;
      for (int k = 0; k < m; k++)
        sum += a[i][k] * a[j][k];
      c[i][j] = alpha * sum + beta * c[i][j];
    }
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
