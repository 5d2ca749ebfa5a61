// Counts, for each pixel, the steps until its orbit under z*z + c leaves the circle of radius 2.
#include "obstacles.h"

__attribute__((noinline)) void render(int w, int h, int limit, int *counts) {
  for (int row = 0; row < h; row++)
    for (int col = 0; col < w; col++) {
      double cx = -2.0 + 2.6 * col / w, cy = -1.2 + 2.4 * row / h, x = 0, y = 0;
      int steps = 0;
      while (steps < limit && x * x + y * y <= 4.0) {
        double next = x * x - y * y + cx;
        y = 2 * x * y + cy;
        x = next;
        steps++;
      }
      counts[row * w + col] = steps;
    }
}

int main(int argc, char **argv) {
  int h = argc > 1 ? atoi(argv[1]) : 1100, w = h + 5;
  int *counts = malloc(sizeof *counts * w * h);
  double start = now();
  render(w, h, 500, counts);
  fprintf(stderr, "seconds %f\n", now() - start);
  print_hash("counts", counts, sizeof *counts * w * h);
  return 0;
}
