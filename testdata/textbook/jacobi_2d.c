// Jacobi's iteration for Laplace's equation on a rectangle, with two arrays in turn.
#include "textbook.h"

__attribute__((noinline)) void jacobi(int n, int m, int steps, double u[n][m], double v[n][m]) {
  for (int t = 0; t < steps; t++) {
    for (int i = 1; i < n - 1; i++)
      for (int j = 1; j < m - 1; j++)
        v[i][j] = 0.25 * (u[i - 1][j] + u[i + 1][j] + u[i][j - 1] + u[i][j + 1]);
    for (int i = 1; i < n - 1; i++)
      for (int j = 1; j < m - 1; j++)
        u[i][j] = 0.25 * (v[i - 1][j] + v[i + 1][j] + v[i][j - 1] + v[i][j + 1]);
  }
}

int main(int argc, char **argv) {
  int n = argument(argc, argv, 1, 2003);
  int steps = argument(argc, argv, 2, 101);
  int m = n + 10;
  void *u = random_doubles(n, m), *v = random_doubles(n, m);

  double start = now();
  jacobi(n, m, steps, u, v);
  print_seconds_since(start);

  print_hash("u", u, (size_t)n * m, sizeof(double));
  return 0;
}
