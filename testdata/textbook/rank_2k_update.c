// C += A B^T + B A^T, on the lower triangle.
#include "textbook.h"

__attribute__((noinline)) void rank_2k_update(int n, int m, const double *a, const double *b,
                                              double *c) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j <= i; j++)
      for (int k = 0; k < m; k++)
        c[i * n + j] += a[i * m + k] * b[j * m + k] + b[i * m + k] * a[j * m + k];
}

int main(int argc, char **argv) {
  int n = argument(argc, argv, 1, 1003);
  int m = n + 10;
  void *a = random_doubles(n, m), *b = random_doubles(n, m), *c = random_doubles(n, n);

  double start = now();
  rank_2k_update(n, m, a, b, c);
  print_seconds_since(start);

  print_hash("c", c, (size_t)n * n, sizeof(double));
  return 0;
}
