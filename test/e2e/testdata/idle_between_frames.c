// An event loop that sleeps most of the time, and blends one frame for each event.
// It says whether the process works more while it sleeps than while it blends.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

__attribute__((noinline)) void blend(uint8_t *screen, const uint8_t *window, int w, int h, int alpha) {
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++)
      screen[y * w + x] = (screen[y * w + x] * (256 - alpha) + window[y * w + x] * alpha) >> 8;
}

static double processor_time(void) {
  struct timespec t;
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &t);
  return t.tv_sec + t.tv_nsec * 1e-9;
}

int main(int argc, char **argv) {
  int h = argc > 1 ? atoi(argv[1]) : 1080, w = 7 * h;
  uint8_t *screen = malloc(w * h), *window = malloc(w * h);
  for (int i = 0; i < w * h; i++)
    screen[i] = i * 7, window[i] = i * 2654435761u >> 24;

  double asleep = 0, awake = 0;
  for (int event = 0; event < 30; event++) {
    double start = processor_time();
    nanosleep(&(struct timespec){0, 16000000}, NULL);
    double woken = processor_time();
    blend(screen, window, w, h, event % 9);
    asleep += woken - start, awake += processor_time() - woken;
  }
  puts(asleep > awake ? "spins" : "rests");

  unsigned long long hash = 14695981039346656037ull;
  for (int i = 0; i < w * h; i++)
    hash = (hash ^ screen[i]) * 1099511628211ull;
  printf("screen %016llx\n", hash);
  return 0;
}
