// The input gradient of a dense layer over a batch of sequences, under `omp parallel for collapse(2)`.
// Build with -fopenmp; without it the pragma is ignored.
#include "obstacles.h"

__attribute__((noinline)) void input_gradient(int batch, int steps, int inputs, int outputs,
                                              const float *upstream, const float *weights,
                                              float *gradient) {
#pragma omp parallel for collapse(2)
  for (int s = 0; s < batch; s++)
    for (int p = 0; p < steps; p++)
      for (int o = 0; o < outputs; o++) {
        float g = upstream[s * steps * outputs + p * outputs + o];
        for (int i = 0; i < inputs; i++)
          gradient[s * steps * inputs + p * inputs + i] += g * weights[o * inputs + i];
      }
}

static float *random_floats(size_t count, float low, float high) {
  float *values = malloc(count * sizeof *values);
  for (size_t i = 0; i < count; i++)
    values[i] = low + (high - low) * (next_random() % 2001) / 2000;
  return values;
}

int main(int argc, char **argv) {
  int inputs = argc > 1 ? atoi(argv[1]) : 1400;
  int outputs = inputs + 9, batch = 6, steps = inputs / 4 + 1;
  size_t rows = (size_t)batch * steps;
  float *upstream = random_floats(rows * outputs, -1, 1);
  float *weights = random_floats((size_t)outputs * inputs, -1, 1);
  float *gradient = random_floats(rows * inputs, -1, 1);

  double start = now();
  input_gradient(batch, steps, inputs, outputs, upstream, weights, gradient);
  fprintf(stderr, "seconds %f\n", now() - start);

  print_hash("gradient", gradient, rows * inputs * sizeof *gradient);
  return 0;
}
