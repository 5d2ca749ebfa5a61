// Scales a matrix by a ramp. Without fused multiply-adds it prints 0, and 5.55112e-17 if
// LLVM gets to fuse three constants.
#include <stdio.h>
enum { N = 100000, M = 32 };
static double a[N][M];
__attribute__((noinline)) void grid(int n) {
  for (int j = 0; j < M; j++)
    for (int i = 0; i < n; i++) a[i][j] *= 0.1 * j - 1;
}
int main(int argc, char **argv) {
  a[5][10] = 1;
  grid(N + 1 - argc);
  printf("%g\n", a[5][10]);
}
