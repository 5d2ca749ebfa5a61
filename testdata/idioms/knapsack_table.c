// The 0/1 knapsack table, in which each item's weight is an offset into the row before.
#include "../textbook/textbook.h"

__attribute__((noinline)) int knapsack(int items, int capacity, const int *weight, const int *worth,
                                       int best[items + 1][capacity + 1]) {
  for (int room = 0; room <= capacity; room++)
    best[0][room] = 0;
  for (int i = 1; i <= items; i++)
    for (int room = 0; room <= capacity; room++) {
      best[i][room] = best[i - 1][room];
      if (weight[i - 1] <= room) {
        int with = best[i - 1][room - weight[i - 1]] + worth[i - 1];
        if (with > best[i][room])
          best[i][room] = with;
      }
    }
  return best[items][capacity];
}

int main(int argc, char **argv) {
  int items = argument(argc, argv, 1, 1000), capacity = 20 * items, total = 0;
  int *weight = random_ints(1, items, 100), *worth = random_ints(1, items, 1000);
  void *best = random_ints(items + 1, capacity + 1, 1);

  double start = now();
  for (int pass = 0; pass < 15; pass++)
    total += knapsack(items, capacity, weight, worth, best);
  print_seconds_since(start);

  printf("total %d\n", total);
  print_hash("best", best, (size_t)(items + 1) * (capacity + 1), sizeof(int));
}
