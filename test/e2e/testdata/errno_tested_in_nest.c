// Tests errno after each call of exp, and reports the first overflow.
#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
enum { N = 600 };
static double a[N][N], b[N][N];
__attribute__((noinline)) void grow(int n) {
  errno = 0;
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++) {
      b[i][j] = exp(a[i][j]);
      if (errno) { perror("grow"); exit(1); }
    }
}
int main(int argc, char **argv) {
  a[7][3] = 1000;
  grow(N + 1 - argc);
  printf("no error: %g\n", b[7][3]);
}
