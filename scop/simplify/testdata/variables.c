// Webs of phis become variables, which are private or live in an array.

//> 1: -> $1
//> 2: $1 a[i][j] x[j] -> $1
//> 1: $1 y[i] -> y[i]
void dot_product(int n, double a[n][n], double *x, double *y) {
  for (int i = 0; i < n; i++) {
    double sum = 0;
    for (int j = 0; j < n; j++) sum += a[i][j] * x[j];
    y[i] += sum;
  }
}

//> 1: -> $1
//> 2: $1 a[i][j] x[j] -> $1
//> 1: $1 -> y[i]
void sometimes_empty(int n, double a[n][n], double *x, double *y) {
  for (int i = 0; i < n; i++) {
    double sum = 0;
    for (int j = 0; j < i; j++) sum += a[i][j] * x[j];
    y[i] = sum;
  }
}

//> 2: $0 a[i][j] -> $0
//> 1: $0 -> y[i]
void running_total(int n, double a[n][n], double *y) {
  double sum = 0;
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < n; j++) sum += a[i][j];
    y[i] = sum;
  }
}

//> 2: $0 a[i][j] -> $0
double escaping_total(int n, double a[n][n], double sum) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < i; j++) sum += a[i][j];
  return sum;
}

//> 1: -> $1
//> 2: $1 a[i][j] -> $1
//> 1: $1 -> $0! y[i]
double last_row_escapes(int n, double a[n][n], double *y) {
  double mean = 0;
  for (int i = 0; i < n; i++) {
    double sum = 0;
    for (int j = 0; j < n; j++) sum += a[i][j];
    y[i] = mean = sum / n;
  }
  return mean;
}

// The old and the new value are live together.
//> 1: $0 -> $1
//> 2: $0 a[i][j] -> $0
//> 1: $0 $1 -> y[i]
void overlapping_values(int n, double a[n][n], double *y) {
  double sum = 0;
  for (int i = 0; i < n; i++) {
    double before = sum;
    for (int j = 0; j < n; j++) sum += a[i][j];
    y[i] = sum / before;
  }
}

//> 3: a[i][k] b[k][j] c[i][j] -> c[i][j]
void sunk_store(int n, double c[n][n], double a[n][n], double b[n][n]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      double sum = c[i][j];
      for (int k = 0; k < n; k++) sum += a[i][k] * b[k][j];
      c[i][j] = sum;
    }
}

//> 1: b[i] -> x[i]
//> 2: l[i][j] x[i] x[j] -> x[i]
//> 1: l[i][i] x[i] -> x[i]
void substitution(int n, double l[n][n], double *b, double *x) {
  for (int i = 0; i < n; i++) {
    double sum = b[i];
    for (int j = 0; j < i; j++) sum -= l[i][j] * x[j];
    x[i] = sum / l[i][i];
  }
}

//> 1: b[i] -> $1
//> 2: $1 l[i][j] x[j] -> $1
//> 1: $1 -> x[i]
void old_value_is_read(int n, double l[n][n], double *b, double *x) {
  for (int i = 0; i < n; i++) {
    double sum = b[i];
    for (int j = 0; j < n; j++) sum -= l[i][j] * x[j];
    x[i] = sum;
  }
}

//> 1: x[i] -> $1
//> 2: $1 l[i][j] -> $1
//> 1: $1 -> x[i]?
void stored_if_positive(int n, double l[n][n], double *x) {
  for (int i = 0; i < n; i++) {
    double sum = x[i];
    for (int j = 0; j < n; j++) sum -= l[i][j];
    if (sum > 0) x[i] = sum;
  }
}

//> 1: x[i] -> $1
//> 2: $1 l[i][j] -> $1
//> 1: $1 -> y[i]
//> 1: $1 -> x[i]
void stored_in_some_rows(int n, double l[n][n], double *x, double *y) {
  for (int i = 0; i < n; i++) {
    double sum = x[i];
    for (int j = 0; j < n; j++) sum -= l[i][j];
    if (i > 1) y[i] = sum / 3;
    if (i > 2) x[i] = sum;
  }
}

//> 1: x[i] -> $1
//> 2: $1 l[i][j] -> $1
//> 1: $1 -> x[i]
void wider_than_the_element(int n, double l[n][n], float *x) {
  for (int i = 0; i < n; i++) {
    double sum = x[i];
    for (int j = 0; j < n; j++) sum -= l[i][j];
    x[i] = sum;
  }
}
