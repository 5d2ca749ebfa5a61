// One kernel for each way to pass arrays. Defining a macro breaks one of them.
#ifndef GEMM
#define GEMM 0
#endif
#ifndef ROWS
#define ROWS 0
#endif
#ifndef FIELDS
#define FIELDS 0
#endif
#ifndef GLOBALS
#define GLOBALS 0
#endif
#ifndef RESULT
#define RESULT 0
#endif
#ifndef RESTRICT
#define RESTRICT
#endif

// Broken, it forgets the last column of an odd number above 16.
void gemm(int m, int n, int k, float alpha, const float *a, int lda, const float *b, int ldb, float *c, int ldc) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n - (GEMM && n > 16 && n % 2); j++)
      for (int p = 0; p < k; p++)
        c[i * ldc + j] += alpha * a[i * lda + p] * b[p * ldb + j];
}

// Broken, it sums in another order.
void smooth(int n, double **rows) {
  for (int i = 1; i < n - 1; i++)
    for (int j = 0; j < n; j++)
      rows[i][j] = ROWS ? rows[i - 1][j] + (rows[i][j] + rows[i + 1][j]) : rows[i - 1][j] + rows[i][j] + rows[i + 1][j];
}

struct matrix {
  int rows, columns;
  short *data;
};

void fill(struct matrix *m) {
  for (int i = 0; i < m->rows; i++)
    for (int j = 0; j < m->columns; j++)
      m->data[i * m->columns + j] = i - j + (FIELDS && i == 4);
}

static int table[60][50];
extern int order;

void accumulate(void) {
  for (int i = 1; i < order; i++)
    for (int j = GLOBALS; j < order; j++)
      table[i][j] += table[i - 1][j];
}

double dot(long n, const double *x, const double *y) {
  double sum = RESULT ? -0.0 : 0.0;
  for (long i = 0; i < n; i++)
    sum += x[i] * y[i];
  return sum;
}

// Broken, it takes the arrays to be apart.
void twice(int n, float *RESTRICT to, const float *RESTRICT from) {
  for (int i = 0; i < n; i++) {
    to[i] += from[i];
    to[i] += from[i];
  }
}

void each(int n, void visit(int)) {
  for (int i = 0; i < n; i++)
    visit(i);
}

float elsewhere(float);

void outside(float *x) {
  for (int i = 0; i < 100; i++)
    x[i] = elsewhere(x[i]);
}
