// Clamps -0 to +0 with fmax.
#include <math.h>
#include <stdio.h>
enum { N = 400 };
static double a[N][N], b[N][N];
__attribute__((noinline)) void relu(int n) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++) b[i][j] = fmax(a[i][j], 0);
}
int main(int argc, char **argv) {
  a[5][5] = -0.0;
  relu(N + 1 - argc);
  printf("%g\n", b[5][5]);
}
