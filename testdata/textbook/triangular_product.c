// B = U B in place, for an upper triangular U. Row i needs only the rows from i on.
#include "textbook.h"

__attribute__((noinline)) void triangular_product(int n, int m, const double *u, double *b) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++) {
      double sum = 0;
      for (int k = i; k < n; k++)
        sum += u[i * n + k] * b[k * m + j];
      b[i * m + j] = sum;
    }
}

int main(int argc, char **argv) {
  int n = argument(argc, argv, 1, 1103);
  int m = n + 10;
  void *u = random_doubles(n, n), *b = random_doubles(n, m);

  double start = now();
  triangular_product(n, m, u, b);
  print_seconds_since(start);

  print_hash("b", b, (size_t)n * m, sizeof(double));
  return 0;
}
