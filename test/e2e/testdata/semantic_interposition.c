// With -DLIBRARY, a shared object whose loop calls a function that the program replaces.
#include <stdio.h>
enum { N = 600 };
#ifdef LIBRARY
double weight(double x) { return x; }
void apply(int n, double a[n][n]) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++) a[i][j] += weight(1);
}
#else
void apply(int n, double a[n][n]);
double weight(double x) { return 2 * x; }
static double a[N][N];
int main(void) { apply(N, a); printf("%g\n", a[1][1]); }
#endif
