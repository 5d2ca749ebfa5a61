// A product that throws at row 3 of out, long before it would run off the shorter table left.
#include <cstdio>
#include <new>
#include <stdexcept>
#include <sys/mman.h>
#include <vector>

using Row = std::vector<double>;

__attribute__((noinline)) void product(size_t n, size_t m, size_t p, Row *out,
                                       const Row *left, const Row *right) {
  for (size_t i = 0; i < n; i++)
    for (size_t j = 0; j < m; j++)
      for (size_t k = 0; k < p; k++)
        out[i].at(j) += left[i].at(k) * right[k].at(j);
}

// A table that ends where its mapping does.
static Row *table(size_t rows, size_t length) {
  auto page = static_cast<char *>(
      mmap(nullptr, 8192, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
  mprotect(page + 4096, 4096, PROT_NONE);
  Row *first = reinterpret_cast<Row *>(page + 4096) - rows;
  for (size_t i = 0; i < rows; i++)
    new (first + i) Row(length, 1.0);
  return first;
}

int main() {
  volatile size_t n = 64;
  Row *out = table(n, n), *left = table(n / 2, n), *right = table(n, n);
  out[3].clear();
  try {
    product(n, n, n, out, left, right);
  } catch (const std::out_of_range &) {
    std::printf("caught %a\n", out[2][0]);
  }
}
