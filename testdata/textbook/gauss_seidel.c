// Gauss-Seidel sweeps for Laplace's equation with the nine-point formula, in place.
#include "textbook.h"

__attribute__((noinline)) void gauss_seidel(int n, int m, int steps, double u[n][m]) {
  for (int t = 0; t < steps; t++)
    for (int i = 1; i < n - 1; i++)
      for (int j = 1; j < m - 1; j++) {
        double sides = u[i - 1][j] + u[i + 1][j] + u[i][j - 1] + u[i][j + 1];
        double corners = u[i - 1][j - 1] + u[i - 1][j + 1] + u[i + 1][j - 1] + u[i + 1][j + 1];
        u[i][j] = (4 * sides + corners) / 20;
      }
}

int main(int argc, char **argv) {
  int n = argument(argc, argv, 1, 2003);
  int steps = argument(argc, argv, 2, 23);
  int m = n + 10;
  void *u = random_doubles(n, m);

  double start = now();
  gauss_seidel(n, m, steps, u);
  print_seconds_since(start);

  print_hash("u", u, (size_t)n * m, sizeof(double));
  return 0;
}
