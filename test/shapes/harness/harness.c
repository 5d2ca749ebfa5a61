// Times the function "kernel" of two shared objects in turn. Each line of input has four
// sizes, the number of arrays, and for each its fill, element size, rows, columns and
// whether it has a table of rows. Each line of output has both times in nanoseconds, and
// whether the results are the same.
#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#ifdef __x86_64__
#include <xmmintrin.h>
#endif

typedef void kernel(long, long, long, long, void *, void *, void *, void *);

// Other work only adds to a time, so what looks like a loss gets more rounds, for both sides.
enum { ARRAYS = 4, ROUNDS = 3, MOST_ROUNDS = 12 };
static const double suspect = 1.2;
static const double batch = 2e5; // nanoseconds, against which the clock's own cost is small

static struct array { char fill, *data, *start, **table; long element, rows, columns, bytes; } arrays[ARRAYS];
static long sizes[4], count;

static void fill(struct array *a, uint64_t state) {
  long step = a->fill == 'f' ? 4 : a->fill == 'd' ? 8 : a->element;
  memset(a->start, 0, a->bytes);
  for (char *at = a->start; at < a->start + a->bytes; at += step) {
    state = state * 6364136223846793005u + 1;
    double x = (state >> 40) * 0x1p-24 + 0.25;
    switch (a->fill) {
    case 'f': *(float *)at = x; break;
    case 'd': *(double *)at = x; break;
    case 'l': *(long double *)at = x; break;
    default: *at = state >> 60;
    }
  }
}

static void reset(void) {
  for (int n = 0; n < count; n++)
    memcpy(arrays[n].data, arrays[n].start, arrays[n].bytes);
}

static uint64_t hash(void) {
  uint64_t h = 0;
  for (int n = 0; n < count; n++)
    for (long at = 0; at < arrays[n].bytes; at += 8) {
      uint64_t word = 0;
      memcpy(&word, arrays[n].data + at, arrays[n].bytes - at < 8 ? arrays[n].bytes - at : 8);
      h = (h ^ word) * 0x9e3779b97f4a7c15u + (h >> 29);
    }
  return h;
}

// The time of this thread alone, since other work may share the machine.
static double now(void) {
  struct timespec t;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &t);
  return t.tv_sec * 1e9 + t.tv_nsec;
}

static double each_call(kernel *run, long calls) {
  void *p[ARRAYS];
  for (int n = 0; n < ARRAYS; n++)
    p[n] = arrays[n].table ? (void *)arrays[n].table : arrays[n].data;
  double start = now();
  for (long n = 0; n < calls; n++)
    run(sizes[0], sizes[1], sizes[2], sizes[3], p[0], p[1], p[2], p[3]);
  return (now() - start) / calls;
}

static int read_shape(void) {
  if (scanf("%ld %ld %ld %ld %ld", sizes, sizes + 1, sizes + 2, sizes + 3, &count) != 5)
    return 0;
  for (int n = 0; n < count; n++) {
    struct array *a = arrays + n;
    int has_table;
    if (scanf(" %c %ld %ld %ld %d", &a->fill, &a->element, &a->rows, &a->columns, &has_table) != 5)
      return 0;
    a->bytes = a->element * a->rows * a->columns;
    a->data = realloc(a->data, a->bytes), a->start = realloc(a->start, a->bytes);
    fill(a, n + 1);
    if (has_table) {
      a->table = realloc(a->table, a->rows * sizeof *a->table);
      for (long row = 0; row < a->rows; row++)
        a->table[row] = a->data + row * a->columns * a->element;
    }
  }
  return 1;
}

int main(int argc, char **argv) {
  kernel *sides[2];
  for (int side = 0; side < 2; side++) {
    void *library = argc == 3 ? dlopen(argv[1 + side], RTLD_NOW) : NULL;
    if (!library || !(sides[side] = (kernel *)dlsym(library, "kernel")))
      return fprintf(stderr, "harness: %s\n", dlerror()), 1;
  }
#ifdef __x86_64__
  _mm_setcsr(_mm_getcsr() | 0x8040); // repeated calls may decay into slow denormals
#endif
  while (read_shape()) {
    uint64_t results[2];
    long calls[2];
    double best[2];
    for (int side = 0; side < 2; side++) {
      reset();
      best[side] = each_call(sides[side], calls[side] = 1);
      results[side] = hash();
      while (best[side] * calls[side] < batch)
        best[side] = each_call(sides[side], calls[side] *= 4);
    }
    for (int round = 0; round < 2 * (best[1] > suspect * best[0] ? MOST_ROUNDS : ROUNDS) || round % 2; round++) {
      int side = round % 2;
      reset();
      double time = each_call(sides[side], calls[side]);
      best[side] = time < best[side] ? time : best[side];
    }
    printf("%.1f %.1f %d\n", best[0], best[1], results[0] == results[1]);
  }
  return 0;
}
