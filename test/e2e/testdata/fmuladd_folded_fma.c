// Adds a ramp to a matrix. With fused multiply-adds it prints 5.55112e-17, and 0 if
// LLVM gets to round the product of two constants.
#include <stdio.h>
enum { N = 100000, M = 32 };
static double a[N][M];
__attribute__((noinline)) void ramp(int n) {
  for (int j = 0; j < M; j++)
    for (int i = 0; i < n; i++) a[i][j] += 0.1 * j;
}
int main(int argc, char **argv) {
  a[5][10] = -1;
  ramp(N + 1 - argc);
  printf("%g\n", a[5][10]);
}
