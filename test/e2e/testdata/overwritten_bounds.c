// Nests that overwrite a size or a pointer, and so never get to a load or a division that
// would fault. With its last argument set, each driver keeps everything apart.
#include "harness.h"

#define APPLY __attribute__((noinline)) void

PLAIN static int *filled(int count, int value) {
  int *cells = (int *)fenced(count * sizeof *cells, 0);
  FOR(i, 0, count) cells[i] = value;
  return cells;
}

PLAIN static int **table(int n, int value) {
  int **rows = (int **)fenced(n * sizeof *rows, 0);
  FOR(i, 0, n) rows[i] = filled(n, value);
  return rows;
}

APPLY later_in_rows(int *count, int m, int **rows, int **later) {
  FOR(i, 0, *count) FOR(j, 0, m) {
    rows[i][j] /= 64;
    if (i == 5)
      rows[i][j] += (*later)[j];
  }
}

PLAIN static int later_in_rows_with(int n, int apart) {
  int **rows = table(n, n);
  later_in_rows(apart ? &n : rows[2] + 1, n, rows, apart ? table(n, 3) : NULL);
  return rows[2][0] + 100 * rows[5][0];
}

// The whole extent of the array needs a later load.
APPLY later_in_an_array(int *count, int m, int *cells, int **later, int *stride) {
  FOR(i, 0, *count) FOR(j, 0, m) {
    cells[i * m + j] /= 64;
    if (i == 5)
      cells[i * m + j + *stride] += (*later)[j];
  }
}

PLAIN static int later_in_an_array_with(int n, int apart) {
  int *cells = filled(n * n, n);
  later_in_an_array(apart ? &n : cells + n, n, cells, apart ? table(n, 3) : NULL, apart ? filled(1, 0) : NULL);
  return cells[n] + 100 * cells[5 * n + 1];
}

// The load comes first in the text, and the array is known only after it.
APPLY later_but_above(int *count, int m, int **out, int **later) {
  FOR(i, 0, *count) FOR(j, 0, m) {
    int extra = 0;
    if (i > 2)
      extra = (*later)[j];
    (*out)[i * m + j] = extra;
  }
}

PLAIN static int later_but_above_with(int n, int apart) {
  int *cells = filled(n * n, n);
  later_but_above(apart ? &n : cells + n, n, &cells, apart ? table(n, 3) : NULL);
  return cells[n] + 100 * cells[5 * n];
}

APPLY first_in_an_array(int n, int *depth, int *cells, int **terms) {
  FOR(i, 0, n) {
    int before = *depth;
    cells[i] = 0;
    FOR(k, 0, *depth) cells[i + *terms[1]] += terms[0][k] + before;
  }
}

PLAIN static int first_in_an_array_with(int n, int apart) {
  int *cells = filled(2 * n, n);
  first_in_an_array(n, apart ? &n : cells, cells, apart ? table(n, 3) : NULL);
  return cells[0] + 100 * cells[n];
}

APPLY first_in_rows(int n, int *depth, int **rows, int **terms) {
  FOR(i, 0, n) FOR(j, 0, n) {
    rows[i][j] = 0;
    FOR(k, 0, *depth) rows[i][j] += (*terms)[k];
  }
}

PLAIN static int first_in_rows_with(int n, int apart) {
  int **rows = table(n, n);
  first_in_rows(n, apart ? &n : rows[0], rows, apart ? table(n, 3) : NULL);
  return rows[0][0] + 100 * rows[1][1];
}

APPLY divides_later(int *count, int m, int **rows, int *terms, int parts) {
  FOR(i, 0, *count) FOR(j, 0, m) {
    rows[i][j] /= 64;
    if (i == 5)
      rows[i][j] += terms[j + m / parts];
  }
}

PLAIN static int divides_later_with(int n, int apart) {
  int **rows = table(n, n);
  divides_later(apart ? &n : rows[0], n, rows, filled(2 * n, 3), apart);
  return rows[0][0] + 100 * rows[5][0];
}

// A store of integers replaces a pointer, which the guard would follow.
typedef unsigned long __attribute__((may_alias)) Word;

APPLY replaces_a_pointer(int n, Word **rows, Word with, int ***source) {
  FOR(i, 0, n) FOR(j, 0, n) {
    rows[i][j] = with;
    rows[i][j] += (**source)[j];
  }
}

PLAIN static int replaces_a_pointer_with(int n, int apart) {
  Word **rows = (Word **)table(2 * n, 0), good = (Word)table(n, 0);
  replaces_a_pointer(n, rows, good, (int ***)(apart ? &good : rows[0]));
  return rows[1][1] == good;
}

// Either array may be written before the other's pointer is read, so no guard can load both.
APPLY in_either_order(int *count, int m, int **first, int **second, int turn) {
  FOR(i, 0, *count) FOR(j, 0, m) {
    if (i >= turn)
      (*first)[i * m + j] /= 64;
    if (i > 2)
      (*second)[i * m + j] /= 64;
  }
}

KERNEL(only_the_second) {
  int *cells = filled(n * n, n);
  in_either_order(cells + 3 * n, n, NULL, &cells, 5);
  return cells[3 * n] + 100 * cells[4 * n];
}

#define BOTH(f)                                                                                    \
  KERNEL(f##_apart) { return f##_with(n, 1); }                                                     \
  KERNEL(f##_overlapping) { return f##_with(n, 0); }

BOTH(later_in_rows)
BOTH(later_in_an_array)
BOTH(later_but_above)
BOTH(first_in_an_array)
BOTH(first_in_rows)
BOTH(divides_later)
BOTH(replaces_a_pointer)
