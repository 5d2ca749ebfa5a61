// Solves L X = B in place by forward substitution, for many right-hand sides.
#include "textbook.h"

__attribute__((noinline)) void solve(int n, int m, double l[n][n], double b[n][m]) {
  for (int j = 0; j < m; j++)
    for (int i = 0; i < n; i++) {
      double sum = b[i][j];
      for (int k = 0; k < i; k++)
        sum -= l[i][k] * b[k][j];
      b[i][j] = sum / l[i][i];
    }
}

int main(int argc, char **argv) {
  int n = argument(argc, argv, 1, 1103);
  int m = n + 10;
  void *l = dominant_matrix(n), *b = random_doubles(n, m);

  double start = now();
  solve(n, m, l, b);
  print_seconds_since(start);

  print_hash("b", b, (size_t)n * m, sizeof(double));
  return 0;
}
