// Conway's Life on a torus: neighbours wrap by a remainder, and each generation is copied back.
#include "../textbook/textbook.h"

__attribute__((noinline)) void evolve(uint8_t *cells, uint8_t *next, int width, int height,
                                      int generations) {
  for (int g = 0; g < generations; g++) {
    for (int y = 0; y < height; y++)
      for (int x = 0; x < width; x++) {
        int alive = 0;
        for (int dy = -1; dy <= 1; dy++)
          for (int dx = -1; dx <= 1; dx++)
            if (dx || dy)
              alive += cells[(y + dy + height) % height * width + (x + dx + width) % width];
        next[y * width + x] = alive == 3 || (alive == 2 && cells[y * width + x]);
      }
    for (int i = 0; i < width * height; i++)
      cells[i] = next[i];
  }
}

int main(int argc, char **argv) {
  int height = argument(argc, argv, 1, 1000), width = height + 24;
  uint8_t *cells = allocate(height, width), *next = allocate(height, width);
  for (int i = 0; i < width * height; i++)
    cells[i] = next[i] = next_random() % 3 == 0;

  double start = now();
  evolve(cells, next, width, height, 60);
  print_seconds_since(start);

  print_hash("cells", cells, height, width);
}
