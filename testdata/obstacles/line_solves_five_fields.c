// Five-band elimination along every line of a plane, in place. The bands of a point lie side by side, as do its five unknowns.
#include "obstacles.h"

#include <string.h>

__attribute__((noinline)) void eliminate(int lines, int n, double band[lines][n][5], double u[lines][n][5]) {
  for (int l = 0; l < lines; l++)
    for (int i = 0; i < n - 2; i++) {
      double scale = 1 / band[l][i][2];
      double first = band[l][i][3] *= scale, second = band[l][i][4] *= scale;
      for (int m = 0; m < 5; m++)
        u[l][i][m] *= scale;
      for (int d = 1; d <= 2; d++) {
        double f = band[l][i + d][2 - d];
        band[l][i + d][3 - d] -= f * first;
        band[l][i + d][4 - d] -= f * second;
        for (int m = 0; m < 5; m++)
          u[l][i + d][m] -= f * u[l][i][m];
      }
    }
}

static double *random_doubles(size_t count, double low, double high) {
  double *values = malloc(count * sizeof *values);
  for (size_t i = 0; i < count; i++)
    values[i] = low + (high - low) * (next_random() % 2001) / 2000;
  return values;
}

int main(int argc, char **argv) {
  int n = argc > 1 ? atoi(argv[1]) : 36;
  size_t count = (size_t)n * n * 5, size = count * sizeof(double);
  double *bands = random_doubles(count, -0.2, 0.2), *values = random_doubles(count, -1, 1);
  void *band = malloc(size), *u = malloc(size);
  for (size_t i = 2; i < count; i += 5)
    bands[i] += 1;

  double start = now();
  for (int i = 0; i < 30000; i++) {
    memcpy(band, bands, size);
    memcpy(u, values, size);
    eliminate(n, n, band, u);
  }
  fprintf(stderr, "seconds %f\n", now() - start);

  print_hash("band", band, size);
  print_hash("u", u, size);
  return 0;
}
