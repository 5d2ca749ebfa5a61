// Yee's scheme for transverse magnetic waves in a conducting box, with a point source.
#include "textbook.h"

__attribute__((noinline)) void fdtd(int n, int m, int steps, double courant, const double *pulse,
                                    double *ez, double *hx, double *hy) {
  for (int t = 0; t < steps; t++) {
    for (int i = 0; i < n; i++)
      for (int j = 0; j < m - 1; j++)
        hx[i * m + j] -= courant * (ez[i * m + j + 1] - ez[i * m + j]);
    for (int i = 0; i < n - 1; i++)
      for (int j = 0; j < m; j++)
        hy[i * m + j] += courant * (ez[(i + 1) * m + j] - ez[i * m + j]);
    for (int i = 1; i < n - 1; i++)
      for (int j = 1; j < m - 1; j++)
        ez[i * m + j] += courant * ((hy[i * m + j] - hy[(i - 1) * m + j]) -
                                    (hx[i * m + j] - hx[i * m + j - 1]));
    ez[n / 2 * m + m / 2] += pulse[t];
  }
}

int main(int argc, char **argv) {
  int n = argument(argc, argv, 1, 1803);
  int steps = argument(argc, argv, 2, 101);
  int m = n + 10;
  void *pulse = random_doubles(1, steps), *ez = random_doubles(n, m);
  void *hx = random_doubles(n, m), *hy = random_doubles(n, m);

  double start = now();
  fdtd(n, m, steps, 0.6, pulse, ez, hx, hy);
  print_seconds_since(start);

  print_hash("ez", ez, (size_t)n * m, sizeof(double));
  print_hash("hx", hx, (size_t)n * m, sizeof(double));
  print_hash("hy", hy, (size_t)n * m, sizeof(double));
  return 0;
}
