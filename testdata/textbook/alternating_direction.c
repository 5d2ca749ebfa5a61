// The Peaceman-Rachford scheme for the heat equation on a square: half a step implicit along rows,
// then half a step along columns. Each line is a tridiagonal system, solved by the Thomas
// algorithm; all lines have the same matrix, so it is factored once.
#include "textbook.h"

__attribute__((noinline)) void alternate(int n, int steps, double r, double u[n][n],
                                         double half[n][n], double pivot[n], double upper[n]) {
  upper[0] = 0;
  for (int k = 1; k < n - 1; k++) {
    pivot[k] = 1 + 2 * r - r * upper[k - 1];
    upper[k] = r / pivot[k];
  }
  for (int t = 0; t < steps; t++) {
    for (int i = 1; i < n - 1; i++) {
      for (int j = 1; j < n - 1; j++) {
        double right_side = (1 - 2 * r) * u[i][j] + r * (u[i - 1][j] + u[i + 1][j]);
        half[i][j] = (right_side + r * half[i][j - 1]) / pivot[j];
      }
      for (int j = n - 2; j >= 1; j--)
        half[i][j] += upper[j] * half[i][j + 1];
    }
    for (int j = 1; j < n - 1; j++) {
      for (int i = 1; i < n - 1; i++) {
        double right_side = (1 - 2 * r) * half[i][j] + r * (half[i][j - 1] + half[i][j + 1]);
        u[i][j] = (right_side + r * u[i - 1][j]) / pivot[i];
      }
      for (int i = n - 2; i >= 1; i--)
        u[i][j] += upper[i] * u[i + 1][j];
    }
  }
}

int main(int argc, char **argv) {
  int n = argument(argc, argv, 1, 1803);
  int steps = argument(argc, argv, 2, 11);
  void *u = random_doubles(n, n), *half = random_doubles(n, n);
  void *pivot = random_doubles(1, n), *upper = random_doubles(1, n);

  double start = now();
  alternate(n, steps, 0.8, u, half, pivot, upper);
  print_seconds_since(start);

  print_hash("u", u, (size_t)n * n, sizeof(double));
  return 0;
}
