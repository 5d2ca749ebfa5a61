// Calls a sqrt that is not the C library's, and says so by an attribute. With -DLIBRARY, it defines it.
#include <stdio.h>
#ifdef LIBRARY
double sqrt(double x) { return x / 2; }
#else
double sqrt(double);
enum { N = 600 };
static double a[N][N], b[N][N];
__attribute__((noinline, no_builtin("sqrt"))) void apply(int n) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++) b[i][j] = sqrt(a[i][j]);
}
int main(int argc, char **argv) {
  for (int i = 0; i < N * N; i++) a[i / N][i % N] = 9;
  apply(N + 1 - argc);
  printf("%g\n", b[5][5]);
}
#endif
