// Time loops over grids that wrap round, or whose sweeps nest their loops in different orders.
#include "harness.h"

#define AT(a, y, x) a[(y) * w + (x)]

// Each array has room for h rows of w elements.
#define STEPS(f)                                                                                   \
  void f##_steps(int steps, int h, int w, double *u, double *v);                                   \
  KERNEL(f) {                                                                                      \
    f##_steps(n % 7 + n / 16, n, n - n / 4, *a, *b);                                               \
    return 0;                                                                                      \
  }                                                                                                \
  __attribute__((noinline)) void f##_steps(int steps, int h, int w, double *u, double *v)

STEPS(ring_by_remainder) {
  FOR(t, 0, steps) {
    FOR(i, 0, h) v[i] = 0.25 * (u[(i + h - 1) % h] + u[(i + 2) % h]) + 0.5 * u[i];
    double *old = u;
    u = v, v = old;
  }
}

STEPS(ring_by_choice) {
  FOR(t, 0, steps) {
    FOR(i, 0, h) v[i] = 0.5 * (u[i == 0 ? h - 1 : i - 1] + u[i == h - 1 ? 0 : i + 1]);
    FOR(i, 0, h) u[i] = 0.5 * (u[i] + v[i]);
  }
}

STEPS(ring_by_halo) {
  if (h > 5)
    FOR(t, 0, steps) {
      u[0] = u[h - 4], u[1] = u[h - 3], u[h - 2] = u[2], u[h - 1] = u[3];
      FOR(i, 2, h - 2) v[i] = 0.25 * (u[i - 2] + u[i - 1] + u[i + 1] + u[i + 2]);
      FOR(i, 2, h - 2) u[i] += v[i] - 0.5 * u[i];
    }
}

STEPS(torus_by_halo) {
  FOR(t, 0, steps) {
    FOR(y, 1, h - 1) AT(u, y, 0) = AT(u, y, w - 2), AT(u, y, w - 1) = AT(u, y, 1);
    FOR(x, 1, w - 1) AT(u, 0, x) = AT(u, h - 2, x), AT(u, h - 1, x) = AT(u, 1, x);
    FOR(y, 1, h - 1) FOR(x, 1, w - 1) AT(v, y, x) = 0.25 * (AT(u, y - 1, x) + AT(u, y + 1, x) + AT(u, y, x - 1) + AT(u, y, x + 1));
    double *old = u;
    u = v, v = old;
  }
}

STEPS(rows_then_columns) {
  FOR(t, 0, steps) {
    FOR(y, 0, h) FOR(x, 1, w - 1) AT(v, y, x) = 0.5 * (AT(u, y, x - 1) + AT(u, y, x + 1));
    FOR(x, 1, w - 1) FOR(y, 1, h - 1) AT(u, y, x) = 0.5 * (AT(v, y - 1, x) + AT(v, y + 1, x));
  }
}

STEPS(nine_points) {
  FOR(t, 0, steps) {
    FOR(y, 1, h - 1) FOR(x, 1, w - 1) {
      double *p = &AT(u, y, x);
      AT(v, y, x) = 0.25 * p[0] + 0.125 * (p[-1] + p[1] + p[-w] + p[w]) + 0.0625 * (p[-w - 1] + p[-w + 1] + p[w - 1] + p[w + 1]);
    }
    double *old = u;
    u = v, v = old;
  }
}

// All points read the middle one, so no tile may run ahead.
STEPS(reads_the_middle) {
  FOR(t, 0, steps) {
    FOR(i, 1, h - 1) v[i] = 0.5 * (u[i - 1] + u[i + 1]) - 0.25 * u[h / 2];
    FOR(i, 1, h - 1) u[i] = 0.5 * (v[i] + u[i]);
  }
}
