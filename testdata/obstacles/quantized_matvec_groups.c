// A matrix-vector product on 8-bit values, with one scale for each group; the group's length is a run-time value.
#include "obstacles.h"

__attribute__((noinline)) void apply(int rows, int columns, int group, const int8_t *matrix,
                                     const float *matrix_scale, const int8_t *vector,
                                     const float *vector_scale, float *result) {
  for (int r = 0; r < rows; r++) {
    float total = 0;
    for (int c = 0; c + group <= columns; c += group) {
      int dot = 0;
      for (int e = 0; e < group; e++)
        dot += matrix[r * columns + c + e] * vector[c + e];
      total += dot * matrix_scale[(r * columns + c) / group] * vector_scale[c / group];
    }
    result[r] += total;
  }
}

static float *random_floats(size_t count, float low, float high) {
  float *values = malloc(count * sizeof *values);
  for (size_t i = 0; i < count; i++)
    values[i] = low + (high - low) * (next_random() % 2001) / 2000;
  return values;
}

int main(int argc, char **argv) {
  int rows = argc > 1 ? atoi(argv[1]) : 1024;
  volatile int setting = 32;
  int group = setting, columns = (rows / group + 1) * group;
  size_t count = (size_t)rows * columns;
  int8_t *matrix = malloc(count), *vector = malloc(columns);
  for (size_t i = 0; i < count; i++)
    matrix[i] = (int)(next_random() % 255) - 127;
  for (int i = 0; i < columns; i++)
    vector[i] = (int)(next_random() % 255) - 127;
  float *matrix_scale = random_floats(count / group, 0.001f, 0.002f);
  float *vector_scale = random_floats(columns / group, 0.001f, 0.002f);
  float *result = calloc(rows, sizeof *result);

  double start = now();
  for (int i = 0; i < 2500; i++)
    apply(rows, columns, group, matrix, matrix_scale, vector, vector_scale, result);
  fprintf(stderr, "seconds %f\n", now() - start);

  print_hash("result", result, rows * sizeof *result);
  return 0;
}
