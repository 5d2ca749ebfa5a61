// What the C++ programs share: the size argument, random data, a timer and a hash.
#ifndef IDIOMS_H
#define IDIOMS_H

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

inline std::size_t size_argument(int argc, char **argv, std::size_t otherwise) {
  return argc > 1 ? std::strtoul(argv[1], nullptr, 10) : otherwise;
}

// Values between -1 and 1, none of them zero.
template <class T> std::vector<T> random_values(std::size_t count) {
  static std::uint32_t state = 12345;
  std::vector<T> values(count);
  for (T &value : values) {
    state = state * 1664525u + 1013904223u;
    value = static_cast<T>(((state >> 8) % 2000 - 999.5) / 1000);
  }
  return values;
}

template <class Work> void timed(Work work) {
  auto start = std::chrono::steady_clock::now();
  work();
  std::chrono::duration<double> took = std::chrono::steady_clock::now() - start;
  std::fprintf(stderr, "seconds %.9f\n", took.count());
}

template <class T> void mix(unsigned long long &hash, const T &value) {
  auto bytes = reinterpret_cast<const unsigned char *>(&value);
  for (std::size_t i = 0; i < sizeof value; ++i)
    hash = (hash ^ bytes[i]) * 1099511628211ull;
}

template <class T> void mix(unsigned long long &hash, const std::vector<T> &values) {
  for (const T &value : values)
    mix(hash, value);
}

template <class T> void print_hash(const char *name, const std::vector<T> &values) {
  unsigned long long hash = 14695981039346656037ull;
  mix(hash, values);
  std::printf("%s %016llx\n", name, hash);
}

#endif
