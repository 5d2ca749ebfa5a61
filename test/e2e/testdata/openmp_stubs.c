// A product beside the stubs of a build without OpenMP, which tell every thread
// that it is number 0 of 1. They must not steer polgo's threads.
#include <stdio.h>
#ifndef _OPENMP
int omp_get_thread_num(void) { return 0; }
int omp_get_num_threads(void) { return 1; }
#endif
enum { N = 600 };
static double a[N][N], b[N][N], c[N][N];
__attribute__((noinline)) void product(int n) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++) c[i][j] += a[i][k] * b[k][j];
}
int main(int argc, char **argv) {
  for (int i = 0; i < N * N; i++) a[i / N][i % N] = b[i / N][i % N] = 1;
  product(N + 1 - argc);
  int wrong = 0;
  for (int i = 0; i < N * N; i++) wrong += c[i / N][i % N] != N;
  printf("%d wrong, c[0][0] = %g\n", wrong, c[0][0]);
}
