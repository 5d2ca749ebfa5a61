// Slope-limited transport across faces. The sign of the flow chooses which neighbours are read.
#include "obstacles.h"

#include <math.h>

__attribute__((noinline)) void transport(int rows, int n, double flow[rows][n], double volume[rows][n],
                                         double amount[rows][n], double width[n], double moved[rows][n]) {
  for (int y = 0; y < rows; y++)
    for (int x = 2; x < n - 1; x++) {
      int far, from, to;
      if (flow[y][x] > 0)
        far = x - 2, from = x - 1, to = x;
      else
        far = x + 1, from = x, to = x - 1;
      double share = fabs(flow[y][x]) / volume[y][from];
      double behind = (amount[y][from] - amount[y][far]) / width[far];
      double ahead = (amount[y][to] - amount[y][from]) / width[to];
      double slope = 0;
      if (behind * ahead > 0)
        slope = fabs(behind) < fabs(ahead) ? behind : ahead;
      moved[y][x] = flow[y][x] * (amount[y][from] + (1 - share) * slope);
    }
}

static double *random_doubles(size_t count, double low, double high) {
  double *values = malloc(count * sizeof *values);
  for (size_t i = 0; i < count; i++)
    values[i] = low + (high - low) * (next_random() % 2001) / 2000;
  return values;
}

int main(int argc, char **argv) {
  int rows = argc > 1 ? atoi(argv[1]) : 400;
  int n = rows + 3;
  size_t count = (size_t)rows * n;
  double *flow = random_doubles(count, 0.01, 0.2), *amount = random_doubles(count, 0, 0.01);
  for (size_t i = 0; i < count; i++) { // Smooth fields, so that the branches are predictable.
    flow[i] *= i % n / 50 % 2 ? 1 : -1;
    amount[i] += i % n % 80;
  }
  void *volume = random_doubles(count, 1, 2), *moved = calloc(count, sizeof(double));
  double *width = random_doubles(n, 1, 1.001);

  double start = now();
  for (int i = 0; i < 700; i++)
    transport(rows, n, (void *)flow, volume, (void *)amount, width, moved);
  fprintf(stderr, "seconds %f\n", now() - start);

  print_hash("moved", moved, count * sizeof(double));
  return 0;
}
