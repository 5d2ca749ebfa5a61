// Unsharp mask of a grey image in four stages (to float, blur along rows, blur along columns, sharpen),
// through whole-image temporaries that the kernel allocates and frees.
#include "obstacles.h"

__attribute__((noinline)) int sharpen(int height, int width, float amount, const uint8_t *in, uint8_t *out) {
  size_t pixels = (size_t)height * width;
  float *level = malloc(pixels * sizeof *level);
  float *across = malloc(pixels * sizeof *across);
  float *smooth = malloc(pixels * sizeof *smooth);
  if (!level || !across || !smooth) {
    free(level);
    free(across);
    free(smooth);
    return -1;
  }
  for (size_t p = 0; p < pixels; p++)
    level[p] = in[p] * (1.0f / 255);
  for (int y = 0; y < height; y++)
    for (int x = 2; x < width - 2; x++) {
      const float *p = level + y * width + x;
      across[y * width + x] = 0.0625f * (p[-2] + p[2]) + 0.25f * (p[-1] + p[1]) + 0.375f * p[0];
    }
  for (int y = 2; y < height - 2; y++)
    for (int x = 2; x < width - 2; x++) {
      const float *p = across + y * width + x;
      smooth[y * width + x] =
          0.0625f * (p[-2 * width] + p[2 * width]) + 0.25f * (p[-width] + p[width]) + 0.375f * p[0];
    }
  for (int y = 2; y < height - 2; y++)
    for (int x = 2; x < width - 2; x++) {
      int at = y * width + x;
      float v = level[at] + amount * (level[at] - smooth[at]);
      v = v < 0 ? 0 : v;
      v = v > 1 ? 1 : v;
      out[at] = (uint8_t)(v * 255 + 0.5f);
    }
  free(level);
  free(across);
  free(smooth);
  return 0;
}

static double uniform(double low, double high) { return low + (high - low) * (next_random() / 16777216.0); }

int main(int argc, char **argv) {
  int height = argc > 1 ? atoi(argv[1]) : 2160;
  int width = height * 16 / 9, frames = 6, status = 0;
  size_t pixels = (size_t)height * width;
  uint8_t *in = malloc(frames * pixels), *out = malloc(frames * pixels);
  for (size_t p = 0; p < frames * pixels; p++)
    out[p] = in[p] = (uint8_t)uniform(40, 216);

  double start = now();
  for (int frame = 0; frame < frames; frame++)
    status |= sharpen(height, width, 0.8f, in + frame * pixels, out + frame * pixels);
  fprintf(stderr, "seconds %f\n", now() - start);

  print_hash("status", &status, sizeof status);
  print_hash("out", out, frames * pixels);
  free(in);
  free(out);
  return 0;
}
