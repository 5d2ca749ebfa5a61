// Each kernel's loop should end up as straight-line code without calls or slots.
#include <algorithm>
#include <cstdio>
#include <cstring>
#include <vector>

struct View { double *data; long rows, cols; };
struct Point { double x, y; };
struct Pixel { unsigned char r, g, b; };
struct Padded { char tag; double value; };
struct Guard { ~Guard() { std::puts("done"); } };

static double get(View v, long i, long j) { return v.data[i * v.cols + j]; }
static double &at(const View &v, long i, long j) { return v.data[i * v.cols + j]; }
static Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
static int limit(int v, int lo, int hi) { return v < lo ? lo : v > hi ? hi : v; }
static int depth(int n) { return n > 0 ? 1 + depth(n - 1) : 0; }
__attribute__((weak)) int replaceable(int n) { return n + 1; }

extern "C" {
void kernel_accessors(View v) {
  Guard makesCallsInvokes;
  for (long i = 0; i < v.rows; i++)
    at(v, i, 0) += get(v, i, 1);
}

void kernel_vector(std::vector<int> &a, const std::vector<int> &b) {
  for (std::size_t i = 0; i < a.size(); i++)
    a[i] = std::clamp(std::min(a[i], b[i] + 3), 2, 9) + std::max(a[i], 4);
}

int kernel_conditions(int *a, int n) {
  int lowest = 100;
  for (int i = 0; i < n && n < 1000; i++) {
    int v = limit(a[i], 1, 7);
    if (v < lowest)
      lowest = v;
    bool inside = v > 2 && i != 3;
    if (inside || v == 1)
      v += 10;
    a[i] = a[i] < v + i ? a[i] : v + i;
  }
  return lowest;
}

double kernel_structs(Point *points, Pixel *pixels, Padded *padded, int n) {
  Point sum = {};
  for (int i = 0; i < n; i++) {
    sum = sum + points[i];
    Pixel p = pixels[i];
    p.g = p.r;
    pixels[i] = p;
    Padded copy = padded[i];
    long bits;
    std::memcpy(&bits, &copy.value, sizeof bits);
    copy.tag += bits >> 56;
    padded[i] = copy;
  }
  return sum.x - sum.y;
}

int keeps_calls(int n) {
  int sum = 0;
  for (int i = 0; i < n; i++)
    sum += replaceable(i) + depth(i);
  return sum;
}
}

int main() {
  double cells[] = {1, 2, 3, 4};
  kernel_accessors({cells, 2, 2});
  std::vector<int> a = {0, 5, 20, 8, 3}, b = {9, 1, 30, 2, -7};
  kernel_vector(a, b);
  int lowest = kernel_conditions(b.data(), 5);
  Point points[] = {{1, 2}, {3, 9}};
  Pixel pixels[] = {{1, 2, 3}, {4, 5, 6}};
  Padded padded[] = {{1, 2.5}, {3, 1e9}};
  double sum = kernel_structs(points, pixels, padded, 2);
  for (int i = 0; i < 5; i++)
    std::printf("%d %d %d %d %d %g\n", a[i], b[i], pixels[i % 2].g, pixels[i % 2].b, padded[i % 2].tag, padded[i % 2].value);
  std::printf("%g %g %d %g %d\n", cells[0], cells[2], lowest, sum, keeps_calls(5));
}
