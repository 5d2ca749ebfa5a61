// y = A^T (A x), the operator of the normal equations.
#include "textbook.h"

__attribute__((noinline)) void normal_product(int n, int m, double a[n][m], double x[m],
                                              double ax[n], double y[m]) {
  for (int i = 0; i < n; i++) {
    double sum = 0;
    for (int j = 0; j < m; j++)
      sum += a[i][j] * x[j];
    ax[i] = sum;
  }
  for (int j = 0; j < m; j++) {
    double sum = 0;
    for (int i = 0; i < n; i++)
      sum += a[i][j] * ax[i];
    y[j] = sum;
  }
}

int main(int argc, char **argv) {
  int n = argument(argc, argv, 1, 2003);
  int calls = argument(argc, argv, 2, 40);
  int m = n + 10;
  void *a = random_doubles(n, m), *x = random_doubles(1, m);
  void *ax = random_doubles(1, n), *y = random_doubles(1, m);

  double start = now();
  for (int call = 0; call < calls; call++)
    normal_product(n, m, a, x, ax, y);
  print_seconds_since(start);

  print_hash("y", y, m, sizeof(double));
  return 0;
}
