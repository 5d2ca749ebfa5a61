// Jacobi's iteration for -u'' = f on a line, with two arrays in turn.
#include "textbook.h"

__attribute__((noinline)) void jacobi(int n, int steps, const double *f, double *u, double *v) {
  for (int t = 0; t < steps; t++) {
    for (int i = 1; i < n - 1; i++)
      v[i] = 0.5 * (u[i - 1] + u[i + 1] + f[i]);
    for (int i = 1; i < n - 1; i++)
      u[i] = 0.5 * (v[i - 1] + v[i + 1] + f[i]);
  }
}

int main(int argc, char **argv) {
  int n = argument(argc, argv, 1, 2000003);
  int steps = argument(argc, argv, 2, 151);
  void *f = random_doubles(1, n), *u = random_doubles(1, n), *v = random_doubles(1, n);

  double start = now();
  jacobi(n, steps, f, u, v);
  print_seconds_since(start);

  print_hash("u", u, n, sizeof(double));
  return 0;
}
