// Multiplies and adds values that become constants if a loop of fixed length is unrolled.
#include "harness.h"

static const double weights[] = {0.1, 0.2, 0.3, 0.4, 0.6, 0.7, 0.9, 1.1};
static double unwritten[] = {0.1, 0.2, 0.3, 0.4, 0.6, 0.7, 0.9, 1.1};

#define COLUMNS(f, statement)                                                                      \
  KERNEL(f) {                                                                                      \
    FOR(j, 0, 8) FOR(i, 0, n) statement;                                                           \
    return 0;                                                                                      \
  }

COLUMNS(ramp, a[i][j] += 0.1 * j)
COLUMNS(line, a[i][j] *= 0.1 * j - 0.3)
COLUMNS(parabola, a[i][j] += (j * 0.1) * (j * 0.7))
COLUMNS(table, a[i][j] += weights[j] * 0.7)
COLUMNS(tables, a[i][j] += weights[j] * unwritten[7 - j])
COLUMNS(sines, a[i][j] += sinf(j * 0.37f))

KERNEL(stored) {
  FOR(j, 0, 8) FOR(i, 0, n) b[i][j] = j / 7.0;
  FOR(j, 0, 8) FOR(i, 0, n) a[i][j] += b[i][j] * b[i][j];
  return 0;
}

// Here it is the loops as written that LLVM may fold.
KERNEL(converse) {
  FOR(i, 0, n) FOR(j, 0, 8) a[j][i] += 0.1 * j;
  return 0;
}
