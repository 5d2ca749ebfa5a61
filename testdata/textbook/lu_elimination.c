// A = L U in place by Gaussian elimination, without pivoting.
#include "textbook.h"

__attribute__((noinline)) void eliminate(int n, double *a) {
  for (int k = 0; k < n; k++)
    for (int i = k + 1; i < n; i++) {
      a[i * n + k] /= a[k * n + k];
      for (int j = k + 1; j < n; j++)
        a[i * n + j] -= a[i * n + k] * a[k * n + j];
    }
}

int main(int argc, char **argv) {
  int n = argument(argc, argv, 1, 1503);
  void *a = dominant_matrix(n);

  double start = now();
  eliminate(n, a);
  print_seconds_since(start);

  print_hash("a", a, (size_t)n * n, sizeof(double));
  return 0;
}
