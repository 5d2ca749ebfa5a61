// In-place sweeps, whose rows run in the lanes of vectors and pass values in registers.
#include "harness.h"

#define INSIDE FOR(i, 1, n - 1) FOR(j, 1, n - 1)

KERNEL(five_points) { INSIDE a[i][j] = (a[i - 1][j] + a[i][j - 1] + a[i][j + 1] + a[i + 1][j] + b[i][j]) / 5; return 0; }
KERNEL(nine_points) { INSIDE a[i][j] = (a[i - 1][j - 1] + a[i - 1][j + 1] - a[i][j - 1] + a[i][j] + a[i + 1][j - 1] - a[i + 1][j + 1]) / 3; return 0; }
KERNEL(reaches_two_back) { FOR(i, 2, n) FOR(j, 2, n - 2) a[i][j] = (a[i - 2][j + 2] + a[i][j - 2] + a[i][j - 1] + a[i - 1][j]) / 5; return 0; }
KERNEL(runs_backward) { for (int i = n - 2; i >= 0; i--) for (int j = n - 2; j >= 0; j--) a[i][j] += (a[i + 1][j] + a[i][j + 1]) / 3; return 0; }
KERNEL(runs_down_columns) { INSIDE a[j][i] = (a[j - 1][i] + a[j][i - 1] + a[j + 1][i]) / 3; return 0; }
KERNEL(fills_a_triangle) { FOR(i, 1, n) FOR(j, 1, i) a[i][j] = (a[i - 1][j - 1] + a[i - 1][j] + a[i][j - 1]) / 3; return 0; }
KERNEL(couples_two_fields) { INSIDE { a[i][j] += (b[i - 1][j] + b[i][j - 1]) / 3; b[i][j] -= (a[i][j] + a[i][j - 1] + a[i + 1][j]) / 5; } return 0; }
KERNEL(spreads_its_error) { INSIDE { double e = a[i][j] / 3; a[i][j] = e; a[i][j + 1] += e / 2; a[i + 1][j] += e / 4; } return 0; }
KERNEL(sometimes_overwrites) { INSIDE { a[i][j] = (a[i - 1][j] + a[i][j - 1] + a[i][j + 1]) / 3; if (p[i][j] > 0) a[i][j] = b[i][j]; } return 0; }
KERNEL(sometimes_overwrites_ahead) { INSIDE { a[i][j] = (a[i - 1][j] + a[i][j - 1] + a[i][j] + a[i][j + 1]) / 5; if (p[i][j] > 0) a[i][j + 1] = 1; } return 0; }
KERNEL(finds_the_largest_change) { double most = 0; INSIDE { double v = (a[i - 1][j] + a[i][j - 1]) / 3; if (fabs(v - a[i][j]) > most) most = fabs(v - a[i][j]); a[i][j] = v; } return most; }
KERNEL(counts_and_sums) { int count = 3, sum = 5; INSIDE { p[i][j] = MAX(p[i - 1][j], p[i][j - 1]) / 2 + q[i][j]; count += p[i][j] > 0; sum ^= p[i][j]; } return count + 1e5 * sum; }
// LLVM compares the score with the best one before it clamps it.
KERNEL(best_local_score) { int best = 0; INSIDE { int h = MAX(MAX(p[i - 1][j], p[i][j - 1]) / 2 + q[i][j] - 99, 0); p[i][j] = h; if (h > best) best = h; } return best; }
KERNEL(clamps_what_beats_the_best) { int best = -500; INSIDE { int h = MIN(p[i - 1][j], p[i][j - 1]) / 2 + q[i][j] - 200; p[i][j] = h; best = h > best ? MAX(h, -150) : best; } return best; }
KERNEL(last_value_escapes) { double v = 1; INSIDE a[i][j] = v = (a[i - 1][j] + a[i][j - 1]) / 3; return v; }

// Dynamic programmes, with accesses under branches.
KERNEL(stores_in_each_branch) {
  FOR(i, 1, n) FOR(j, 1, n) {
    if ((q[0][i] & 3) == (q[1 % n][j] & 3)) p[i][j] = p[i - 1][j - 1] + 1;
    else if (p[i - 1][j] >= p[i][j - 1]) p[i][j] = p[i - 1][j] - 1;
    else p[i][j] = p[i][j - 1];
  }
  return 0;
}
// The branches keep the loads inside the array, which ends at a page that faults.
KERNEL(branches_guard_the_border) {
  FOR(i, 0, n) q[0][i] = 0, q[i][0] = 0;
  FOR(i, 0, n) FOR(j, 0, n) p[i][j] = q[i][j] > 0 ? MIN(p[i - 1][j], p[i][j - 1]) + 1 : q[i][j];
  return 0;
}

// Tables of which only a row or two are kept, so that each row starts with its border.
#define MIX(x, y, z) (int)((unsigned)(x) * 3 + ((y) ^ (z)))
__attribute__((noinline)) void keeps_two_rows(int n, int *row, int *next) {
  FOR(j, 0, n) row[j] = j;
  FOR(i, 1, n) {
    next[0] = i;
    FOR(j, 1, n) next[j] = MIX(next[j - 1], row[j - 1], row[j]) / 5;
    int *old = row;
    row = next, next = old;
  }
}
KERNEL(two_rows) { keeps_two_rows(n, p[0], q[0]); return 0; }
KERNEL(keeps_one_row) {
  int *row = p[0];
  FOR(i, 1, n) {
    int corner = row[0];
    row[0] = 2 * i;
    FOR(j, 1, n) { int above = row[j]; row[j] = MIX(row[j - 1], corner, above) / 5; corner = above; }
  }
  return 0;
}
KERNEL(keeps_each_end) { FOR(i, 0, n) { FOR(j, 1, n) a[0][j] = (a[0][j] + a[0][j - 1] + b[i][j]) / 3; c[i][0] = a[0][n - 1]; } return 0; }
KERNEL(fills_its_border_too) {
  FOR(i, 0, n) FOR(j, 0, n) {
    if (i == 0 || j == 0) p[i][j] = 0;
    else if ((q[0][i] & 3) == (q[1 % n][j] & 3)) p[i][j] = p[i - 1][j - 1] + 1;
    else p[i][j] = MAX(p[i - 1][j], p[i][j - 1]);
  }
  return 0;
}
