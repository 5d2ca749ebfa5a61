// Ways to swap two buffers between the steps of a stencil. main also passes one
// buffer for both.
#include <cstdio>
#include <utility>
#include <vector>

#define STEP(u, v)                                                                                 \
  for (int i = 1; i < n - 1; i++)                                                                  \
    for (int j = 1; j < n - 1; j++)                                                                \
      (v)[i * n + j] = 0.3 * ((u)[i * n + j - 1] + (u)[(i - 1) * n + j] + (u)[(i + 1) * n + j])

using Grid = std::vector<double>;

[[gnu::noinline]] void by_reference(Grid &u, Grid &v, int n, int steps) {
  for (int t = 0; t < steps; t++) {
    STEP(u, v);
    std::swap(u, v);
  }
}

[[gnu::noinline]] void through_pointers(double **u, double **v, int n, int steps) {
  for (int t = 0; t < steps; t++) {
    STEP(*u, *v);
    std::swap(*u, *v);
  }
}

[[gnu::noinline]] void by_parity(double *a, double *b, int n, int steps) {
  for (int t = 0; t < steps; t++) {
    double *u = t % 2 ? b : a, *v = t % 2 ? a : b;
    STEP(u, v);
  }
}

[[gnu::noinline]] void two_halves(double *a, int n, int steps) {
  double *u = a, *v = a + n * n;
  for (int t = 0; t < steps; t++) {
    STEP(u, v);
    std::swap(u, v);
  }
}

struct Solver {
  int n;
  Grid u, v;
  void step() {
    STEP(u, v);
    u.swap(v);
  }
  [[gnu::noinline]] void as_members(int steps) {
    while (steps--)
      step();
  }
};

int main() {
  for (int n : {1, 3, 8, 41})
    for (int steps : {0, 1, 4, 37}) {
      Solver s{n, Grid(2 * n * n), Grid(2 * n * n)};
      for (int i = 0; i < 2 * n * n; i++) {
        s.u[i] = i % 7;
        s.v[i] = i % 5;
      }
      by_reference(s.u, s.v, n, steps);
      by_reference(s.u, s.u, n, steps);
      double *u = s.u.data(), *v = s.v.data();
      through_pointers(&u, &v, n, steps);
      through_pointers(&u, &u, n, steps);
      by_parity(u, v, n, steps);
      by_parity(v, v, n, steps);
      two_halves(u, n, steps);
      s.as_members(steps);
      double sum = 0;
      for (int i = 0; i < 2 * n * n; i++)
        sum = 0.99 * sum + s.u[i] - 2 * s.v[i];
      std::printf("%d %d %a\n", n, steps, sum);
    }
}
