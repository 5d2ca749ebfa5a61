// Runs every channel of planar audio in place through its own chain of second-order filters.
#include "obstacles.h"

typedef struct {
  double b0, b1, b2, a1, a2;
  double z1, z2;
} Section;

__attribute__((noinline)) void equalize(int channels, int bands, int frames, Section *sections,
                                        double *audio) {
  for (int c = 0; c < channels; c++)
    for (int b = 0; b < bands; b++) {
      Section *s = &sections[c * bands + b];
      double z1 = s->z1, z2 = s->z2;
      for (int t = 0; t < frames; t++) {
        double in = audio[c * frames + t], out = s->b0 * in + z1;
        z1 = s->b1 * in - s->a1 * out + z2;
        z2 = s->b2 * in - s->a2 * out;
        audio[c * frames + t] = out;
      }
      s->z1 = z1;
      s->z2 = z2;
    }
}

int main(int argc, char **argv) {
  int channels = argc > 1 ? atoi(argv[1]) : 16, bands = 10, frames = 1000;
  Section *sections = malloc(sizeof *sections * channels * bands);
  double *audio = malloc(sizeof *audio * channels * frames);
  for (int i = 0; i < channels * bands; i++) {
    double a1 = next_random() % 100 / 200.0, a2 = next_random() % 100 / 300.0;
    sections[i] = (Section){a2, a1, 1, a1, a2, 0, 0};
  }
  for (int i = 0; i < channels * frames; i++)
    audio[i] = next_random() / 1e7;
  double start = now();
  for (int block = 0; block < 600; block++)
    equalize(channels, bands, frames, sections, audio);
  fprintf(stderr, "seconds %f\n", now() - start);
  print_hash("audio", audio, sizeof *audio * channels * frames);
  print_hash("sections", sections, sizeof *sections * channels * bands);
  return 0;
}
