// The mode-3 product of a tensor with a square matrix, in place: each fibre x becomes U x. The
// fibre is copied into one temporary, which all of them reuse.
#include "textbook.h"

__attribute__((noinline)) void mode3_product(int n, int m, int depth, double x[n][m][depth],
                                             double u[depth][depth], double fibre[depth]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++) {
      for (int k = 0; k < depth; k++)
        fibre[k] = x[i][j][k];
      for (int r = 0; r < depth; r++) {
        double sum = 0;
        for (int k = 0; k < depth; k++)
          sum += u[r][k] * fibre[k];
        x[i][j][r] = sum;
      }
    }
}

int main(int argc, char **argv) {
  int n = argument(argc, argv, 1, 163);
  int m = n + 3, depth = n + 10;
  void *x = random_doubles((size_t)n * m, depth), *u = random_doubles(depth, depth);
  void *fibre = random_doubles(1, depth);

  double start = now();
  mode3_product(n, m, depth, x, u, fibre);
  print_seconds_since(start);

  print_hash("x", x, (size_t)n * m * depth, sizeof(double));
  return 0;
}
