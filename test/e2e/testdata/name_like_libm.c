// Calls functions whose names only resemble sqrtf and ceilf. With -DLIBRARY, it defines them.
#include <stdio.h>
#ifdef LIBRARY
float sqrt3(float x) { return 1.7320508f * x; }
float ceil8(float x) { return 8 * (float)(int)((x + 7) / 8); }
#else
float sqrt3(float), ceil8(float);
enum { N = 600 };
static float a[N][N], b[N][N], c[N][N];
__attribute__((noinline)) void apply(int n) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++) {
      b[i][j] = sqrt3(a[i][j]);
      c[i][j] = ceil8(a[i][j]);
    }
}
int main(int argc, char **argv) {
  for (int i = 0; i < N; i++)
    for (int j = 0; j < N; j++) a[i][j] = 9;
  apply(N + 1 - argc);
  printf("%g %g\n", b[5][5], c[5][5]);
}
#endif
