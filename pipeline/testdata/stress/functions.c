// Functions that are very long.
#include "repeat.h"

#define LOOP(x) FOR(i, 0, n) a[i] += x;
void blocks_10000(int n, int *a) { TIMES2500(LOOP) }

#define PRODUCT(x) FOR(i, 0, n) FOR(j, 0, n) FOR(k, 0, n) c[i * n + j] += a[i * n + k] * b[k * n + j];
void products_1000(int n, double *a, double *b, double *c) { TIMES1000(PRODUCT) }

#define BRANCH(x) if (a[i] > x) b[i] = x; else a[i] += b[i];
void branches_2500(int n, int *a, int *b) { FOR(i, 0, n) { TIMES2500(BRANCH) } }
