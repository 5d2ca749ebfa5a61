// C = A B in single precision, each element as a dot product.
#include "textbook.h"

__attribute__((noinline)) void matmul(int n, int m, int depth, const float *a, const float *b,
                                      float *c) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++) {
      float sum = 0;
      for (int k = 0; k < depth; k++)
        sum += a[i * depth + k] * b[k * m + j];
      c[i * m + j] = sum;
    }
}

int main(int argc, char **argv) {
  int n = argument(argc, argv, 1, 1003);
  int calls = argument(argc, argv, 2, 1);
  int m = n + 3, depth = n + 10;
  void *a = random_floats(n, depth), *b = random_floats(depth, m), *c = random_floats(n, m);

  double start = now();
  for (int call = 0; call < calls; call++)
    matmul(n, m, depth, a, b, c);
  print_seconds_since(start);

  print_hash("c", c, (size_t)n * m, sizeof(float));
  return 0;
}
