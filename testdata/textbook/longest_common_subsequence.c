// length[i][j] is that of the longest subsequence common to x[0..i) and y[0..j).
#include "textbook.h"

__attribute__((noinline)) void common_subsequence(int n, int m, const int *x, const int *y,
                                                  int length[n + 1][m + 1]) {
  for (int j = 0; j <= m; j++)
    length[0][j] = 0;
  for (int i = 1; i <= n; i++) {
    length[i][0] = 0;
    for (int j = 1; j <= m; j++) {
      if (x[i - 1] == y[j - 1])
        length[i][j] = length[i - 1][j - 1] + 1;
      else if (length[i - 1][j] >= length[i][j - 1])
        length[i][j] = length[i - 1][j];
      else
        length[i][j] = length[i][j - 1];
    }
  }
}

int main(int argc, char **argv) {
  int n = argument(argc, argv, 1, 5003);
  int calls = argument(argc, argv, 2, 15);
  int m = n + 10;
  void *x = random_ints(1, n, 4), *y = random_ints(1, m, 4), *length = random_ints(n + 1, m + 1, 1);

  double start = now();
  for (int call = 0; call < calls; call++)
    common_subsequence(n, m, x, y, length);
  print_seconds_since(start);

  print_hash("length", length, (size_t)(n + 1) * (m + 1), sizeof(int));
  return 0;
}
