// Unfolds the zero-padded windows of an image's planes into a matrix. One counter runs over plane,
// window row and window column together, and is taken apart by dividing by the run-time window size.
#include "obstacles.h"

__attribute__((noinline)) void unfold(int planes, int rows, int columns, int window, int step,
                                      int margin, const float *image, float *patches) {
  int down = (rows + 2 * margin - window) / step + 1;
  int across = (columns + 2 * margin - window) / step + 1;
  for (int tap = 0; tap < planes * window * window; tap++) {
    int plane = tap / (window * window), dy = tap / window % window, dx = tap % window;
    for (int y = 0; y < down; y++)
      for (int x = 0; x < across; x++) {
        int sy = y * step + dy - margin, sx = x * step + dx - margin;
        int inside = sy >= 0 && sy < rows && sx >= 0 && sx < columns;
        patches[(tap * down + y) * across + x] = inside ? image[(plane * rows + sy) * columns + sx] : 0;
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
  int rows = argc > 1 ? atoi(argv[1]) : 52;
  volatile int settings[] = {3, 1, 1};
  int columns = rows + 3, planes = 64, window = settings[0];
  size_t count = (size_t)planes * rows * columns;
  float *image = random_floats(count, -1, 1);
  float *patches = calloc(count * window * window, sizeof *patches);

  double start = now();
  for (int i = 0; i < 800; i++)
    unfold(planes, rows, columns, window, settings[1], settings[2], image, patches);
  fprintf(stderr, "seconds %f\n", now() - start);

  print_hash("patches", patches, count * window * window * sizeof *patches);
  return 0;
}
