// Nests whose results depend on the thread that runs them.
#include <stdio.h>

enum { N = 300 };
static _Thread_local double own[N];
double *places[N][N];

__attribute__((noinline, const)) double *place(int i) { return &own[i]; }

__attribute__((noinline)) void finds_places(int n) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      places[j][i] = place((i + j) % N);
}

int main(int argc, char **argv) {
  finds_places(N + 1 - argc);
  int foreign = 0;
  for (volatile int i = 0; i < N * N; i++)
    foreign += places[i / N][i % N] != &own[(i / N + i % N) % N];
  printf("%d foreign\n", foreign);
}
