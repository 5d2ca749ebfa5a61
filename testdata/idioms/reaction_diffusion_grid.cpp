// Gray-Scott reaction and diffusion on a Grid template of structs, with std::swap between steps.
#include "idioms.h"

#include <utility>

template <class T> class Grid {
public:
  Grid(int width, int height) : width_(width), height_(height), cells_(width * height) {}
  int width() const { return width_; }
  int height() const { return height_; }
  T &operator()(int x, int y) { return cells_[y * width_ + x]; }
  const T &operator()(int x, int y) const { return cells_[y * width_ + x]; }
  std::vector<T> &cells() { return cells_; }

private:
  int width_, height_;
  std::vector<T> cells_;
};

struct Mixture {
  float u, v;
};

static Mixture operator+(Mixture a, Mixture b) { return {a.u + b.u, a.v + b.v}; }

[[gnu::noinline]] void react(Grid<Mixture> &now, Grid<Mixture> &next, int steps) {
  for (int step = 0; step < steps; ++step) {
    for (int y = 1; y + 1 < now.height(); ++y)
      for (int x = 1; x + 1 < now.width(); ++x) {
        Mixture here = now(x, y);
        Mixture around = now(x - 1, y) + now(x + 1, y) + now(x, y - 1) + now(x, y + 1);
        float rate = here.u * here.v * here.v;
        next(x, y) = {here.u + 0.16f * (around.u - 4 * here.u) - rate + 0.035f * (1 - here.u),
                      here.v + 0.08f * (around.v - 4 * here.v) + rate - 0.095f * here.v};
      }
    std::swap(now, next);
  }
}

int main(int argc, char **argv) {
  int height = size_argument(argc, argv, 1200), width = height + 9;
  Grid<Mixture> now(width, height), next(width, height);
  auto noise = random_values<float>(width * height);
  for (std::size_t i = 0; i < noise.size(); ++i)
    now.cells()[i] = next.cells()[i] = {0.5f + 0.1f * noise[i], 0.25f - 0.1f * noise[i]};
  timed([&] { react(now, next, height / 6 + 3); });
  print_hash("mixture", now.cells());
}
