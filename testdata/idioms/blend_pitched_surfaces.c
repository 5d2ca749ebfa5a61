// Alpha blending of RGBA surfaces whose rows are a pitch in bytes apart.
#include "../textbook/textbook.h"

typedef struct {
  uint8_t r, g, b, a;
} Rgba;

typedef struct {
  int width, height, pitch;
  uint8_t *pixels;
} Surface;

static uint8_t mix(uint8_t over, uint8_t under, uint8_t alpha) {
  return (over * alpha + under * (255 - alpha)) / 255;
}

__attribute__((noinline)) void blend(const Surface *source, Surface *target, int left, int top) {
  for (int y = 0; y < source->height; y++) {
    const Rgba *over = (const Rgba *)(source->pixels + y * source->pitch);
    Rgba *under = (Rgba *)(target->pixels + (y + top) * target->pitch) + left;
    for (int x = 0; x < source->width; x++, over++, under++) {
      if (over->a == 0)
        continue;
      under->r = mix(over->r, under->r, over->a);
      under->g = mix(over->g, under->g, over->a);
      under->b = mix(over->b, under->b, over->a);
    }
  }
}

static Surface random_surface(int width, int height) {
  Surface s = {width, height, 4 * width + 12, NULL};
  s.pixels = allocate(height, s.pitch);
  for (int i = 0; i < height * s.pitch; i++)
    s.pixels[i] = next_random() >> 8;
  return s;
}

int main(int argc, char **argv) {
  int height = argument(argc, argv, 1, 1000), width = 2 * height - 1;
  Surface sprite = random_surface(width, height), screen = random_surface(width + 60, height + 60);

  double start = now();
  for (int frame = 0; frame < 60; frame++)
    blend(&sprite, &screen, frame, 59 - frame);
  print_seconds_since(start);

  print_hash("screen", screen.pixels, screen.height, screen.pitch);
}
