// Updates two fields only in the cells that are wet; wet and dry cells come in long runs.
#include "obstacles.h"

__attribute__((noinline)) void update(int n, const float *restrict depth, const float *restrict rain,
                                      float *restrict water, float *restrict silt) {
  for (int i = 0; i < n; i++)
    if (depth[i] > 0) {
      water[i] += rain[i] * depth[i];
      silt[i] += rain[i] * rain[i];
    }
}

int main(int argc, char **argv) {
  int n = argc > 1 ? atoi(argv[1]) : 20000;
  float *depth = malloc(4 * n), *rain = malloc(4 * n), *water = calloc(n, 4), *silt = calloc(n, 4);
  for (int i = 0; i < n; i++)
    depth[i] = (i / 301 % 2 ? -1 : 1) * (next_random() / 1e7f), rain[i] = next_random() / 1e9f;
  double start = now();
  for (int pass = 0; pass < 20000; pass++)
    update(n, depth, rain, water, silt);
  fprintf(stderr, "seconds %f\n", now() - start);
  print_hash("water", water, 4 * n);
  print_hash("silt", silt, 4 * n);
  return 0;
}
