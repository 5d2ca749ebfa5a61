// A = Q R by the modified Gram-Schmidt process. Q overwrites A.
#include "textbook.h"

__attribute__((noinline)) void gram_schmidt(int m, int n, double a[m][n], double r[n][n]) {
  for (int k = 0; k < n; k++) {
    double squares = 0;
    for (int i = 0; i < m; i++)
      squares += a[i][k] * a[i][k];
    r[k][k] = sqrt(squares);
    for (int i = 0; i < m; i++)
      a[i][k] /= r[k][k];
    for (int j = k + 1; j < n; j++) {
      double projection = 0;
      for (int i = 0; i < m; i++)
        projection += a[i][k] * a[i][j];
      r[k][j] = projection;
      for (int i = 0; i < m; i++)
        a[i][j] -= projection * a[i][k];
    }
  }
}

int main(int argc, char **argv) {
  int n = argument(argc, argv, 1, 703);
  int m = n + n / 5 + 2;
  void *a = random_doubles(m, n), *r = random_doubles(n, n);

  double start = now();
  gram_schmidt(m, n, a, r);
  print_seconds_since(start);

  print_hash("a", a, (size_t)n * m, sizeof(double));
  print_hash("r", r, (size_t)n * n, sizeof(double));
  return 0;
}
