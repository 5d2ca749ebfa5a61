// The lengths of the shortest paths between all pairs of vertices.
#include "textbook.h"

__attribute__((noinline)) void floyd_warshall(int n, int distance[n][n]) {
  for (int k = 0; k < n; k++)
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++) {
        int through = distance[i][k] + distance[k][j];
        distance[i][j] = through < distance[i][j] ? through : distance[i][j];
      }
}

int main(int argc, char **argv) {
  int n = argument(argc, argv, 1, 1103);
  int (*distance)[n] = random_ints(n, n, 100000);
  for (int i = 0; i < n; i++)
    distance[i][i] = 0;

  double start = now();
  floyd_warshall(n, distance);
  print_seconds_since(start);

  print_hash("distance", distance, (size_t)n * n, sizeof(int));
  return 0;
}
