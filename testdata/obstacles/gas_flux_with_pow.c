// Fluxes of a gas across cell faces: interpolation and divisions around one call of pow for each face.
#include "obstacles.h"

#include <math.h>

static inline double face(const double *q) { return -q[0] / 12 + 7 * q[1] / 12 + 7 * q[2] / 12 - q[3] / 12; }

__attribute__((noinline)) void fluxes(int rows, int faces, const double *cells, double *flux) {
  int pitch = faces + 3;
  for (int y = 0; y < rows; y++)
    for (int x = 0; x < faces; x++) {
      double q[4];
      for (int v = 0; v < 4; v++)
        q[v] = face(&cells[(v * rows + y) * pitch + x]);
      double along = q[1] / q[0], sideways = q[2] / q[0], heat = q[3] / q[0];
      double pressure = 0.4 * pow(q[0] * heat, 1.4);
      flux[(0 * rows + y) * faces + x] = q[0] * along;
      flux[(1 * rows + y) * faces + x] = q[0] * along * along + pressure;
      flux[(2 * rows + y) * faces + x] = q[0] * along * sideways;
      flux[(3 * rows + y) * faces + x] = q[0] * along * heat;
    }
}

static double *random_doubles(size_t count, double low, double high) {
  double *values = malloc(count * sizeof *values);
  for (size_t i = 0; i < count; i++)
    values[i] = low + (high - low) * (next_random() % 2001) / 2000;
  return values;
}

int main(int argc, char **argv) {
  int faces = argc > 1 ? atoi(argv[1]) : 200;
  int rows = faces / 2 + 1;
  double *cells = random_doubles((size_t)4 * rows * (faces + 3), 1, 2);
  double *flux = calloc((size_t)4 * rows * faces, sizeof *flux);

  double start = now();
  for (int i = 0; i < 700; i++)
    fluxes(rows, faces, cells, flux);
  fprintf(stderr, "seconds %f\n", now() - start);

  print_hash("flux", flux, (size_t)4 * rows * faces * sizeof *flux);
  return 0;
}
