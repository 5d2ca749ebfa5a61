// The change of basis B = Q^T (A Q), through a temporary.
#include "textbook.h"

__attribute__((noinline)) void change_basis(int n, int m, double a[n][n], double q[n][m],
                                            double aq[n][m], double b[m][m]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++) {
      double sum = 0;
      for (int k = 0; k < n; k++)
        sum += a[i][k] * q[k][j];
      aq[i][j] = sum;
    }
  for (int i = 0; i < m; i++)
    for (int j = 0; j < m; j++) {
      double sum = 0;
      for (int k = 0; k < n; k++)
        sum += q[k][i] * aq[k][j];
      b[i][j] = sum;
    }
}

int main(int argc, char **argv) {
  int n = argument(argc, argv, 1, 601);
  int m = n + 6;
  void *a = random_doubles(n, n), *q = random_doubles(n, m);
  void *aq = random_doubles(n, m), *b = random_doubles(m, m);

  double start = now();
  change_basis(n, m, a, q, aq, b);
  print_seconds_since(start);

  print_hash("b", b, (size_t)m * m, sizeof(double));
  return 0;
}
