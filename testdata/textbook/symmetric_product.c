// C = S B, where only the lower triangle of the symmetric S is read.
#include "textbook.h"

__attribute__((noinline)) void symmetric_product(int n, int m, double s[n][n], double b[n][m],
                                                 double c[n][m]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++) {
      double sum = 0;
      for (int k = 0; k <= i; k++)
        sum += s[i][k] * b[k][j];
      for (int k = i + 1; k < n; k++)
        sum += s[k][i] * b[k][j];
      c[i][j] = sum;
    }
}

int main(int argc, char **argv) {
  int n = argument(argc, argv, 1, 753);
  int m = n + 10;
  void *s = random_doubles(n, n), *b = random_doubles(n, m), *c = random_doubles(n, m);

  double start = now();
  symmetric_product(n, m, s, b, c);
  print_seconds_since(start);

  print_hash("c", c, (size_t)n * m, sizeof(double));
  return 0;
}
