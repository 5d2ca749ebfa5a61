// Loops with much arithmetic, and something that keeps a plain vectorizer from them.
#include "harness.h"
#include <fenv.h>

#define A (*a)
#define B (*b)
#define C (*c)
#define HEAVY(x, y) (((x) * (x) + 0.5) / ((y) * (y) + 1) - (x) / (2 + (y)))
#define HEAVIER(x, y) HEAVY(HEAVY(x, y) / 3, HEAVY(y, (x) / 7) / 5)

// Values that pass from one iteration to the next.
KERNEL(serial_sum) { double s = 0; FOR(i, 0, n) FOR(j, 0, n) { double r = HEAVY(a[i][j], b[i][j]); s += r * r; c[i][j] = r; } return s; }
KERNEL(serial_sum_of_floats) { float s = 0; FOR(i, 0, n * n) { float x = (*p)[i], y = (*q)[i]; s += x / (y * y + 1) + y / (x * x + 2); } return s; }
KERNEL(serial_minimum) { double least = 9; FOR(i, 0, n * n) { double r = HEAVY(A[i], B[i]); least = least < r ? least : r; } return least; }
KERNEL(serial_place_of_minimum) {
  double least = 9;
  int at = -1;
  FOR(i, 0, n * n) { double r = HEAVY(A[i], B[i]); if (r < least) least = r, at = i, C[i] = r; }
  return least + at;
}
KERNEL(serial_sum_under_a_branch) {
  double s = 0;
  int count = 0;
  FOR(i, 0, n * n) if ((*p)[i] > -60) s += sqrt(HEAVY(A[i], B[i]) - 0.45 > 0 ? HEAVY(A[i], B[i]) : 1), count++;
  return s + count;
}
KERNEL(serial_minimum_of_several) {
  double least = 9;
  FOR(i, 0, n * n) { double r = HEAVY(A[i], B[i]), t = A[i] / (2 + B[i]); least = least < r ? least : r; least = least < t ? least : t; }
  return least;
}
KERNEL(overlapped_stencil_and_sum) {
  double s = 0;
  FOR(i, 1, n - 1) {
    FOR(j, 1, n - 1) c[i][j] = b[i][j] * a[i][j] - a[i - 1][j] - a[i + 1][j] - a[i][j - 1] - a[i][j + 1];
    FOR(j, 1, n - 1) s += c[i][j] * a[i][j];
  }
  return s;
}
KERNEL(overlapped_update_and_norm) {
  FOR(i, 0, n) FOR(j, 0, n) c[i][j] += 0.3 * b[i][j];
  double s = 0;
  FOR(i, 0, n) FOR(j, 0, n) s += a[i][j] * c[i][j];
  return s;
}
KERNEL(serial_sum_under_a_rare_branch) {
  float s = 0;
  FOR(i, 0, n * n) if ((*p)[i] > 120) s += HEAVY(A[i], B[i]); else if ((*p)[i] < -125) s *= HEAVY(B[i], A[i]);
  return s;
}
KERNEL(serial_fmin_of_zeros) {
  double least = 9;
  FOR(i, 0, n * n) least = fmin(least, (*p)[i] < -100 ? NAN : HEAVY(A[i], B[i]) * 0 * (*q)[i]);
  return least;
}
// The lanes that do not compare hold NaNs.
KERNEL(serial_ratio_test) {
  double least = 9;
  feclearexcept(FE_INVALID);
  FOR(i, 0, n * n) if ((*p)[i] > 0) { double r = HEAVY(A[i], B[i]); if (r < least) least = r; }
  return least + fetestexcept(FE_INVALID);
}
// The input's branches let a NaN pass.
KERNEL(serial_sum_past_a_nan) {
  double s = 0;
  A[0] = NAN;
  feclearexcept(FE_INVALID);
  FOR(i, 0, n * n / 16 * 16) { double r = HEAVY(A[i], B[i]); if (r > 0.6) s = 0; else if (r < 0.5) s += r; }
  return s + fetestexcept(FE_INVALID);
}
KERNEL(serial_sum_of_clamped_bytes) {
  double s = 0;
  feclearexcept(FE_INVALID);
  FOR(i, 0, n * n) { double r = HEAVY(A[i], B[i]); s += r; (*p)[i] = (unsigned)MIN(MAX(1e14 * A[i], 0), 200); }
  return s + fetestexcept(FE_INVALID);
}
KERNEL(serial_recurrence) { FOR(i, 1, n * n) C[i] = 0.5 * C[i - 1] + HEAVY(A[i], B[i]); return 0; }
KERNEL(serial_prefix_is_used) { double s = 0; FOR(i, 0, n * n) { s += HEAVY(A[i], B[i]); C[i] = s; } return s; }
KERNEL(serial_sum_in_memory) { FOR(i, 1, n * n) C[0] += HEAVY(A[i], B[i]), A[i] = B[i] / 3; return 0; }
KERNEL(serial_scatter) {
  static double bins[256];
  FOR(i, 0, n * n) bins[(unsigned char)(*p)[i] % 8] += HEAVY(A[i], B[i]);
  return bins[0] + 2 * bins[3] + bins[7] / 3;
}
// Only a scan of the tables shows that the forces lie apart from the positions.
KERNEL(serial_assembly_of_forces) {
  for (volatile int i = 0; i < n * n; i++) (*p)[i] = abs((*p)[i]) * 7 % (n * n), (*q)[i] = abs((*q)[i]) % n;
  FOR(e, 0, n * n) {
    int from = (*p)[e], to = (*q)[e];
    double force = HEAVIER(A[from] - A[to], B[e]);
    C[from] += force, C[to] -= force;
  }
  return 0;
}
KERNEL(serial_errno_of_one_call) { FOR(i, 0, n * n) C[i] = HEAVIER(A[i], B[i]) / (1 + pow(HEAVIER(B[i], A[i]) - 0.5, (*p)[i] * 20.5)); return 0; }
KERNEL(serial_errno_of_two_calls) { FOR(i, 0, n * n) C[i] = log(HEAVIER(A[i], B[i]) - 0.4) + exp((*p)[i] * 18 * HEAVIER(B[i], A[i])); return 0; }

// Records. The fields that are not accessed may lie on the page that faults.
#define FIELDS(T, m, k) ((T(*)[k])(m))
PLAIN static void make_floats(int count, int *values) { FOR(i, 0, count) { float x = values[i]; memcpy(&values[i], &x, sizeof x); } }
KERNEL(records_of_nine) {
  float(*in)[9] = FIELDS(float, p, 9), (*out)[9] = FIELDS(float, q, 9);
  make_floats(n * n, *p);
  FOR(i, 0, n * n / 9) {
    float mass = 2000;
    _Pragma("unroll") FOR(f, 0, 9) mass += in[i][f];
    _Pragma("unroll") FOR(f, 0, 9) out[i][f] = in[i][8 - f] / mass + f;
  }
  return 0;
}
KERNEL(records_under_a_branch) {
  double(*in)[5] = FIELDS(double, a, 5), (*out)[5] = FIELDS(double, c, 5);
  FOR(i, 0, n * n / 5 + 9) if (i < n * n / 5 + (n < 0) * (*q)[0] && (*p)[i] > -50) {
    double mass = 9;
    _Pragma("unroll") FOR(f, 0, 5) mass += in[i][f];
    _Pragma("unroll") FOR(f, 0, 5) out[i][f] = in[i][f] / mass;
  }
  return 0;
}
KERNEL(records_with_gaps) {
  double(*in)[7] = FIELDS(double, a, 7), (*out)[7] = FIELDS(double, c, 7);
  FOR(i, 0, (n * n + 2) / 7) out[i][0] = HEAVY(in[i][0], in[i][1]), out[i][1] = HEAVY(in[i][3], in[i][4]), out[i][4] = HEAVY(in[i][4], in[i][0]);
  return 0;
}
KERNEL(records_in_place) {
  double(*r)[10] = FIELDS(double, c, 10);
  FOR(i, 0, (n * n + 4) / 10) {
    r[i][1] = HEAVY(r[i][0], r[i][1]), A[i] = r[i][2];
    r[i][2] = HEAVY(r[i][1], r[i][3]), r[i][0] = r[i][2] + r[i][4];
    r[i][1] = HEAVY(r[i][1], r[i][5]), r[i][5] = r[i][4], r[i][4] = r[i][0];
  }
  return 0;
}
KERNEL(records_in_loops_of_one_vector) {
  double(*r)[5] = FIELDS(double, c, 5);
  if (n >= 7) FOR(t, 0, n) {
    _Pragma("nounroll") FOR(i, 0, 4) r[i][0] = HEAVY(r[i][3], r[i][4]), r[i][1] = HEAVY(r[i][4], r[i][2]);
    _Pragma("nounroll") FOR(i, 0, 4) r[i][2] = HEAVY(r[i + 1][0], r[i + 1][1]) / 9, r[i][3] = HEAVY(r[i + 1][1], r[i + 1][0]) / 9;
    FOR(k, 0, n / 8) C[k] = C[k] / 2 + A[t];
  }
  return 0;
}
KERNEL(records_of_shorts) {
  short(*in)[11] = FIELDS(short, p, 11), (*out)[11] = FIELDS(short, q, 11);
  FOR(i, 0, 2 * n * n / 11) {
    float mass = 0.5;
    _Pragma("unroll") FOR(f, 0, 11) mass += in[i][f];
    _Pragma("unroll") FOR(f, 0, 11) out[i][f] = in[i][f] / (1 + mass * mass) * mass;
  }
  return 0;
}
KERNEL(records_by_a_table) {
  static double points[256][3];
  FOR(i, 0, 768) (*points)[i] = i;
  FOR(i, 0, n * n) { double *at = points[(unsigned char)(*p)[i]]; C[i] = HEAVY(at[0], at[1]) + HEAVY(at[2], A[i]); }
  return 0;
}
KERNEL(records_over_directions) {
  static const int steps[7] = {0, 1, -1, 2, -2, 3, -3};
  double(*in)[7] = FIELDS(double, a, 7), (*out)[7] = FIELDS(double, c, 7);
  FOR(i, 0, n * n / 7) {
    double mass = 9, flow = 0;
    _Pragma("nounroll") FOR(f, 0, 7) mass += in[i][f], flow += steps[f] * in[i][f];
    _Pragma("nounroll") FOR(f, 0, 7) out[i][f] = in[i][f] / mass + (steps[f] * 0.1 + 0.7) * flow;
  }
  return 0;
}
KERNEL(lines_of_records) {
  FOR(l, 0, n) FOR(i, 0, n / 3 - 1) {
    double *here = &c[l][3 * i], scale = 1 / (2 + here[0]);
    here[1] *= scale, here[2] *= scale;
    here[3] -= here[1] * a[l][i], here[4] -= here[2] * a[l][i], here[5] -= here[1] * here[2];
  }
  return 0;
}
