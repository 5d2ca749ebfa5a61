// Clears and reads errno around each call of sqrt, through a pointer.
#include <errno.h>
#include <math.h>
#include <stdio.h>
enum { N = 600 };
static double a[N][N], b[N][N];
static int bad[N][N];
__attribute__((noinline)) void roots(int n, int *status) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++) {
      *status = 0;
      b[i][j] = sqrt(a[i][j]);
      bad[i][j] = *status;
    }
}
int main(int argc, char **argv) {
  a[7][3] = -1;
  roots(N + 1 - argc, &errno);
  printf("%d %g\n", bad[7][3], b[1][1]);
}
