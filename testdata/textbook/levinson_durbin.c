// The coefficients a[1..n] of the best linear predictor, from the autocorrelation r[0..n].
#include "textbook.h"

__attribute__((noinline)) void levinson_durbin(int n, const double *r, double *a,
                                               double *previous) {
  double error = r[0];
  for (int order = 1; order <= n; order++) {
    double residual = r[order];
    for (int j = 1; j < order; j++)
      residual -= a[j] * r[order - j];
    double reflection = residual / error;
    for (int j = 1; j < order; j++)
      previous[j] = a[j];
    for (int j = 1; j < order; j++)
      a[j] = previous[j] - reflection * previous[order - j];
    a[order] = reflection;
    error *= 1 - reflection * reflection;
  }
}

int main(int argc, char **argv) {
  int n = argument(argc, argv, 1, 25013);
  double *r = random_doubles(1, n + 1), *a = random_doubles(1, n + 1);
  void *previous = random_doubles(1, n + 1);
  r[0] = 2.0 * n + 1; // makes the Toeplitz matrix positive definite

  double start = now();
  levinson_durbin(n, r, a, previous);
  print_seconds_since(start);

  print_hash("a", a, n + 1, sizeof(double));
  return 0;
}
