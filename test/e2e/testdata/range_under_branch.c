// Counts bits twice, once under a branch that bounds the count. The large call runs the
// new code, and the small one the original loops; both give 16777213.
#include <stdio.h>
enum { N = 600 };
static unsigned a[N][N], b[N][N];
__attribute__((noinline)) void score(int n, unsigned k) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++) {
      unsigned x = a[i][j], r = 0;
      if (x < 256) r = ((__builtin_popcount(x) * k) ^ x) * k + 7;
      if (x & 1) r = ((r + (__builtin_popcount(x) >> 4)) * k ^ x) + 1;
      b[i][j] = r;
    }
}
int main(int argc, char **argv) {
  for (int i = 0; i < N * N; i++) a[i / N][i % N] = 0xffffff;
  score(N + 1 - argc, 2 + argc);
  printf("%u", b[5][5]);
  score(3 - argc, 2 + argc);
  printf(" %u\n", b[1][1]);
}
