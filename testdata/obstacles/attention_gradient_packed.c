// Gradients of causal attention with respect to queries, keys and values, which lie side by side in
// each row of one array: all heads' queries, then their keys, then their values.
#include "obstacles.h"

__attribute__((noinline)) void gradients(int length, int width, int heads, const float *packed, const float *share,
                                         const float *score_gradient, const float *upstream, float *result) {
  int depth = width / heads, pitch = 3 * width;
  for (int t = 0; t < length; t++)
    for (int h = 0; h < heads; h++)
      for (int s = 0; s <= t; s++) {
        int pair = (h * length + t) * length + s, mine = t * pitch + h * depth, theirs = s * pitch + h * depth;
        for (int e = 0; e < depth; e++) {
          result[mine + e] += score_gradient[pair] * packed[theirs + width + e];
          result[theirs + width + e] += score_gradient[pair] * packed[mine + e];
          result[theirs + 2 * width + e] += share[pair] * upstream[t * width + h * depth + e];
        }
      }
}

static float *random_floats(size_t count, float low, float high) {
  float *values = malloc(count * sizeof *values);
  for (size_t i = 0; i < count; i++)
    values[i] = low + (high - low) * (next_random() % 2001) / 2000;
  return values;
}

int main(int argc, char **argv) {
  int length = argc > 1 ? atoi(argv[1]) : 720;
  volatile int settings[] = {12, 64};
  int heads = settings[0], width = heads * settings[1];
  size_t count = (size_t)length * 3 * width, pairs = (size_t)heads * length * length;
  float *packed = random_floats(count, -1, 1), *upstream = random_floats(count / 3, -1, 1);
  float *share = random_floats(pairs, 0, 1), *score_gradient = random_floats(pairs, -1, 1);
  float *result = calloc(count, sizeof *result);

  double start = now();
  gradients(length, width, heads, packed, share, score_gradient, upstream, result);
  fprintf(stderr, "seconds %f\n", now() - start);

  print_hash("result", result, count * sizeof *result);
  return 0;
}
