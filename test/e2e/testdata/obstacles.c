// Loops that LLVM leaves scalar or slow for a small reason, and near misses of each.
#include "harness.h"

// Sizes that the compiler cannot relate to n.
PLAIN static int hidden(int x) { return x; }
#define PIXELS int w = hidden(n), depth = hidden(MIN(n, 3)), h = hidden(n / 3 + 1) % (n + 1); int *in = *p, *out = *q; if (h * depth > n) h = 1
#define AT(y, x, k) (((y) * w + (x)) * depth + (k))
#define YXK FOR(y, 0, h) FOR(x, 0, w) FOR(k, 0, depth)

KERNEL(roots) { FOR(i, 0, n * n) (*c)[i] = sqrt((*a)[i] + 0.999 / n); return 0; }
KERNEL(peak) { double most = 0; FOR(i, 0, n * n) if (fabs((*a)[i]) > most) most = fabs((*a)[i]); return most; }
KERNEL(plain_loop) { FOR(i, 0, n * n) (*c)[i] = (*a)[i] * 3; return 0; }

KERNEL(coalesces_three) { PIXELS; YXK out[AT(y, x, k)] += in[AT(y, x, k)] * 3; return 0; }
KERNEL(coalesces_around_a_scan) { PIXELS; FOR(x, 0, w) FOR(k, 0, depth) { int sum = 0; FOR(y, 0, h) out[AT(y, x, k)] = sum += in[AT(y, x, k)]; } return 0; }
KERNEL(coalesces_inside_rows) { PIXELS; FOR(y, 1, h) FOR(x, 0, w) FOR(k, 0, depth) out[AT(y, x, k)] += out[AT(y - 1, x, k)]; return 0; }
KERNEL(apart_for_a_counter) { PIXELS; FOR(x, 0, w) FOR(k, 0, depth) out[AT(0, x, k)] += k; return 0; }
KERNEL(apart_for_a_gap) { PIXELS; FOR(x, 0, w) FOR(k, 0, depth - 1) out[AT(0, x, k)] += 1; return 0; }
KERNEL(apart_for_a_neighbour) { PIXELS; FOR(x, 0, w - 1) FOR(k, 0, depth) out[AT(0, x + 1, k)] += out[AT(0, x, k)]; return 0; }
KERNEL(apart_for_a_factor) { PIXELS; FOR(x, 0, w) FOR(k, 0, depth) out[AT(0, x, k)] *= in[k]; return 0; }

// At sizes above 40, each of these leaves its special case.
KERNEL(walks_down_columns) {
  int w = hidden(n), h = hidden(n), starts = hidden(n > 40 ? n + 1 : n);
  FOR(x, 0, starts) { int sum = 0; for (int at = x; at < w * h; at += w) (*q)[at] = sum += (*q)[at] & 255; }
  return 0;
}
KERNEL(copies_a_view) {
  long down = hidden(n > 40 ? n : 1), along = hidden(n > 40 ? 1 : n);
  FOR(i, 0, n) FOR(j, 0, n) c[i][j] = (*a)[i * down + j * along];
  return 0;
}
KERNEL(checks_inside_its_padding) {
  long stride = hidden(n > 40 ? 2 : 1), taps = hidden(3), pad = hidden(1), length = hidden(n * n);
  for (long k = 0; k < taps; k++)
    for (long y = 0; y < n; y++)
      for (long x = 0; x < n; x++) {
        long from = x * stride + k - pad;
        if (from < 0 || from >= n) continue;
        if ((unsigned long)(y * n + from) >= length) abort();
        c[y][x] += (*a)[y * n + from];
      }
  return 0;
}
