// Prints the bits of a matrix-vector product, which depend on fusing and on excess precision.
int printf(const char *, ...); // a target may have no headers here
typedef __SIZE_TYPE__ size_t;

enum { N = 200 };
static double matrix[N * N], x[N], y[N];

__attribute__((noinline)) void apply(int n, double *out, const double *a, const double *in) {
  for (int i = 0; i < n; i++) {
    double sum = 0;
    for (int j = 0; j < n; j++)
      sum += a[i * n + j] * in[j];
    out[i] = sum;
  }
}

static unsigned long long fnv(const void *data, size_t size) {
  const unsigned char *bytes = data;
  unsigned long long hash = 14695981039346656037ULL;
  for (size_t i = 0; i < size; i++)
    hash = (hash ^ bytes[i]) * 1099511628211ULL;
  return hash;
}

int main(void) {
  volatile int n = N;
  for (int i = 0; i < N * N; i++)
    matrix[i] = x[i % N] = 1.0 / (1 + i % 97);
  apply(n, y, matrix, x);
  printf("%016llx\n", fnv(y, sizeof y));
  return 0;
}
