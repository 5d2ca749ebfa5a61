// The rank-2 update A += u v^T + v u^T, then y = A^T x and z = A y.
#include "textbook.h"

__attribute__((noinline)) void update_and_apply(int n, double a[n][n], double u[n], double v[n],
                                                double x[n], double y[n], double z[n]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      a[i][j] += u[i] * v[j] + v[i] * u[j];
  for (int j = 0; j < n; j++) {
    double sum = 0;
    for (int i = 0; i < n; i++)
      sum += a[i][j] * x[i];
    y[j] = sum;
  }
  for (int i = 0; i < n; i++) {
    double sum = 0;
    for (int j = 0; j < n; j++)
      sum += a[i][j] * y[j];
    z[i] = sum;
  }
}

int main(int argc, char **argv) {
  int n = argument(argc, argv, 1, 2003);
  int calls = argument(argc, argv, 2, 40);
  void *a = random_doubles(n, n), *u = random_doubles(1, n), *v = random_doubles(1, n);
  void *x = random_doubles(1, n), *y = random_doubles(1, n), *z = random_doubles(1, n);

  double start = now();
  for (int call = 0; call < calls; call++)
    update_and_apply(n, a, u, v, x, y, z);
  print_seconds_since(start);

  print_hash("a", a, (size_t)n * n, sizeof(double));
  print_hash("z", z, n, sizeof(double));
  return 0;
}
