// A product with checked subscripts, in a function that must clean up if one throws.
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <vector>

using Matrix = std::vector<std::vector<double>>;

extern "C" volatile char ran_new, ran_original;
volatile char ran_new, ran_original;

__attribute__((noinline)) Matrix multiply(const Matrix &a, const Matrix &b) {
  Matrix c(a.size(), std::vector<double>(b[0].size()));
  for (size_t i = 0; i < a.size(); i++)
    for (size_t j = 0; j < b[0].size(); j++)
      for (size_t k = 0; k < b.size(); k++)
        c[i][j] += a.at(i).at(k) * b.at(k).at(j);
  return c;
}

// The second argument is how many elements the last row lacks.
__attribute__((optnone)) int main(int, char **argv) {
  size_t n = std::atoi(argv[1]);
  Matrix a(n, std::vector<double>(n));
  for (size_t i = 0; i < n * n; i++)
    a[i / n][i % n] = 1.0 / (i + 1);
  a.back().resize(n - std::atoi(argv[2]));
  try {
    Matrix c = multiply(a, a);
    std::printf("%a %a\n", c[0][n / 2], c.back().back());
  } catch (const std::out_of_range &error) {
    std::printf("%s\n", error.what());
  }
  if (std::getenv("PATHS"))
    std::printf("%s\n", ran_new ? "new" : "original");
}
