// Radar matched filtering through pointer-and-length views, iterators and standard algorithms.
#include "idioms.h"

#include <numeric>

template <class T> struct View {
  T *first;
  std::size_t count;
  T *begin() const { return first; }
  T *end() const { return first + count; }
  std::size_t size() const { return count; }
  T &operator[](std::size_t i) const { return first[i]; }
  View part(std::size_t offset, std::size_t length) const { return {first + offset, length}; }
};

[[gnu::noinline]] void correlate(View<const double> echoes, const std::vector<double> &pulse,
                                 View<double> out, std::size_t sweeps) {
  const std::size_t length = echoes.size() / sweeps, lags = length - pulse.size() + 1;
  for (std::size_t s = 0; s < sweeps; ++s) {
    View<const double> echo = echoes.part(s * length, length);
    const double *window = echo.begin();
    for (double &result : out.part(s * lags, lags))
      result = std::inner_product(pulse.begin(), pulse.end(), window++, 0.0);
  }
}

int main(int argc, char **argv) {
  std::size_t taps = size_argument(argc, argv, 500), length = 20 * taps, sweeps = taps / 4 + 2;
  auto echoes = random_values<double>(sweeps * length), pulse = random_values<double>(taps);
  std::vector<double> out(sweeps * (length - taps + 1));
  timed([&] { correlate({echoes.data(), echoes.size()}, pulse, {out.data(), out.size()}, sweeps); });
  print_hash("out", out);
}
