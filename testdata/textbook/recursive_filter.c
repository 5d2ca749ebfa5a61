// Blurs an image with a two-pole low-pass filter, run forward and then backward so that nothing
// shifts: along the rows, then along the columns.
#include "textbook.h"

__attribute__((noinline)) void blur(int height, int width, float pole, const float *in,
                                    float *out) {
  float a1 = 2 * pole, a2 = -pole * pole, gain = 1 - a1 - a2;
  for (int y = 0; y < height; y++) {
    float last = 0, before_last = 0;
    for (int x = 0; x < width; x++) {
      float next = gain * in[y * width + x] + a1 * last + a2 * before_last;
      before_last = last;
      out[y * width + x] = last = next;
    }
    last = before_last = 0;
    for (int x = width - 1; x >= 0; x--) {
      float next = gain * out[y * width + x] + a1 * last + a2 * before_last;
      before_last = last;
      out[y * width + x] = last = next;
    }
  }
  for (int x = 0; x < width; x++) {
    float last = 0, before_last = 0;
    for (int y = 0; y < height; y++) {
      float next = gain * out[y * width + x] + a1 * last + a2 * before_last;
      before_last = last;
      out[y * width + x] = last = next;
    }
    last = before_last = 0;
    for (int y = height - 1; y >= 0; y--) {
      float next = gain * out[y * width + x] + a1 * last + a2 * before_last;
      before_last = last;
      out[y * width + x] = last = next;
    }
  }
}

int main(int argc, char **argv) {
  int n = argument(argc, argv, 1, 2003);
  int calls = argument(argc, argv, 2, 7);
  int width = n + n / 2 + 3;
  void *in = random_floats(n, width), *out = random_floats(n, width);

  double start = now();
  for (int call = 0; call < calls; call++)
    blur(n, width, 0.6f, in, out);
  print_seconds_since(start);

  print_hash("out", out, (size_t)n * width, sizeof(float));
  return 0;
}
