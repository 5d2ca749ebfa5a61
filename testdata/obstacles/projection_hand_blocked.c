// Y = X * W' + offset, blocked by hand: eight rows at a time, summed in a small local array.
#include "obstacles.h"

__attribute__((noinline)) void project(int rows, int width, int units, const float *x,
                                       const float *w, const float *offset, float *y) {
  const int block = 8; // In C this is no constant expression, so `sums` has variable length.
  for (int first = 0; first < rows; first += block)
    for (int u = 0; u < units; u++) {
      float sums[block];
      for (int r = 0; r < block; r++)
        sums[r] = offset ? offset[u] : 0;
      for (int k = 0; k < width; k++)
        for (int r = 0; r < block; r++)
          sums[r] += x[(first + r) * width + k] * w[u * width + k];
      for (int r = 0; r < block; r++)
        y[(first + r) * units + u] = sums[r];
    }
}

static float *random_floats(size_t count, float low, float high) {
  float *values = malloc(count * sizeof *values);
  for (size_t i = 0; i < count; i++)
    values[i] = low + (high - low) * (next_random() % 2001) / 2000;
  return values;
}

int main(int argc, char **argv) {
  int width = argc > 1 ? atoi(argv[1]) : 1300;
  int units = width + 5, rows = (width / 8 + 1) * 8;
  float *x = random_floats((size_t)rows * width, -1, 1);
  float *w = random_floats((size_t)units * width, -1, 1);
  float *offset = random_floats(units, -1, 1);
  float *y = calloc((size_t)rows * units, sizeof *y);

  double start = now();
  project(rows, width, units, x, w, offset, y);
  fprintf(stderr, "seconds %f\n", now() - start);

  print_hash("y", y, (size_t)rows * units * sizeof *y);
  return 0;
}
