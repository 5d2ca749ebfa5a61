// Two-step transition probabilities of a Markov chain, on vector<vector<double>> with size() bounds.
#include "idioms.h"

using Table = std::vector<std::vector<double>>;

[[gnu::noinline]] void compose(const Table &first, const Table &second, Table &both) {
  for (std::size_t from = 0; from < first.size(); ++from)
    for (std::size_t to = 0; to < both[from].size(); ++to) {
      both[from][to] = 0.0;
      for (std::size_t via = 0; via < second.size(); ++via)
        both[from][to] += first[from][via] * second[via][to];
    }
}

static Table random_table(std::size_t rows, std::size_t columns) {
  Table table;
  for (std::size_t i = 0; i < rows; ++i)
    table.push_back(random_values<double>(columns));
  return table;
}

int main(int argc, char **argv) {
  std::size_t n = size_argument(argc, argv, 800);
  Table first = random_table(n, n + 1), second = random_table(n + 1, n + 2);
  Table both = random_table(n, n + 2);
  timed([&] { compose(first, second, both); });
  print_hash("both", both);
}
