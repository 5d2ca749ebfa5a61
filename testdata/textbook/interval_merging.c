// The cheapest way to merge a row of piles into one, when merging two neighbours costs their total
// weight. cost[i][j] is the answer for the piles i to j, and before[i] is the weight of those
// before i.
#include "textbook.h"

__attribute__((noinline)) void merge_piles(int n, const int before[n + 1], int cost[n][n]) {
  for (int i = n - 1; i >= 0; i--) {
    cost[i][i] = 0;
    for (int j = i + 1; j < n; j++) {
      int best = INT32_MAX;
      for (int k = i; k < j; k++) {
        int split = cost[i][k] + cost[k + 1][j];
        best = split < best ? split : best;
      }
      cost[i][j] = best + before[j + 1] - before[i];
    }
  }
}

int main(int argc, char **argv) {
  int n = argument(argc, argv, 1, 1503);
  int *before = random_ints(1, n + 1, 100);
  for (int i = 1; i <= n; i++)
    before[i] += before[i - 1];
  void *cost = random_ints(n, n, 1);

  double start = now();
  merge_piles(n, before, cost);
  print_seconds_since(start);

  print_hash("cost", cost, (size_t)n * n, sizeof(int));
  return 0;
}
