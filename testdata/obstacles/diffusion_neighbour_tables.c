// Edge-stopping diffusion of an image. Small tables give each row's and column's neighbours, to handle the borders.
#include "obstacles.h"

__attribute__((noinline)) void diffuse(int rows, int columns, const int *up, const int *down,
                                       const int *left, const int *right, const float *in, float *out) {
  for (int y = 0; y < rows; y++)
    for (int x = 0; x < columns; x++) {
      float centre = in[y * columns + x];
      float n = in[up[y] * columns + x] - centre, s = in[down[y] * columns + x] - centre;
      float w = in[y * columns + left[x]] - centre, e = in[y * columns + right[x]] - centre;
      float contrast = (n * n + s * s + w * w + e * e) / (centre * centre);
      float bend = (n + s + w + e) / centre;
      float conductance = 1 / (1 + contrast / (1 + bend * bend));
      out[y * columns + x] = centre + 0.2f * conductance * (n + s + w + e);
    }
}

static float *random_floats(size_t count, float low, float high) {
  float *values = malloc(count * sizeof *values);
  for (size_t i = 0; i < count; i++)
    values[i] = low + (high - low) * (next_random() % 2001) / 2000;
  return values;
}

static int *neighbours(int count, int shift) {
  int *table = malloc(count * sizeof *table);
  for (int i = 0; i < count; i++)
    table[i] = i + shift < 0 || i + shift >= count ? i : i + shift;
  return table;
}

int main(int argc, char **argv) {
  int rows = argc > 1 ? atoi(argv[1]) : 600;
  int columns = rows + 11;
  size_t count = (size_t)rows * columns;
  float *a = random_floats(count, 1, 3), *b = calloc(count, sizeof *b);
  int *up = neighbours(rows, -1), *down = neighbours(rows, 1);
  int *left = neighbours(columns, -1), *right = neighbours(columns, 1);

  double start = now();
  for (int i = 0; i < 120; i++) {
    diffuse(rows, columns, up, down, left, right, a, b);
    diffuse(rows, columns, up, down, left, right, b, a);
  }
  fprintf(stderr, "seconds %f\n", now() - start);

  print_hash("image", a, count * sizeof *a);
  return 0;
}
