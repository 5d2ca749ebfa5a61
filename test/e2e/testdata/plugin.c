// Nests that need scratch memory, for loader.c to call.
#define FOR(i, n) for (int i = 0; i < (n); i++)

void product(int n, double a[n][n], double c[n][n]) { FOR(i, n) FOR(j, n) FOR(k, n) c[i][j] += a[i][k] * a[k][j]; }
void halve(int n, double **rows) { FOR(j, n) FOR(i, n) rows[i][j] = rows[i][j] / 2 + i; }
