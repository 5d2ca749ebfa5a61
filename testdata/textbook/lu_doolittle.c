// A = L U in place by Doolittle's method: row k of U, then column k of L.
#include "textbook.h"

__attribute__((noinline)) void doolittle(int n, double a[n][n]) {
  for (int k = 0; k < n; k++) {
    for (int j = k; j < n; j++)
      for (int p = 0; p < k; p++)
        a[k][j] -= a[k][p] * a[p][j];
    for (int i = k + 1; i < n; i++) {
      for (int p = 0; p < k; p++)
        a[i][k] -= a[i][p] * a[p][k];
      a[i][k] /= a[k][k];
    }
  }
}

int main(int argc, char **argv) {
  int n = argument(argc, argv, 1, 1303);
  void *a = dominant_matrix(n);

  double start = now();
  doolittle(n, a);
  print_seconds_since(start);

  print_hash("a", a, (size_t)n * n, sizeof(double));
  return 0;
}
