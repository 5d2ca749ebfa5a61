// Max pooling over a batch of NHWC images, with a window and a step chosen at run time.
#include "../textbook/textbook.h"

__attribute__((noinline)) void max_pool(const float *in, float *out, size_t batch, size_t height,
                                        size_t width, size_t channels, size_t window, size_t step) {
  size_t out_h = (height - window) / step + 1, out_w = (width - window) / step + 1;
  for (size_t n = 0; n < batch; n++)
    for (size_t c = 0; c < channels; c++)
      for (size_t y = 0; y < out_h; y++)
        for (size_t x = 0; x < out_w; x++) {
          float top = -INFINITY;
          for (size_t dy = 0; dy < window; dy++)
            for (size_t dx = 0; dx < window; dx++) {
              float value = in[((n * height + y * step + dy) * width + x * step + dx) * channels + c];
              top = value > top ? value : top;
            }
          out[((n * out_h + y) * out_w + x) * channels + c] = top;
        }
}

int main(int argc, char **argv) {
  size_t side = argument(argc, argv, 1, 160) + 2, batch = 16, channels = side / 2 + 1;
  size_t window = argument(argc, argv, 2, 3), step = argument(argc, argv, 3, 2);
  size_t count = batch * side * side * channels;
  float *in = random_floats(1, count), *out = random_floats(1, count);

  double start = now();
  for (int pass = 0; pass < 3; pass++)
    max_pool(in, out, batch, side, side, channels, window, step);
  print_seconds_since(start);

  print_hash("out", out, count, sizeof *out);
}
