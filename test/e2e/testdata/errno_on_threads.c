// Calls that may set errno to either of two values. Whichever thread makes it, the last
// failing call in the source's order decides.
#include <errno.h>
#include <math.h>
#include <stdio.h>

enum { SIDE = 400, COUNT = SIDE * SIDE };
static double in[COUNT], out[COUNT];

__attribute__((noinline)) void by_rows(int n, double a[n][n], double b[n][n]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      b[i][j] = pow(a[i][j], 1.4);
}

__attribute__((noinline)) void by_columns(int n, double a[n][n], double b[n][n]) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++)
      b[i][j] = log(a[i][j]) + exp(a[i][j]);
}

__attribute__((noinline)) void in_lanes(int n, double a[n][n], double b[n][n]) {
  for (int i = 0; i < n * n; i++) {
    double x = (*a)[i];
    (*b)[i] = pow(x, 1.4) / (x / 3 + 2 / (x + 7)) + 5 / (x + 9) + (x + 1) / (x + 4);
  }
}

// The second phase takes the rows from the other end.
__attribute__((noinline)) void in_phases(int n, double a[n][n], double b[n][n]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      b[i][j] = log(a[i][j]);
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      a[n - 1 - i][j] = exp(b[n - 1 - i][j] * 2);
}

static void try(const char *name, void kernel(int n, double a[n][n], double b[n][n])) {
  const int places[] = {-1, 3, SIDE * 50 + 1, COUNT / 2 + 7, COUNT - SIDE, COUNT - 2};
  printf("%s ", name);
  for (int negative = 0; negative < 6; negative++)
    for (int huge = 0; huge < 6; huge++) {
      for (int i = 0; i < COUNT; i++)
        in[i] = i == places[negative] ? -1 : i == places[huge] ? 1e300 : 2;
      errno = EINTR;
      kernel(SIDE, (void *)in, (void *)out);
      putchar(errno == EDOM ? 'D' : errno == ERANGE ? 'R' : errno == EINTR ? '-' : '?');
    }
  putchar('\n');
}

int main(void) {
  try("by_rows", by_rows);
  try("by_columns", by_columns);
  try("in_lanes", in_lanes);
  try("in_phases", in_phases);
}
