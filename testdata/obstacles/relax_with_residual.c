// Jacobi sweeps of a 3D variable-coefficient stencil that also add up the squared residual, in order.
#include "obstacles.h"

__attribute__((noinline)) float sweep(int n, float u[n][n][n], float next[n][n][n], float kx[n][n][n],
                                      float ky[n][n][n], float kz[n][n][n], float load[n][n][n]) {
  float norm = 0;
  for (int z = 1; z < n - 1; z++)
    for (int y = 1; y < n - 1; y++)
      for (int x = 1; x < n - 1; x++) {
        float faces = kx[z][y][x] * (u[z][y][x - 1] + u[z][y][x + 1]) +
                      ky[z][y][x] * (u[z][y - 1][x] + u[z][y + 1][x]) +
                      kz[z][y][x] * (u[z - 1][y][x] + u[z + 1][y][x]);
        float edges = u[z][y - 1][x - 1] + u[z][y - 1][x + 1] + u[z][y + 1][x - 1] + u[z][y + 1][x + 1] +
                      u[z - 1][y][x - 1] + u[z - 1][y][x + 1] + u[z + 1][y][x - 1] + u[z + 1][y][x + 1] +
                      u[z - 1][y - 1][x] + u[z - 1][y + 1][x] + u[z + 1][y - 1][x] + u[z + 1][y + 1][x];
        float residual = load[z][y][x] + faces + 0.02f * edges - u[z][y][x];
        norm += residual * residual;
        next[z][y][x] = u[z][y][x] + 0.7f * residual;
      }
  return norm;
}

static float *random_floats(size_t count, float low, float high) {
  float *values = malloc(count * sizeof *values);
  for (size_t i = 0; i < count; i++)
    values[i] = low + (high - low) * (next_random() % 2001) / 2000;
  return values;
}

int main(int argc, char **argv) {
  int n = (argc > 1 ? atoi(argv[1]) : 72) + 2;
  size_t count = (size_t)n * n * n;
  void *u = random_floats(count, 0, 1), *next = random_floats(count, 0, 1);
  void *kx = random_floats(count, 0.1f, 0.12f), *ky = random_floats(count, 0.1f, 0.12f);
  void *kz = random_floats(count, 0.1f, 0.12f), *load = random_floats(count, 0, 1);
  float norms[130];

  double start = now();
  for (int i = 0; i < 130; i++)
    norms[i] = sweep(n, u, next, kx, ky, kz, load) + sweep(n, next, u, kx, ky, kz, load);
  fprintf(stderr, "seconds %f\n", now() - start);

  print_hash("u", u, count * sizeof(float));
  print_hash("norms", norms, sizeof norms);
  return 0;
}
