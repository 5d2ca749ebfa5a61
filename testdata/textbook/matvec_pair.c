// y = A x and w = A^T v in one pass over A.
#include "textbook.h"

__attribute__((noinline)) void both_products(int n, int m, const double *a, const double *x,
                                             const double *v, double *y, double *w) {
  for (int j = 0; j < m; j++)
    w[j] = 0;
  for (int i = 0; i < n; i++) {
    double sum = 0;
    for (int j = 0; j < m; j++) {
      sum += a[i * m + j] * x[j];
      w[j] += a[i * m + j] * v[i];
    }
    y[i] = sum;
  }
}

int main(int argc, char **argv) {
  int n = argument(argc, argv, 1, 2003);
  int calls = argument(argc, argv, 2, 100);
  int m = n + 10;
  void *a = random_doubles(n, m), *x = random_doubles(1, m), *v = random_doubles(1, n);
  void *y = random_doubles(1, n), *w = random_doubles(1, m);

  double start = now();
  for (int call = 0; call < calls; call++)
    both_products(n, m, a, x, v, y, w);
  print_seconds_since(start);

  print_hash("y", y, n, sizeof(double));
  print_hash("w", w, m, sizeof(double));
  return 0;
}
