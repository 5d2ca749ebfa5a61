// Writes that change nothing, or that nothing sees, are removed.

//> 1: c[i] -> a[i]
void overwritten(int n, double *a, double *b, double *c) {
  for (int i = 0; i < n; i++) {
    a[i] = b[i] * 2;
    a[i] = c[i];
  }
}

//> 1: b[i] -> a[i]
//> 1: a[-i+n] -> a[i]
void read_in_between(int n, double *a, double *b) {
  for (int i = 0; i < n; i++) {
    a[i] = b[i];
    a[i] = a[n - i];
  }
}

//> 1: c[i] -> a[i] b[i]
void same_value_twice(int n, double *a, float *b, double *c) {
  for (int i = 0; i < n; i++) {
    double x = c[i];
    a[i] = x, b[i] = x, a[i] = x;
  }
}

//> 1: a[i] -> b[i]
void stored_back(int n, double *a, double *b) {
  for (int i = 0; i < n; i++) {
    double x = a[i];
    b[i] = x + 1;
    a[i] = x;
  }
}

//> 1: a[i] -> a[-i+n] a[i]
void restored(int n, double *a) {
  for (int i = 0; i < n; i++) {
    double x = a[i];
    a[n - i] = x + 1;
    a[i] = x;
  }
}

//> 2: b[j] -> a[i][j]
void never_runs(int n, double a[n][n], double *b) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < i; j++) {
      a[i][j] = b[j];
      if (2 * j > 3 * i) b[i] = 0;
    }
}
