// Nests that are deep or wide, past the limits and just within them.
#include "repeat.h"

void deep_12(int n, double *a) {
  FOR(b, 0, n) FOR(c, 0, n) FOR(d, 0, n) FOR(e, 0, n) FOR(f, 0, n) FOR(g, 0, n)
  FOR(h, 0, n) FOR(i, 0, n) FOR(j, 0, n) FOR(k, 0, n) FOR(l, 0, n) FOR(m, 0, n)
    a[b + c + d + e + f + g + h + i + j + k + l + m] += 1;
}

void triangular_12(int n, double a[][100][100]) {
  FOR(b, 0, n) FOR(c, b, n) FOR(d, 0, c) FOR(e, d, n) FOR(f, b, e) FOR(g, c, f)
  FOR(h, d, g) FOR(i, e, h) FOR(j, 0, i) FOR(k, j, h) FOR(l, g, k) FOR(m, f, l)
    a[m][l][k] += a[j][i][h] * a[g][f][e];
}

void triangular_8(int n, double a[][100][100]) {
  FOR(b, 0, n) FOR(c, 0, b) FOR(d, 0, c) FOR(e, 0, d) FOR(f, 0, e) FOR(g, 0, f) FOR(h, 0, g) FOR(i, 0, h)
    a[b][d][i] += a[c][e][h] * a[g][f][i];
}

void tensor_8(int n, double a[][n][n][n], double b[][n][n][n][n][n], double c[][n][n][n][n][n]) {
  FOR(i, 0, n) FOR(j, 0, n) FOR(k, 0, n) FOR(l, 0, n) FOR(p, 0, n) FOR(q, 0, n) FOR(r, 0, n) FOR(s, 0, n)
    a[i][j][k][l] += b[i][p][j][q][r][s] * c[s][k][r][l][q][p];
}

#define ARRAY(x) double a##x[500][500];
TIMES200(ARRAY) TIMES30(ARRAY)
#define UPDATE(x) a##x[j][i] += in[j][i];
void arrays_200(int n, double in[][500]) { FOR(i, 0, n) FOR(j, 0, n) { TIMES200(UPDATE) } }
void arrays_50(int n, double in[][500]) { FOR(i, 0, n) FOR(j, 0, n) { TIMES50(UPDATE) } }

#define POINTER(x) , double a##x[][n]
void pointers_30(int n, double in[][n] TIMES30(POINTER)) { FOR(i, 0, n) FOR(j, 0, n) { TIMES30(UPDATE) } }

#define SHIFT(x) a[i + x % 7][j + x] += a[i + x % 5][j + x % 11];
void statements_200(int n, double a[][5000]) { FOR(i, 0, n) FOR(j, 0, n) { TIMES200(SHIFT) } }
void statements_30(int n, double a[][5000]) { FOR(i, 0, n) FOR(j, 0, n) { TIMES30(SHIFT) } }

#define SWEEP(x) FOR(i, 1, n) FOR(j, 1, n) a[i + x % 3][j] += a[i - 1][j + x % 4];
void sweeps_30(int n, double a[][500]) { FOR(t, 0, n) { TIMES30(SWEEP) } }
