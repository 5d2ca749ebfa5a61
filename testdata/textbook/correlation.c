// Pearson's correlation of n variables: the mean product of their standard scores.
#include "textbook.h"

__attribute__((noinline)) void correlation(int samples, int n, const double *x, double *z,
                                           double *r) {
  for (int i = 0; i < n; i++) {
    double mean = 0, variance = 0;
    for (int s = 0; s < samples; s++)
      mean += x[s * n + i];
    mean /= samples;
    for (int s = 0; s < samples; s++)
      variance += (x[s * n + i] - mean) * (x[s * n + i] - mean);
    double deviation = sqrt(variance / samples);
    for (int s = 0; s < samples; s++)
      z[s * n + i] = (x[s * n + i] - mean) / deviation;
  }
  for (int i = 0; i < n; i++)
    for (int j = 0; j <= i; j++) {
      double sum = 0;
      for (int s = 0; s < samples; s++)
        sum += z[s * n + i] * z[s * n + j];
      r[i * n + j] = r[j * n + i] = sum / samples;
    }
}

int main(int argc, char **argv) {
  int n = argument(argc, argv, 1, 803);
  int samples = n + n / 5 + 2;
  void *x = random_doubles(samples, n), *z = random_doubles(samples, n), *r = random_doubles(n, n);

  double start = now();
  correlation(samples, n, x, z, r);
  print_seconds_since(start);

  print_hash("r", r, (size_t)n * n, sizeof(double));
  return 0;
}
