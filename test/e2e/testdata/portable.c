// Needs no header, so that it compiles for any target.
void product(int n, int m, double a[n][m], double b[m][m], double c[n][m]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++)
      for (int k = 0; k < m; k++)
        c[i][j] += a[i][k] * b[k][j];
}

int masked(int n, float **rows, const float *x, const short *keys) {
  int total = 0;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      if (keys[j] > i)
        rows[i][j] = x[n - j];
      total += keys[j];
    }
  return total;
}
