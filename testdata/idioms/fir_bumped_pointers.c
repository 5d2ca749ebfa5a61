// A bank of FIR filters over audio channels, with bumped pointers and while (n--).
#include "../textbook/textbook.h"

__attribute__((noinline)) void filter(const float *signal, const float *taps, float *out,
                                      unsigned channels, unsigned samples, unsigned order) {
  while (channels--) {
    const float *end = signal + samples;
    for (const float *start = signal; start != end; start++) {
      const float *x = start, *h = taps + order;
      float sum = 0.0f;
      unsigned n = order;
      while (n--)
        sum += *x++ * *--h;
      *out++ = sum;
    }
    signal += samples + order;
  }
}

int main(int argc, char **argv) {
  unsigned order = argument(argc, argv, 1, 512), samples = 150 * order + 3, channels = 16;
  float *signal = random_floats(channels, samples + order), *taps = random_floats(1, order);
  float *out = random_floats(channels, samples);

  double start = now();
  filter(signal, taps, out, channels, samples, order);
  print_seconds_since(start);

  print_hash("out", out, channels * samples, sizeof *out);
}
