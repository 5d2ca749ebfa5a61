// Global alignment scores, with affine gap costs, of many pairs of short reads; one column is kept.
#include <algorithm>
#include <array>
#include <vector>

#include "obstacles.h"

constexpr int LENGTH = 150;
using Read = std::array<uint8_t, LENGTH>;
constexpr int16_t OPEN = -9, EXTEND = -2, SAME = 5, DIFFERENT = -3;

__attribute__((noinline)) void score(const std::vector<Read> &as, const std::vector<Read> &bs,
                                     std::vector<int16_t> &scores) {
  for (size_t pair = 0; pair < as.size(); pair++) {
    const Read &a = as[pair], &b = bs[pair];
    std::array<int16_t, LENGTH + 1> best, across;
    for (int i = 0; i <= LENGTH; i++) {
      best[i] = i ? OPEN + (i - 1) * EXTEND : 0;
      across[i] = best[i] + OPEN;
    }
    for (int j = 1; j <= LENGTH; j++) {
      int16_t diagonal = best[0];
      best[0] = OPEN + (j - 1) * EXTEND;
      int16_t down = best[0] + OPEN;
      for (int i = 1; i <= LENGTH; i++) {
        int16_t cell = diagonal + (a[i - 1] == b[j - 1] ? SAME : DIFFERENT);
        cell = std::max(cell, std::max(down, across[i]));
        diagonal = best[i];
        best[i] = cell;
        down = std::max<int16_t>(down + EXTEND, cell + OPEN);
        across[i] = std::max<int16_t>(across[i] + EXTEND, cell + OPEN);
      }
    }
    scores[pair] = best[LENGTH];
  }
}

int main(int argc, char **argv) {
  size_t pairs = argc > 1 ? atoi(argv[1]) : 4000;
  std::vector<Read> as(pairs), bs(pairs);
  std::vector<int16_t> scores(pairs);
  for (size_t p = 0; p < pairs; p++)
    for (int i = 0; i < LENGTH; i++)
      as[p][i] = next_random() >> 22, bs[p][i] = next_random() >> 22;
  double start = now();
  score(as, bs, scores);
  fprintf(stderr, "seconds %f\n", now() - start);
  print_hash("scores", scores.data(), 2 * pairs);
  return 0;
}
