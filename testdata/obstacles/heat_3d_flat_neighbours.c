// 3D heat flow with insulated walls. The flat index of a neighbour falls back to the cell's own at a wall.
#include "obstacles.h"

__attribute__((noinline)) void advance(int nx, int ny, int nz, const float *source, const float *old, float *next) {
  for (int z = 0; z < nz; z++)
    for (int y = 0; y < ny; y++)
      for (int x = 0; x < nx; x++) {
        int here = x + y * nx + z * nx * ny;
        int left = x == 0 ? here : here - 1, right = x == nx - 1 ? here : here + 1;
        int front = y == 0 ? here : here - nx, back = y == ny - 1 ? here : here + nx;
        int below = z == 0 ? here : here - nx * ny, above = z == nz - 1 ? here : here + nx * ny;
        next[here] = 0.4f * old[here] + 0.1f * (old[left] + old[right]) + 0.1f * (old[front] + old[back]) +
                     0.1f * (old[below] + old[above]) + source[here];
      }
}

static float *random_floats(size_t count, float low, float high) {
  float *values = malloc(count * sizeof *values);
  for (size_t i = 0; i < count; i++)
    values[i] = low + (high - low) * (next_random() % 2001) / 2000;
  return values;
}

int main(int argc, char **argv) {
  int ny = argc > 1 ? atoi(argv[1]) : 128;
  int nx = ny + 3, nz = ny / 8 + 1;
  size_t count = (size_t)nx * ny * nz;
  float *source = random_floats(count, 0, 0.01f), *a = random_floats(count, 0, 1), *b = calloc(count, sizeof *b);

  double start = now();
  for (int i = 0; i < 500; i++) {
    advance(nx, ny, nz, source, a, b);
    advance(nx, ny, nz, source, b, a);
  }
  fprintf(stderr, "seconds %f\n", now() - start);

  print_hash("heat", a, count * sizeof *a);
  return 0;
}
