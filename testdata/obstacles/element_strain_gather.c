// The volume and rate of expansion of each brick of a mesh: one long loop that gathers eight corners
// through a connectivity table, and then does a few hundred independent operations on them.
#include "obstacles.h"

static const double side[3][8] = {{-1, 1, 1, -1, -1, 1, 1, -1}, {-1, -1, 1, 1, -1, -1, 1, 1}, {-1, -1, -1, -1, 1, 1, 1, 1}};

__attribute__((noinline)) void expansion(int bricks, int nodes, const int *corner, const double *position,
                                         const double *velocity, double *volume, double *rate) {
  for (int b = 0; b < bricks; b++) {
    double j[3][3] = {0}, g[3][3] = {0};
    for (int c = 0; c < 8; c++)
      for (int d = 0; d < 3; d++)
        for (int e = 0; e < 3; e++) {
          j[d][e] += side[e][c] * position[d * nodes + corner[8 * b + c]];
          g[d][e] += side[e][c] * velocity[d * nodes + corner[8 * b + c]];
        }
    double minor[3][3], trace = 0;
    for (int d = 0; d < 3; d++)
      for (int e = 0; e < 3; e++)
        minor[d][e] = j[(d + 1) % 3][(e + 1) % 3] * j[(d + 2) % 3][(e + 2) % 3] -
                      j[(d + 1) % 3][(e + 2) % 3] * j[(d + 2) % 3][(e + 1) % 3];
    double det = j[0][0] * minor[0][0] + j[0][1] * minor[0][1] + j[0][2] * minor[0][2];
    for (int d = 0; d < 3; d++)
      for (int e = 0; e < 3; e++)
        trace += g[d][e] * minor[d][e] / det;
    volume[b] = det / 64;
    rate[b] = trace;
  }
}

static double *random_doubles(size_t count, double low, double high) {
  double *values = malloc(count * sizeof *values);
  for (size_t i = 0; i < count; i++)
    values[i] = low + (high - low) * (next_random() % 2001) / 2000;
  return values;
}

int main(int argc, char **argv) {
  int n = argc > 1 ? atoi(argv[1]) : 30;
  int bricks = n * n * n, edge = n + 1, nodes = edge * edge * edge;
  int *corner = malloc((size_t)bricks * 8 * sizeof *corner);
  for (int b = 0; b < bricks; b++)
    for (int c = 0; c < 8; c++)
      corner[8 * b + c] = b % n + (side[0][c] > 0) + (b / n % n + (side[1][c] > 0)) * edge +
                          (b / n / n + (side[2][c] > 0)) * edge * edge;
  double *position = random_doubles((size_t)3 * nodes, 0, 0.2), *velocity = random_doubles((size_t)3 * nodes, -1, 1);
  for (int i = 0; i < nodes; i++) {
    position[i] += i % edge;
    position[nodes + i] += i / edge % edge;
    position[2 * nodes + i] += i / edge / edge;
  }
  double *volume = calloc(bricks, sizeof *volume), *rate = calloc(bricks, sizeof *rate);

  double start = now();
  for (int i = 0; i < 550; i++)
    expansion(bricks, nodes, corner, position, velocity, volume, rate);
  fprintf(stderr, "seconds %f\n", now() - start);

  print_hash("volume", volume, bricks * sizeof *volume);
  print_hash("rate", rate, bricks * sizeof *rate);
  return 0;
}
