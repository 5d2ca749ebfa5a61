// Explicit Euler steps of the heat equation in a cube, swapping the two grids.
#include "textbook.h"

__attribute__((noinline)) void heat(int n, int steps, double rate, double (*u)[n][n],
                                    double (*next)[n][n]) {
  for (int t = 0; t < steps; t++) {
    for (int i = 1; i < n - 1; i++)
      for (int j = 1; j < n - 1; j++)
        for (int k = 1; k < n - 1; k++) {
          double around = u[i - 1][j][k] + u[i + 1][j][k] + u[i][j - 1][k] + u[i][j + 1][k] +
                          u[i][j][k - 1] + u[i][j][k + 1];
          next[i][j][k] = u[i][j][k] + rate * (around - 6 * u[i][j][k]);
        }
    double (*previous)[n][n] = u;
    u = next;
    next = previous;
  }
}

int main(int argc, char **argv) {
  int n = argument(argc, argv, 1, 163);
  int steps = argument(argc, argv, 2, 101);
  void *u = random_doubles((size_t)n * n, n), *v = random_doubles((size_t)n * n, n);

  double start = now();
  heat(n, steps, 0.15, u, v);
  print_seconds_since(start);

  print_hash("u", u, (size_t)n * n * n, sizeof(double));
  print_hash("v", v, (size_t)n * n * n, sizeof(double));
  return 0;
}
