// Solves L x = b by forward substitution.
#include "textbook.h"

__attribute__((noinline)) void solve(int n, const double *l, const double *b, double *x) {
  for (int i = 0; i < n; i++) {
    double sum = b[i];
    for (int k = 0; k < i; k++)
      sum -= l[i * n + k] * x[k];
    x[i] = sum / l[i * n + i];
  }
}

int main(int argc, char **argv) {
  int n = argument(argc, argv, 1, 2003);
  int calls = argument(argc, argv, 2, 200);
  void *l = dominant_matrix(n), *b = random_doubles(1, n), *x = random_doubles(1, n);

  double start = now();
  for (int call = 0; call < calls; call++)
    solve(n, l, b, x);
  print_seconds_since(start);

  print_hash("x", x, n, sizeof(double));
  return 0;
}
