// Small nests whose integer sets are hard.
#include "repeat.h"

void coefficients(int n, double *a) {
  FOR(i, 0, n) FOR(j, 0, n) FOR(k, 0, n) FOR(l, 0, n)
    a[1009 * i + 757 * j + 331 * k + 97 * l] += a[911 * i + 613 * j + 409 * k + 101 * l + 5];
}

void huge_coefficients(long n, double *a) {
  FOR(i, 0, n) FOR(j, 0, n) FOR(k, 0, n)
    a[1000003L * i + 65521L * j + 30011L * k] += a[999983L * i + 64007L * j + 29989L * k + 1];
}

void slanted_bounds(int n, int m, double a[][1000]) {
  FOR(i, 0, n) FOR(j, 17 * i - m, 23 * i + n) FOR(k, 13 * j - 29 * i, 31 * j + m) FOR(l, 7 * k - 11 * j, 5 * k + 37 * i)
    a[l][k] += a[k][j] + a[i][l];
}

void divisions(int n, double a[][1000]) {
  FOR(i, 0, n) FOR(j, i / 3, n / 5) FOR(k, j / 7, (i + j) / 11)
    a[(i + k) / 13][(j - k) / 17] += a[k / 19][(i - j) / 23];
}

void moduli(int n, double a[][1000]) {
  FOR(i, 0, n) FOR(j, 0, n) FOR(k, 0, n)
    a[(3 * i + j) % 97][(j + 5 * k) % 89] += a[(i + 7 * k) % 83][(i + j + k) % 79];
}

void modular_conditions(int n, double a[][1000]) {
  FOR(i, 0, n) FOR(j, 0, n) FOR(k, 0, n) {
    if ((i + j) % 7 == 3 && (j + 2 * k) % 11 < 5) a[i][j] += a[k][j];
    if ((i + 3 * k) % 13 > 4) a[j][k] += a[i][k];
  }
}

void bits(unsigned n, double *a) {
  for (unsigned i = 0; i < n; i++)
    for (unsigned j = 0; j < n; j++)
      for (unsigned k = 0; k < n; k++)
        a[((i + j) & 1023) * 64 + (k >> 3 & 63)] += a[((j + k) >> 5 & 255) + (i & 15) * 256];
}

void strides(int n, double a[][1000]) {
  for (int i = 0; i < n; i += 7)
    for (int j = i; j < n; j += 11)
      for (int k = j; k < n; k += 13)
        for (int l = k - i; l < n; l += 17)
          a[i + l][j + k] += a[k][l] * a[l - j][i];
}

#define PARAMETER(x) , int p##x
#define OFFSET(x) a[i + p##x][j] += a[i][j + p##x];
void offsets_10(int n, double a[][1000] TIMES10(PARAMETER)) { FOR(i, 0, n) FOR(j, 0, n) { TIMES10(OFFSET) } }
void offsets_30(int n, double a[][1000] TIMES30(PARAMETER)) { FOR(i, 0, n) FOR(j, 0, n) { TIMES30(OFFSET) } }

#define BOUND(x) FOR(j, 0, p##x) a[i][j] += a[i - 1][j + 1];
void bounds_10(int n, double a[][1000] TIMES10(PARAMETER)) { FOR(i, 1, n) { TIMES10(BOUND) } }
void bounds_30(int n, double a[][1000] TIMES30(PARAMETER)) { FOR(i, 1, n) { TIMES30(BOUND) } }

#define CONDITION(x) if (i + x % 3 * j < p##x) a[j][i] += x;
void conditions_10(int n, double a[][1000] TIMES10(PARAMETER)) { FOR(i, 0, n) FOR(j, 0, n) { TIMES10(CONDITION) } }
void conditions_30(int n, double a[][1000] TIMES30(PARAMETER)) { FOR(i, 0, n) FOR(j, 0, n) { TIMES30(CONDITION) } }
