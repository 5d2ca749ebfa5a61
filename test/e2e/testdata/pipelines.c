// Pipelines through temporaries, and time loops over several sweeps.
#include "harness.h"

#define AT(a, y, x) a[(y) * w + (x)]
#define ROLLED _Pragma("nounroll")

// Each array has room for h + 4 rows of d * w elements.
#define PIPELINE(f)                                                                                \
  void f##_stages(int h, int w, int d, double *in, double *out);                                   \
  KERNEL(f) {                                                                                      \
    if (n > 4)                                                                                     \
      f##_stages(n - 4, n / 3, 3, *a, *b);                                                         \
    return 0;                                                                                      \
  }                                                                                                \
  __attribute__((noinline)) void f##_stages(int h, int w, int d, double *in, double *out)

PIPELINE(flat_ends) {
  int n = h * w;
  double *grey = malloc(n * sizeof *grey), *sum = malloc(n * sizeof *sum);
  FOR(p, 0, n) grey[p] = in[3 * p] + in[3 * p + 1] - in[3 * p + 2] + p;
  FOR(y, 0, h) FOR(x, 0, w) AT(sum, y, x) = AT(grey, MAX(y - 1, 0), x) + AT(grey, y, x) + AT(grey, MIN(y + 2, h - 1), x);
  FOR(p, 0, n) out[p] = sum[p] - grey[p];
  free(grey), free(sum);
}

PIPELINE(padded_rows) {
  double *t = calloc((h + 2) * w, sizeof *t);
  FOR(y, 0, h) FOR(x, 0, w) AT(t, y + 1, x) = AT(in, y, x) + AT(in, y, x + 1);
  FOR(y, 0, h) FOR(x, 0, w) AT(out, y, x) = AT(t, y, x) + AT(t, y + 1, x) + AT(t, y + 2, x);
  free(t);
}

PIPELINE(zero_border) {
  double *t = calloc(h * w, sizeof *t);
  FOR(y, 1, h - 1) FOR(x, 1, w - 1) AT(t, y, x) = AT(in, y, x - 1) + AT(in, y + 1, x);
  FOR(y, 1, h - 1) FOR(x, 1, w - 1) AT(out, y, x) = AT(t, y - 1, x - 1) + AT(t, y + 1, x + 1);
  free(t);
}

PIPELINE(copied_back) {
  FOR(frame, 0, d) {
    double *t = malloc(h * w * sizeof *t);
    FOR(y, 0, h) FOR(x, 0, w) AT(t, y, x) = in[y * (w + 1) + x] + in[(y + 2) * (w + 1) + x + 1];
    FOR(y, 0, h) memcpy(&in[(y + 1) * (w + 1)], &AT(t, y, 0), w * sizeof *t);
    free(t);
  }
}

PIPELINE(windows) {
  double *t = malloc((h + 4) * w * sizeof *t);
  FOR(y, 0, h + 4) FOR(x, 0, w) {
    AT(t, y, x) = 0;
    ROLLED FOR(k, 0, 3) AT(t, y, x) += AT(in, y, x + k);
  }
  FOR(y, 0, h) FOR(x, 0, w) {
    double sum = 0;
    ROLLED FOR(k, 0, 5) sum += AT(t, y + k, x);
    AT(out, y, x) = sum;
  }
  free(t);
}

PIPELINE(planes) {
  double(*t)[d][w] = malloc(h * sizeof *t), (*to)[d][w] = (void *)out;
  FOR(p, 0, h * d * w) ((double *)t)[p] = in[p] * in[p];
  FOR(z, 1, h) FOR(y, 0, d) FOR(x, 0, w) to[z][y][x] = t[z][y][x] - t[z - 1][y][x];
  free(t);
}

PIPELINE(elementwise) {
  int n = h * w * d;
  double *t = malloc(n * sizeof *t), *u = malloc(n * sizeof *u);
  FOR(i, 0, n) t[i] = in[i] * in[i];
  FOR(i, 0, n) u[i] = t[i] + in[i];
  FOR(i, 0, n) out[i] = u[i] * t[i];
  free(t), free(u);
}

PIPELINE(signal_filters) {
  int n = h * w * d;
  double *t = malloc(n * sizeof *t), *u = malloc(n * sizeof *u);
  FOR(i, 0, n) t[i] = in[i] * in[i];
  FOR(i, 2, n) u[i] = t[i] + t[i - 2];
  FOR(i, 2, n) out[i] = u[i] * in[i];
  free(t), free(u);
}

// The flux is the caller's, so the last step must leave all of it.
PIPELINE(fluxes) {
  FOR(step, 0, d) {
    FOR(x, 0, w) AT(in, 0, x) = AT(in, h + 1, x) = AT(in, h / 2, x);
    FOR(y, 0, h + 1) FOR(x, 0, w) AT(out, y, x) = 0.25 * (AT(in, y + 1, w - 1 - x) - AT(in, y, x));
    FOR(y, 0, h) FOR(x, 0, w) AT(in, y + 1, x) += AT(out, y + 1, x) - AT(out, y, x);
  }
}

// None of the following may fold its temporary.

PIPELINE(read_later) {
  double *t = malloc(h * w * sizeof *t);
  FOR(y, 0, h) FOR(x, 0, w) AT(t, y, x) = AT(in, y, x) * 3;
  FOR(y, 1, h) FOR(x, 0, w) AT(out, y, x) = AT(t, y, x) + AT(t, y - 1, x) + AT(in, y, x);
  memcpy(in, t, h * w * sizeof *t);
  free(t);
}

PIPELINE(reads_old_column) {
  double *t = calloc(h * w, sizeof *t);
  memcpy(t, out, h * w * sizeof *t);
  FOR(y, 0, h) FOR(x, 1, w) AT(t, y, x) = AT(in, y, x) * 3;
  FOR(y, 1, h) FOR(x, 1, w) AT(out, y, x) = AT(t, y, x - 1) + AT(t, y - 1, x) + AT(in, y, x);
  free(t);
}

PIPELINE(shrinking_steps) {
  FOR(step, 0, MIN(d, h - 2)) {
    FOR(x, 0, w) AT(in, 0, x) = AT(in, h / 2, x);
    FOR(y, 0, h - step) FOR(x, 0, w) AT(out, y, x) = 0.25 * (AT(in, y + 1, w - 1 - x) - AT(in, y, x));
    FOR(y, 1, h - step) FOR(x, 0, w) AT(in, y, x) += AT(out, y, x) - AT(out, y - 1, x);
  }
}
