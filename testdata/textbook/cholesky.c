// A = L L^T in place, column by column, on the lower triangle.
#include "textbook.h"

__attribute__((noinline)) void cholesky(int n, double a[n][n]) {
  for (int j = 0; j < n; j++) {
    double diagonal = a[j][j];
    for (int k = 0; k < j; k++)
      diagonal -= a[j][k] * a[j][k];
    a[j][j] = sqrt(diagonal);
    for (int i = j + 1; i < n; i++) {
      double sum = a[i][j];
      for (int k = 0; k < j; k++)
        sum -= a[i][k] * a[j][k];
      a[i][j] = sum / a[j][j];
    }
  }
}

int main(int argc, char **argv) {
  int n = argument(argc, argv, 1, 1603);
  void *a = dominant_matrix(n);

  double start = now();
  cholesky(n, a);
  print_seconds_since(start);

  print_hash("a", a, (size_t)n * n, sizeof(double));
  return 0;
}
