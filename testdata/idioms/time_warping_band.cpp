// Dynamic time warping within a band, with std::min and std::max in the bounds and the body.
#include "idioms.h"

#include <algorithm>
#include <cmath>

[[gnu::noinline]] float warp(const std::vector<float> &a, const std::vector<float> &b, int band,
                             std::vector<std::vector<float>> &cost) {
  const int n = a.size(), m = b.size();
  for (int i = 1; i <= n; ++i)
    for (int j = std::max(1, i - band); j <= std::min(m, i + band); ++j)
      cost[i][j] = std::abs(a[i - 1] - b[j - 1]) +
                   std::min({cost[i - 1][j], cost[i][j - 1], cost[i - 1][j - 1]});
  return cost[n][m];
}

int main(int argc, char **argv) {
  std::size_t n = size_argument(argc, argv, 4000);
  auto a = random_values<float>(n), b = random_values<float>(n + 2);
  std::vector<std::vector<float>> cost(n + 1, std::vector<float>(n + 3, 1e30f));
  std::vector<float> distances;
  cost[0][0] = 0;
  timed([&] {
    for (int pass = 1; pass <= 24; ++pass)
      distances.push_back(warp(a, b, 2 + n * pass / 48, cost));
  });
  print_hash("distances", distances);
  print_hash("cost", cost);
}
