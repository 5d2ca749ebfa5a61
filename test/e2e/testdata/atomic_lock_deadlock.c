// A sum that is called from a reduction's combiner, which GCC runs under libgomp's
// lock for atomic updates. With LIBRARY this is the sum, and else its caller.
#include <stdio.h>
#include <stdlib.h>
enum { N = 1000 };
typedef struct { int (*cells)[N]; long total; } Table;
#ifdef LIBRARY
long total_of(int n, int cells[n][N]) {
  long total = 0;
  for (int j = 0; j < N; j++)
    for (int i = 0; i < n; i++) total += cells[i][j];
  return total;
}
#else
long total_of(int n, int cells[n][N]);
static int cells[N][N] = {{1}};
#pragma omp declare reduction(merge : Table : omp_out.total += total_of(N, omp_in.cells)) initializer(omp_priv = omp_orig)
int main(void) {
  Table t = {cells, 0};
#pragma omp parallel num_threads(1) reduction(merge : t)
  t.total = 0;
  printf("%ld\n", t.total);
}
#endif
