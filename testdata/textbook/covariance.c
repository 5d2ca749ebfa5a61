// The sample covariance of n variables, from a table with one observation in each row.
#include "textbook.h"

__attribute__((noinline)) void covariance(int samples, int n, double x[samples][n], double mean[n],
                                          double cov[n][n]) {
  for (int i = 0; i < n; i++) {
    double sum = 0;
    for (int s = 0; s < samples; s++)
      sum += x[s][i];
    mean[i] = sum / samples;
  }
  for (int i = 0; i < n; i++)
    for (int j = 0; j <= i; j++) {
      double sum = 0;
      for (int s = 0; s < samples; s++)
        sum += (x[s][i] - mean[i]) * (x[s][j] - mean[j]);
      cov[i][j] = cov[j][i] = sum / (samples - 1);
    }
}

int main(int argc, char **argv) {
  int n = argument(argc, argv, 1, 803);
  int samples = n + n / 5 + 2;
  void *x = random_doubles(samples, n), *mean = random_doubles(1, n), *cov = random_doubles(n, n);

  double start = now();
  covariance(samples, n, x, mean, cov);
  print_seconds_since(start);

  print_hash("mean", mean, n, sizeof(double));
  print_hash("cov", cov, (size_t)n * n, sizeof(double));
  return 0;
}
