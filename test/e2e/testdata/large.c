// Line solvers with large bodies, large callees and scratch arrays that every line reuses.
#include "harness.h"

enum { F = 5, LONGEST = 40 };
#define ALL(i, to) _Pragma("unroll") FOR(i, 0, to)
#define KEPT __attribute__((noinline)) static
// Line l of an array, as n / F records.
#define LINE(array, l) ((double(*)[F])array[l])

// The scratch arrays are part of the result, since their last values must stay.
PLAIN static double digest(const void *memory, size_t bytes) {
  unsigned long hash = 0;
  FOR(i, 0, (int)(bytes / sizeof(double))) hash = mixed(hash, ((const double *)memory)[i]);
  return hash >> 12;
}
#define DIGEST(x) digest(&(x), sizeof(x))

KEPT void outer(double block[F][F], const double x[F], const double y[F]) {
  ALL(r, F) ALL(c, F) block[r][c] = x[r] * y[c] + (r == c);
}

KEPT void divide(double block[F][F], double x[F]) {
  ALL(p, F) {
    double scale = 1 / block[p][p];
    ALL(c, F) block[p][c] *= scale;
    x[p] *= scale;
    ALL(r, F) if (r != p) {
      double f = block[r][p];
      ALL(c, F) block[r][c] -= f * block[(p + c) % F][c];
      x[r] -= f * x[p];
    }
  }
}

// It keeps its loops.
KEPT void subtract(double block[F][F], const double x[F], double y[F]) {
  _Pragma("nounroll") FOR(r, 0, F) _Pragma("nounroll") FOR(c, 0, F) y[r] -= block[r][c] * x[c] * 0.25 + x[r] * block[c][r];
}

static double blocks[LONGEST][F][F], factor;
static struct { double lower[LONGEST][F][F], upper[LONGEST][F][F]; } pair;

KERNEL(lanes_global_scratch) {
  FOR(l, 0, n) {
    FOR(i, 0, n / F) {
      outer(blocks[i], LINE(a, l)[i], LINE(b, l)[i]);
      divide(blocks[i], LINE(c, l)[i]);
      factor = LINE(c, l)[i][0];
    }
    for (int i = n / F - 2; i >= 0; i--) subtract(blocks[i], LINE(c, l)[i + 1], LINE(c, l)[i]);
  }
  return DIGEST(blocks) + DIGEST(factor);
}

KERNEL(lanes_members_of_a_struct) {
  FOR(l, 0, n) {
    memset(pair.upper[0], 0, sizeof pair.upper[0]);
    FOR(i, 1, n / F) {
      outer(pair.lower[i], LINE(a, l)[i], LINE(a, l)[i - 1]);
      ALL(r, F) ALL(s, F) pair.upper[i][r][s] = pair.lower[i][r][s] - pair.upper[i - 1][s][r] / 8;
      divide(pair.lower[i], LINE(c, l)[i]);
      LINE(c, l)[i][2] += pair.upper[i][1][3];
    }
  }
  return DIGEST(pair);
}

KEPT void solve_line(int m, double (*x)[F], double (*y)[F]) {
  double local[LONGEST][F][F];
  FOR(i, 0, m) {
    outer(local[i], x[i], x[i]);
    divide(local[i], y[i]);
  }
  FOR(i, 1, m) ALL(r, F) y[i][r] -= local[i - 1][r][F - 1 - r] * y[i - 1][r];
}

KERNEL(lanes_callee_for_each_line) {
  FOR(l, 0, n) solve_line(n / F, LINE(a, l), LINE(c, l));
  return 0;
}

// The loops across the lines are innermost, and each step of the solver has its own.
static double plane[LONGEST][LONGEST][F];
KERNEL(lanes_scratch_plane) {
  int lines = n / F, rows = n / 3;
  FOR(k, 0, 3) {
    double(*x)[n] = c + k * rows;
    FOR(j, 0, rows) FOR(i, 0, lines) ALL(f, F) plane[j][i][f] = 2 + f * LINE(a, k + j)[i][f] * LINE(b, j)[i][F - 1 - f];
    FOR(j, 0, rows - 2) FOR(i, 0, lines) {
      ALL(f, F) {
        double scale = 1 / plane[j][i][f];
        LINE(x, j)[i][f] *= scale;
        plane[j + 1][i][f] -= scale / plane[j][i][(f + 1) % F];
        plane[j + 2][i][f] += scale / 8;
        LINE(x, j + 1)[i][f] -= plane[j + 1][i][(f + 2) % F] * LINE(x, j)[i][f];
      }
    }
    for (int j = rows - 2; j >= 0; j--) FOR(i, 0, lines) ALL(f, F) LINE(x, j)[i][f] -= LINE(x, j + 1)[i][f] / plane[j][i][f];
  }
  return DIGEST(plane);
}

// Later lines are shorter, so the last values come from several.
KERNEL(shrinking_lines) {
  FOR(l, 0, n / F) FOR(i, 0, n / F - l) {
    outer(blocks[i], LINE(a, l)[i], LINE(b, l)[i]);
    divide(blocks[i], LINE(c, l)[i]);
  }
  return DIGEST(blocks);
}

// Each line reads a block that the one before has left.
KERNEL(shared_stale_block) {
  FOR(l, 0, n) FOR(i, 0, n / F) {
    outer(blocks[i], LINE(a, l)[i], LINE(b, l)[i]);
    divide(blocks[i], LINE(c, l)[i]);
    LINE(c, l)[i][1] += blocks[i + 1][2][3];
  }
  return DIGEST(blocks);
}

// The guard must notice that more is read than was filled.
KEPT void fill_and_use(int n, int filled, int used, double a[n][n], double c[n][n]) {
  FOR(l, 0, n) {
    FOR(i, 0, filled) outer(blocks[i], LINE(a, l)[i], LINE(c, l)[i]);
    FOR(i, 0, used) divide(blocks[i], LINE(c, l)[i]);
  }
}

KERNEL(guarded_lengths) {
  volatile int more = 1;
  fill_and_use(n, n / F, n / F - more, a, c);
  fill_and_use(n, n / F - more, n / F, a, c);
  return DIGEST(blocks);
}

KERNEL(small_scratch_matrix) {
  FOR(l, 0, n) {
    FOR(r, 0, n) FOR(s, 0, n / 8) plane[r][s][1] = a[l][r] * b[l][s];
    FOR(r, 0, n) FOR(s, 0, n / 8) c[l][r] += plane[r][s][1] * plane[n - 1 - r][s][1];
  }
  return DIGEST(plane);
}
