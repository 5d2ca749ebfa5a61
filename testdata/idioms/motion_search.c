// Full-search block matching between video frames, with strided loops and a clamped window.
#include "../textbook/textbook.h"

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

enum { BLOCK = 8 };

typedef struct {
  short dx, dy;
  int cost;
} Motion;

__attribute__((noinline)) void search(const uint8_t *frame, const uint8_t *reference, int width,
                                      int height, int stride, int range, Motion *motion) {
  for (int top = 0; top + BLOCK <= height; top += BLOCK)
    for (int left = 0; left + BLOCK <= width; left += BLOCK) {
      Motion best = {0, 0, 1 << 30};
      for (int y = MAX(top - range, 0); y <= MIN(top + range, height - BLOCK); y++)
        for (int x = MAX(left - range, 0); x <= MIN(left + range, width - BLOCK); x++) {
          int cost = 0;
          for (int i = 0; i < BLOCK; i++)
            for (int j = 0; j < BLOCK; j++)
              cost += abs(frame[(top + i) * stride + left + j] - reference[(y + i) * stride + x + j]);
          if (cost < best.cost)
            best = (Motion){x - left, y - top, cost};
        }
      motion[top / BLOCK * (width / BLOCK) + left / BLOCK] = best;
    }
}

int main(int argc, char **argv) {
  int height = argument(argc, argv, 1, 1080) + BLOCK, width = 2 * height, stride = width + 32;
  int blocks = (height / BLOCK) * (width / BLOCK);
  uint8_t *frames = allocate(2 * height, stride);
  for (int i = 0; i < 2 * height * stride; i++)
    frames[i] = next_random() >> 8;
  Motion *motion = allocate(blocks, sizeof *motion);

  double start = now();
  search(frames, frames + height * stride, width, height, stride, 20, motion);
  print_seconds_since(start);

  print_hash("motion", motion, blocks, sizeof *motion);
}
