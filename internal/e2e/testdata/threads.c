// Prints a product's trace, and how many threads are left after it.
#include <dirent.h>
#include <stdio.h>

enum { N = 200 };
double a[N][N], b[N][N], c[N][N];

__attribute__((noinline)) void product(int n) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i][j] += a[i][k] * b[k][j];
}

int main(void) {
  for (int i = 0; i < N * N; i++)
    a[i / N][i % N] = b[i % N][i / N] = i % 17 / 7.0;
  product(N - 1);
  double trace = 0;
  for (int i = 0; i < N; i++)
    trace += c[i][i];
  int threads = 0;
  DIR *tasks = opendir("/proc/self/task");
  for (struct dirent *entry; tasks && (entry = readdir(tasks));)
    threads += entry->d_name[0] != '.';
  printf("trace %a threads %d\n", trace, threads);
}
