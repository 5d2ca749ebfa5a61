// Forward elimination along many independent lines of 5x5 blocks. The block algebra is in helper
// functions of the same file, which are too large for clang to inline, and one scratch line is reused.
#include "obstacles.h"

enum { B = 5 };

// Overwrites `upper` and `rhs` with their products with the inverse of `diagonal`.
__attribute__((noinline)) static void divide(double diagonal[B][B], double upper[B][B], double rhs[B]) {
#pragma unroll
  for (int p = 0; p < B; p++) {
    double scale = 1 / diagonal[p][p];
    for (int c = p + 1; c < B; c++)
      diagonal[p][c] *= scale;
    for (int c = 0; c < B; c++)
      upper[p][c] *= scale;
    rhs[p] *= scale;
#pragma unroll
    for (int r = 0; r < B; r++)
      if (r != p) {
        double f = diagonal[r][p];
        for (int c = p + 1; c < B; c++)
          diagonal[r][c] -= f * diagonal[p][c];
        for (int c = 0; c < B; c++)
          upper[r][c] -= f * upper[p][c];
        rhs[r] -= f * rhs[p];
      }
  }
}

__attribute__((noinline)) void eliminate(int lines, int n, double state[lines][n][B], double rhs[lines][n][B],
                                         double upper[n][B][B]) {
  for (int l = 0; l < lines; l++) {
    for (int i = 0; i < n; i++) {
      double diagonal[B][B];
      for (int r = 0; r < B; r++)
        for (int c = 0; c < B; c++) {
          upper[i][r][c] = state[l][i][r] * state[l][i][c];
          diagonal[r][c] = (r == c ? 1 : 0) + upper[i][r][c];
          if (i > 0)
            diagonal[r][c] -= state[l][i][r] * upper[i - 1][r][c];
        }
      divide(diagonal, upper[i], rhs[l][i]);
    }
    for (int i = n - 2; i >= 0; i--)
      for (int r = 0; r < B; r++)
        for (int c = 0; c < B; c++)
          rhs[l][i][r] -= upper[i][r][c] * rhs[l][i + 1][c];
  }
}

static double *random_doubles(size_t count, double low, double high) {
  double *values = malloc(count * sizeof *values);
  for (size_t i = 0; i < count; i++)
    values[i] = low + (high - low) * (next_random() % 2001) / 2000;
  return values;
}

int main(int argc, char **argv) {
  int n = argc > 1 ? atoi(argv[1]) : 40;
  int lines = n * n;
  size_t count = (size_t)lines * n * B;
  void *state = random_doubles(count, -0.05, 0.05), *rhs = random_doubles(count, -1, 1);
  void *upper = calloc((size_t)n * B * B, sizeof(double));

  double start = now();
  for (int i = 0; i < 60; i++)
    eliminate(lines, n, state, rhs, upper);
  fprintf(stderr, "seconds %f\n", now() - start);

  print_hash("solution", rhs, count * sizeof(double));
  return 0;
}
