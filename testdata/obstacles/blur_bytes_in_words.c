// Convolves a grey image whose pixels are packed into 32-bit words, first pixel in the highest byte,
// so that a pixel's address is that of a plain byte with its two low bits flipped.
#include "obstacles.h"

static inline uint8_t *pixel(uint32_t *line, int x) { return (uint8_t *)((uintptr_t)((uint8_t *)line + x) ^ 3); }

__attribute__((noinline)) void convolve(int rows, int columns, int words, int taps, float **mask,
                                        uint32_t *source, uint32_t *target) {
  for (int y = 0; y < rows; y++)
    for (int x = 0; x < columns; x++) {
      float sum = 0;
      for (int dy = 0; dy < taps; dy++)
        for (int dx = 0; dx < taps; dx++)
          sum += *pixel(source + (y + dy) * words, x + dx) * mask[dy][dx];
      *pixel(target + y * words, x) = (int)(sum + 0.5f);
    }
}

static float *random_floats(size_t count, float low, float high) {
  float *values = malloc(count * sizeof *values);
  for (size_t i = 0; i < count; i++)
    values[i] = low + (high - low) * (next_random() % 2001) / 2000;
  return values;
}

int main(int argc, char **argv) {
  int rows = argc > 1 ? atoi(argv[1]) : 2700;
  volatile int setting = 7;
  int taps = setting, columns = rows + 301, words = (columns + taps + 2) / 4;
  size_t count = (size_t)(rows + taps) * words;
  uint32_t *source = malloc(count * sizeof *source), *target = calloc(count, sizeof *target);
  for (size_t i = 0; i < count; i++)
    source[i] = next_random() * 257;
  float **mask = malloc(taps * sizeof *mask);
  for (int i = 0; i < taps; i++)
    mask[i] = random_floats(taps, 0, 1.0f / (taps * taps));

  double start = now();
  convolve(rows, columns, words, taps, mask, source, target);
  fprintf(stderr, "seconds %f\n", now() - start);

  print_hash("target", target, count * sizeof *target);
  return 0;
}
