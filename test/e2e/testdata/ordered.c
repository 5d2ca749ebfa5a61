// Sums and minima that keep their order while threads compute their terms.
#include "harness.h"

#define A (*a)
#define B (*b)
#define HEAVY(x, y) (((x) * (x) + 0.5) / ((y) * (y) + 1) - (x) / (2 + (y)))
#define GRID FOR(i, 0, n) FOR(j, 0, n)

KERNEL(sum) { double s = 0; GRID { double r = HEAVY(a[i][j], b[i][j]); s += r * r; c[i][j] = r; } return s; }
KERNEL(sum_of_one_loop) { float s = 0; FOR(i, 0, n * n) { float x = (*p)[i], y = (*q)[i]; s += x / (y * y + 1) + y / (x * x + 2); } return s; }
KERNEL(sum_and_count_under_a_branch) {
  double s = 0;
  int count = 0;
  GRID if (p[i][j] > -60) s += sqrt(HEAVY(a[i][j], b[i][j])) / (b[i][j] + 3), count++;
  return s + count;
}
KERNEL(sum_that_sets_errno) {
  double s = 0;
  GRID { double r = HEAVY(a[i][j], b[i][j]); s += r; c[i][j] = sqrt(r - 0.5); }
  return s;
}
KERNEL(sum_beside_a_logarithm) { double s = 0; GRID { s += HEAVY(a[i][j], b[i][j]); c[i][j] = log(p[i][j]); } return s; }
KERNEL(sum_in_memory) { GRID c[0][0] += HEAVY(a[i][j], b[i][j]) / (3 + a[i][j]); return 0; }
KERNEL(sum_of_a_triangle) { double s = 0; FOR(i, 0, n) FOR(j, 0, i) s += HEAVY(a[i][j], b[i][j]) / (3 + a[i][j]); return s; }
KERNEL(sum_in_each_step) {
  FOR(t, 0, 3) {
    double s = 0;
    GRID { a[i][j] = HEAVY(a[i][j], b[i][j]) / (3 + b[i][j]); s += a[i][j]; }
    c[0][0] += s;
  }
  return 0;
}
// Its rows leave more records than a thread has room for.
KERNEL(sum_of_long_rows) {
  double s = 0, x = a[0][0];
  FOR(i, 0, n / 100) FOR(k, 0, 4) FOR(j, 0, n * n) s += HEAVY(x + k, b[i][0]) / (3 + B[j]) + HEAVY(A[j], i);
  return s;
}
KERNEL(minimum) { double least = 9; GRID { double r = HEAVY(a[i][j], b[i][j]); least = least < r ? least : r; } return least; }
KERNEL(minimum_that_keeps_falling) { double least = 9; GRID { double r = HEAVY(a[i][j], b[i][j]) - i * n - j; least = least < r ? least : r; } return least; }
// The last NaN wipes out all before it.
KERNEL(minimum_across_nans) {
  double least = 9;
  GRID { double r = HEAVY(a[i][j], b[i][j]) * ((double)p[i][j] / p[i][j]); least = least < r ? least : r; }
  return least;
}
KERNEL(minimum_with_the_last_of_equals) {
  double least = 9;
  int at = -1;
  GRID { double r = floor(HEAVY(a[i][j], b[i][j]) * 50); at = r <= least ? i * n + j : at; least = r <= least ? r : least; }
  return least + at;
}
