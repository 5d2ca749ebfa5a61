// Stencils on tables of row pointers, which LLVM carries from row to row, or which a
// loop swaps.
#include "harness.h"
#include <setjmp.h>

#define APPLY __attribute__((noinline)) void

// A table of some rows of a matrix, which ends at a page that faults.
PLAIN static double **table(int rows, int n, double m[n][n]) {
  double **entries = (double **)fenced(MAX(rows, 1) * sizeof *entries, 0);
  FOR(i, 0, rows) entries[i] = m[i];
  return entries;
}

APPLY swaps_tables(int n, int steps, double **u, double **v) {
  FOR(t, 0, steps) {
    FOR(i, 1, n - 1) FOR(j, 1, n - 1) v[i][j] = (u[i - 1][j] + u[i + 1][j] + u[i][j - 1] + u[i][j + 1]) / 4;
    double **old = u;
    u = v, v = old;
  }
}

APPLY fills_a_swapped_table(int n, int steps, double **u, double **v) {
  FOR(i, 0, n) FOR(j, 0, n) u[i][j] += j;
  FOR(t, 0, steps) {
    FOR(i, 1, n - 1) FOR(j, 0, n) v[i][j] = (u[i - 1][j] + u[i + 1][j]) / 2;
    double **old = u;
    u = v, v = old;
  }
}

APPLY rotates_tables(int n, int steps, double **before, double **now, double **next) {
  FOR(t, 0, steps) {
    FOR(i, 1, n - 1) FOR(j, 0, n) next[i][j] = now[i - 1][j] + now[i + 1][j] - before[i][j];
    double **old = before;
    before = now, now = next, next = old;
  }
}

APPLY carries_rows(int n, int steps, double **u) {
  FOR(t, 0, steps) FOR(i, 1, n - 1) {
    double *row = u[i], *above = u[i - 1], *below = u[i + 1];
    FOR(j, 1, n - 1) row[j] = (above[j] + below[j] + row[j - 1] + row[j + 1]) / 4 - row[j] / 8;
  }
}

typedef struct { double **rows, **end, **limit; } Grid;

APPLY swaps_objects(int n, int steps, Grid *u, Grid *v) {
  FOR(t, 0, steps) {
    FOR(i, 1, n - 1) FOR(j, 0, n) v->rows[i][j] = (u->rows[i - 1][j] + u->rows[i + 1][j]) / 2;
    double **rows = u->rows, **end = u->end, **limit = u->limit;
    u->rows = v->rows, u->end = v->end, u->limit = v->limit;
    v->rows = rows, v->end = end, v->limit = limit;
  }
}

// Row k is found under a branch, but all rows are found anyway as row i.
APPLY finds_rows_in_a_branch(int n, double **d) {
  FOR(k, 0, n) FOR(i, 0, n) FOR(j, 0, n) if (d[i][k] > 0 && d[k][j] > 0) d[i][j] = MIN(d[i][j], d[i][k] + d[k][j]);
}

// Here only the data keep the loop inside its table.
APPLY may_not_scan_its_table(int n, int flags[n][n], double **d) {
  FOR(i, 0, n) FOR(j, 0, n) if (flags[i][j] > 0) d[i][j] += 1;
}

typedef struct { signed char *cells; } Bytes;

// After each store of a byte, the pointer is loaded again.
APPLY reloads_its_array(int n, Bytes *table) {
  signed char *first = table->cells;
  FOR(j, 0, n) first[j] = j;
  FOR(i, 1, n) FOR(j, 0, n) table->cells[i * n + j] = table->cells[(i - 1) * n + j] / 2 + first[j];
}

typedef struct { double *cells; size_t length; } Row;

PLAIN static Row *measured(int rows, int n, double m[n][n]) {
  Row *entries = (Row *)fenced(rows * sizeof *entries, 0);
  FOR(i, 0, rows) entries[i] = (Row){m[i], n};
  return entries;
}

// A remainder, or a narrow counter, could reach more rows than these loops measure.
APPLY measures_rows_in_a_ring(size_t n, Row *r, double *restrict sums) {
  for (size_t i = 0; i < n; i++)
    for (size_t j = 0; j < r[i % 64].length; j++) sums[j] += r[i % 64].cells[j];
}

APPLY measures_rows_by_a_byte(size_t n, Row *r) {
  for (size_t k = 0; k < n; k++)
    for (unsigned char i = k; i < n; i++)
      for (size_t j = k; j < r[i].length; j++) r[i].cells[j] += r[k].cells[j] / 4;
}

static jmp_buf too_short;

PLAIN _Noreturn static void give_up(void) { longjmp(too_short, 1); }

// A short row ends the loop, so the table need not go on after it.
APPLY stops_at_a_short_row(size_t n, size_t m, Row *r, double *restrict sums) {
  for (size_t i = 0; i < n; i++)
    for (size_t j = 0; j < m; j++) {
      if (j >= r[i].length)
        give_up();
      sums[j] += r[i].cells[j];
    }
}

PLAIN static double sum_rows(int n, int rows, int last_length, double a[n][n], double *sums) {
  Row *r = measured(rows, n, a);
  r[rows - 1].length = last_length;
  if (setjmp(too_short))
    return 1;
  stops_at_a_short_row(n, n, r, sums);
  return 0;
}

KERNEL(no_short_row) { return sum_rows(n, n, n, a, b[0]); }
KERNEL(first_row_short) { return sum_rows(n, 1, n - 1, a, b[0]); }
KERNEL(later_row_short) { return sum_rows(n, n / 2 + 1, n - 1, a, b[0]); }
KERNEL(ring) { measures_rows_in_a_ring(n, measured(n, n, a), b[0]); return 0; }
KERNEL(byte_counter) { measures_rows_by_a_byte(n, measured(n, n, a)); return 0; }
KERNEL(reloaded) { Bytes table = {(signed char *)p}; reloads_its_array(n, &table); return 0; }
KERNEL(objects) { Grid u = {table(n, n, a)}, v = {table(n, n, b)}; swaps_objects(n, 3, &u, &v); return u.rows[0][0]; }
KERNEL(paths) { finds_rows_in_a_branch(n, table(n, n, a)); return 0; }
KERNEL(half_a_table) { FOR(i, n / 2, n) FOR(j, 0, n) p[i][j] = 0; may_not_scan_its_table(n, p, table(n / 2, n, a)); return 0; }
KERNEL(two_buffers) { FOR(steps, 0, 6) swaps_tables(n, steps, table(n, n, a), table(n, n, b)); return 0; }
// One step never loads the last entry of the second table.
KERNEL(short_table) { swaps_tables(n, 1, table(n, n, a), table(n - 1, n, b)); return 0; }
KERNEL(one_table_twice) { double **u = table(n, n, a); swaps_tables(n, 3, u, u); return 0; }
KERNEL(tables_share_a_row) { double **v = table(n, n, b); v[n / 2] = a[n / 3]; swaps_tables(n, 3, table(n, n, a), v); return 0; }
KERNEL(filled) { fills_a_swapped_table(n, 3, table(n, n, a), table(n, n, b)); return 0; }
KERNEL(three_buffers) { FOR(steps, 0, 6) rotates_tables(n, steps, table(n, n, a), table(n, n, b), table(n, n, c)); return 0; }
KERNEL(in_place) { carries_rows(n, 3, table(n, n, a)); return 0; }
KERNEL(in_place_with_a_row_twice) { double **u = table(n, n, a); u[n / 2] = a[n / 3]; carries_rows(n, 3, u); return 0; }
