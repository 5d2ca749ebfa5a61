// An all-pole lattice filter, applied to one channel of planar audio after another.
#include "obstacles.h"

__attribute__((noinline)) void filter(int channels, int stages, int frames, const float *reflection,
                                      float *state, const float *in, float *out) {
  for (int c = 0; c < channels; c++) {
    float *delay = state + c * (stages + 1);
    for (int t = 0; t < frames; t++) {
      float forward = in[c * frames + t];
      for (int s = 0; s < stages; s++) {
        forward -= reflection[s] * delay[s + 1];
        delay[s] = reflection[s] * forward + delay[s + 1];
      }
      delay[stages] = forward;
      out[c * frames + t] = forward;
    }
  }
}

int main(int argc, char **argv) {
  int channels = argc > 1 ? atoi(argv[1]) : 64, stages = 16 + argc / 9, frames = 1000;
  float *reflection = malloc(4 * stages), *state = calloc(channels * (stages + 1), 4);
  float *in = malloc(4 * channels * frames), *out = malloc(4 * channels * frames);
  for (int s = 0; s < stages; s++)
    reflection[s] = next_random() % 100 / 200.0f - 0.25f;
  for (int i = 0; i < channels * frames; i++)
    in[i] = next_random() / 1e7f;
  double start = now();
  for (int block = 0; block < 600; block++)
    filter(channels, stages, frames, reflection, state, in, out);
  fprintf(stderr, "seconds %f\n", now() - start);
  print_hash("out", out, 4 * channels * frames);
  print_hash("state", state, 4 * channels * (stages + 1));
  return 0;
}
