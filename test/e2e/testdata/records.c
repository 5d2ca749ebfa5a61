// Loops that step over records of a few elements. A field that they do not access may lie
// on the page that faults.
#include "harness.h"

#define BYTES(m) ((unsigned char *)(m))
KERNEL(blurs_each_colour) {
  int r = n / 8, w = n * n;
  FOR(x, r, w - r) {
    int red = 0, green = 0, blue = 0;
    for (int i = -r; i <= r; i++) red += BYTES(p)[3 * (x + i)] * i, green += BYTES(p)[3 * (x + i) + 1], blue ^= BYTES(p)[3 * (x + i) + 2];
    BYTES(q)[3 * x] = red, BYTES(q)[3 * x + 1] = green, BYTES(q)[3 * x + 2] = blue;
  }
  return 0;
}
KERNEL(filters_every_other) { int w = (n * n - n) / 2; FOR(x, 0, w + 1) { double s = 0; FOR(i, 0, n) s += (*a)[2 * x + i] * (*b)[i]; (*c)[2 * x] = s; } return 0; }
