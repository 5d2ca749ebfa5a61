// The product of four matrices from left to right: R = ((A B) C) D.
#include "textbook.h"

__attribute__((noinline)) void chain(int n, int m, const double *a, const double *b,
                                     const double *c, const double *d, double *ab, double *abc,
                                     double *r) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      double sum = 0;
      for (int k = 0; k < m; k++)
        sum += a[i * m + k] * b[k * n + j];
      ab[i * n + j] = sum;
    }
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++) {
      double sum = 0;
      for (int k = 0; k < n; k++)
        sum += ab[i * n + k] * c[k * m + j];
      abc[i * m + j] = sum;
    }
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      double sum = 0;
      for (int k = 0; k < m; k++)
        sum += abc[i * m + k] * d[k * n + j];
      r[i * n + j] = sum;
    }
}

int main(int argc, char **argv) {
  int n = argument(argc, argv, 1, 551);
  int m = n + 6;
  void *a = random_doubles(n, m), *b = random_doubles(m, n);
  void *c = random_doubles(n, m), *d = random_doubles(m, n);
  void *ab = random_doubles(n, n), *abc = random_doubles(n, m), *r = random_doubles(n, n);

  double start = now();
  chain(n, m, a, b, c, d, ab, abc, r);
  print_seconds_since(start);

  print_hash("r", r, (size_t)n * n, sizeof(double));
  return 0;
}
