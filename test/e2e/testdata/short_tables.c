// Loops that give up at a short row, before they would run off a table. Every table ends
// at a page that faults.
#include "harness.h"
#include <setjmp.h>
#include <signal.h>

#define APPLY __attribute__((noinline)) void
#define EACH(i, n) for (size_t i = 0; i < (n); i++)

typedef struct { double *cells; size_t length; } Row;

static jmp_buf too_short;

PLAIN _Noreturn static void give_up(void) { longjmp(too_short, 1); }

static inline double *at(const Row *row, size_t j) {
  if (j >= row->length)
    give_up();
  return row->cells + j;
}

APPLY sums_then_stores(size_t n, Row *out, Row *x, Row *y) {
  EACH(i, n) EACH(j, n) {
    double sum = 0;
    EACH(k, n) sum += *at(x + i, k) * *at(y + k, j);
    *at(out + i, j) = sum;
  }
}

APPLY runs_downward(size_t n, Row *out, Row *x, Row *y) {
  for (size_t i = n; i-- > 0;) EACH(j, n) *at(out + i, j) += *at(x + i, j) * *at(y + i, j);
}

APPLY has_two_passes(size_t n, Row *out, Row *x, Row *y) {
  EACH(t, 3 * n) {
    EACH(i, n) EACH(j, n) *at(x + i, j) /= 2;
    EACH(i, n) EACH(j, n) *at(out + i, j) += *at(y + i, j);
  }
}

APPLY is_triangular(size_t n, Row *out, Row *x, Row *y) {
  EACH(i, n) EACH(j, n) EACH(k, i + 1) *at(out + i, j) += *at(x + i, k) * *at(y + k, j);
}

APPLY looks_ahead(size_t n, Row *out, Row *x, Row *y) {
  for (size_t i = 1; i + 1 < n; i++) EACH(j, n) *at(out + i, j) = *at(x + i + 1, j) - *at(x + i - 1, j) + *at(y + i, j);
}

APPLY ends_with_its_rows(size_t n, Row *out, Row *x, Row *y) {
  EACH(i, n) EACH(j, x[i].length) *at(out + i, j) += x[i].cells[j] * *at(y + j, i);
}

typedef void nest(size_t, Row *, Row *, Row *);

// table has the rows of m from first up to end, and one of those pages on the side that they lack.
PLAIN static Row *table(int first, int end, int n, double m[n][n]) {
  Row *rows = (Row *)fenced((end - first) * sizeof(Row), first > 0) - first;
  FOR(i, first, end) rows[i] = (Row){m[i], n};
  return rows;
}

PLAIN static void whole(nest *run, int n, double a[n][n], double b[n][n], double c[n][n]) {
  run(n, table(0, n, n, a), table(0, n, n, b), table(0, n, n, c));
}

static sigjmp_buf faulted;

PLAIN static void on_fault(int signal) { siglongjmp(faulted, 1); }

// cut tries each short row with each short table, and hashes how the loops ended. The
// original faults for some, and the new code must do so for just those.
PLAIN static double cut(nest *run, int n, double a[n][n], double b[n][n], double c[n][n]) {
  volatile unsigned long endings = 0;
  signal(SIGSEGV, on_fault);
  FOR(narrow, 0, 3) FOR(row, 0, n) FOR(lacking, 0, 3) FOR(rows, 0, n) {
    int first = run == runs_downward ? n - rows : 0;
    Row *tables[] = {table(0, n, n, a), table(0, n, n, b), table(0, n, n, c)};
    tables[narrow][row].length = n - 1;
    Row *part = table(first, first + rows, n, a);
    memcpy(part + first, tables[lacking] + first, rows * sizeof(Row));
    tables[lacking] = part;
    if (sigsetjmp(faulted, 1))
      endings = mixed(endings, 1);
    else if (setjmp(too_short))
      endings = mixed(endings, 2);
    else
      run(n, tables[0], tables[1], tables[2]);
    FOR(i, 0, n) FOR(j, 0, n) a[i][j] = b[i][j] = c[i][j] = 1;
  }
  signal(SIGSEGV, SIG_DFL);
  return endings >> 12;
}

#define BOTH(f)                                                                                    \
  KERNEL(f##_whole) { whole(f, n, a, b, c); return 0; }                                            \
  KERNEL(f##_cut) { return cut(f, n, a, b, c); }

BOTH(sums_then_stores)
BOTH(runs_downward)
BOTH(has_two_passes)
BOTH(is_triangular)
BOTH(looks_ahead)
BOTH(ends_with_its_rows)

// These end early by overwriting a bound or a length, in the last row that their table has.
APPLY lowers_its_bound(size_t *count, size_t n, size_t **rows) {
  EACH(i, *count) EACH(j, n) rows[i][j] /= 64;
}

APPLY lowers_it_under_a_branch(size_t *count, size_t n, size_t **rows) {
  EACH(i, *count) EACH(j, n) if (rows[i][0] + j > 0) rows[i][j] /= 64;
}

typedef struct { size_t *cells, length; } Counts;

APPLY shortens_a_row(size_t n, size_t *flags, Counts *x, Counts *y) {
  EACH(i, n) EACH(j, n) {
    if (j >= x[i].length)
      give_up();
    flags[j] = x[i].cells[j] / 64;
  }
  EACH(i, n) EACH(j, n) {
    if (j >= y[i].length)
      give_up();
    flags[y[i].length - 1 - j] += y[i].cells[j];
  }
}

PLAIN static size_t *counts(int n) {
  size_t *cells = (size_t *)fenced(2 * n * sizeof *cells, 0);
  FOR(j, 0, 2 * n) cells[j] = n;
  return cells;
}

PLAIN static size_t lower(void (*run)(size_t *, size_t, size_t **), int n, int rows) {
  size_t **table = (size_t **)fenced(rows * sizeof *table, 0), count = n;
  FOR(i, 0, rows) table[i] = counts(n);
  run(rows < n ? table[rows - 1] + n - 1 : &count, n, table);
  return table[rows - 1][0];
}

// Unless flags is apart, it covers the length of the second row of x, and y is never read.
PLAIN static size_t shorten(int n, int apart) {
  Counts *x = (Counts *)counts(n + 2), *y = apart || n < 2 ? x : NULL;
  FOR(i, 0, n) x[i] = (Counts){counts(n), n};
  if (setjmp(too_short))
    return 1;
  shortens_a_row(n, y ? counts(n) : &x[1].length, x, y);
  return 0;
}

KERNEL(bound_whole) { return lower(lowers_its_bound, n, n); }
KERNEL(bound_cut) { return lower(lowers_its_bound, n, (n + 1) / 2); }
KERNEL(branch_whole) { return lower(lowers_it_under_a_branch, n, n); }
KERNEL(branch_cut) { return lower(lowers_it_under_a_branch, n, (n + 1) / 2); }
KERNEL(length_whole) { return shorten(n, 1); }
KERNEL(length_cut) { return shorten(n, 0); }
