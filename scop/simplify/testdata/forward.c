// Values that the optimizer keeps in registers are read from memory again.

//> 3: a[i][k] b[k][j] c[i][j] -> c[i][j]
void stored_each_time(int n, double c[n][n], double a[n][n], double b[n][n]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++) c[i][j] += a[i][k] * b[k][j];
}

//> 3: a[i][j] b[j][k] c[i][k] -> c[i][k]
void hoisted_product(int n, double alpha, double c[n][n], double a[n][n], double b[n][n]) {
  for (int i = 0; i < n; i++)
    for (int k = 0; k < n; k++) {
      double scaled = alpha * a[i][k];
      for (int j = 0; j < n; j++) c[i][j] += scaled * b[k][j];
    }
}

//> 2: w[i] x[j] -> c[i][j]
void counter_in_tree(int n, double c[n][n], double *w, double *x) {
  for (int i = 0; i < n; i++) {
    double weight = w[i] + i;
    for (int j = 0; j < n; j++) c[i][j] = weight * x[j];
  }
}

//> 1: w[i] -> $1
//> 2: $1 x[j] -> c[i][j]
void division_stays(int n, double c[n][n], double *w, double *x) {
  for (int i = 0; i < n; i++) {
    double inverse = 1 / w[i];
    for (int j = 0; j < n; j++) c[i][j] = inverse * x[j];
  }
}

//> 1: w[i] -> $1
//> 2: $1 x[j] -> c[i][j]
void contracted_product_stays(int n, double alpha, double c[n][n], double *w, double *x) {
#pragma clang fp contract(fast)
  for (int i = 0; i < n; i++) {
    double scaled = alpha * w[i];
    for (int j = 0; j < n; j++) c[i][j] = scaled + x[j];
  }
}

//> 1: w[i] -> m[i]
//> 2: m[i] x[j] -> c[i][j]
void just_stored(int n, double c[n][n], double *m, double *w, double *x) {
  for (int i = 0; i < n; i++) {
    double inverse = 1 / w[i];
    m[i] = inverse;
    for (int j = 0; j < n; j++) c[i][j] = inverse * x[j];
  }
}

//> 1: a[i][i] -> $1
//> 2: $1 a[i][j] -> a[i][j]
void overwritten_in_the_loop(int n, double a[n][n]) {
  for (int i = 0; i < n; i++) {
    double pivot = a[i][i];
    for (int j = 0; j < n; j++) a[i][j] /= pivot;
  }
}

//> 2: a[i][i+j+1] a[i][i] -> a[i][i+j+1]
void overwritten_elsewhere(int n, double a[n][n]) {
  for (int i = 0; i < n; i++) {
    double pivot = a[i][i];
    for (int j = i + 1; j < n; j++) a[i][j] /= pivot;
  }
}

//> 1: m[i] w[i] -> $1 m[i]?
//> 2: $1 -> c[i][j]
void perhaps_overwritten(int n, double c[n][n], double *m, double *w) {
  for (int i = 0; i < n; i++) {
    double old = m[i];
    if (w[i] > 0) m[i] = 0;
    for (int j = 0; j < n; j++) c[i][j] = old + j;
  }
}

//> 2: a[i][j+1] a[i][j+2] a[i][j] -> b[i][j+1]
void rotated_window(int n, double a[n][n], double b[n][n]) {
  for (int i = 0; i < n; i++) {
    double left = a[i][0], middle = a[i][1];
    for (int j = 1; j < n - 1; j++) {
      double right = a[i][j + 1];
      b[i][j] = left * middle + right;
      left = middle, middle = right;
    }
  }
}

//> 1: -> p[i][0]
//> 2: p[i][j] -> p[i][j+1]
void starts_from_a_stored_constant(int n, double p[n][n]) {
  for (int i = 0; i < n; i++) {
    double last = p[i][0] = 1;
    for (int j = 1; j < n; j++) p[i][j] = last = 1 / (2 + last);
  }
}

//> 1: -> $1
//> 2: $1 -> $1 p[i][j+1]
void starts_from_nowhere(int n, double p[n][n]) {
  for (int i = 0; i < n; i++) {
    double last = 1;
    for (int j = 1; j < n; j++) p[i][j] = last = 1 / (2 + last);
  }
}

//> 1: a[i+1] a[i] -> b[i]
void loaded_before_the_nest(int n, double *restrict a, double *restrict b) {
  double last = a[0];
  for (int i = 0; i < n; i++) {
    double next = a[i + 1];
    b[i] = next - last, last = next;
  }
}

// The guard would not see that b may overlap a[0].
//> 1: $0 a[i+1] -> $0 b[i]
void loaded_outside_the_guard(int n, double *a, double *b) {
  double last = a[0];
  for (int i = 0; i < n; i++) {
    double next = a[i + 1];
    b[i] = next - last, last = next;
  }
}

//> 1: $0 a[i+1] -> $0 b[i]
void changed_before_the_nest(int n, int at, double *restrict a, double *restrict b) {
  double last = a[0];
  a[at] = 7;
  for (int i = 0; i < n; i++) {
    double next = a[i + 1];
    b[i] = next - last, last = next;
  }
}

//> 2: u[i][j+1] u[i][j] -> u[i][j+1]
void row_pointers(int n, double **u) {
  for (int i = 0; i < n; i++) {
    double *row = u[i], last = row[0];
    for (int j = 1; j < n; j++) row[j] = last = row[j] * last;
  }
}
