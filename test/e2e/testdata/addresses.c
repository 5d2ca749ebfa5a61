// Subscripts that are chosen, tabled or divided, and near misses of each. A kernel whose
// name ends in "until_40" leaves the case that its guard tests at larger sizes.
#include "harness.h"

// Sizes that the compiler cannot relate to n.
PLAIN static int hidden(int x) { return x; }
#define FLAT double *in = *a, *other = *b, *out = *c; (void)other

KERNEL(walls) {
  FLAT;
  int nx = hidden(n), nz = hidden(MIN(n, 3)), ny = hidden(n / nz);
  FOR(z, 0, nz) FOR(y, 0, ny) FOR(x, 0, nx) {
    int at = x + y * nx + z * nx * ny;
    out[at] = in[x == 0 ? at : at - 1] + 2 * in[x == nx - 1 ? at : at + 1] + 3 * in[y == 0 ? at : at - nx] +
              5 * in[y == ny - 1 ? at : at + nx] + 7 * in[z == 0 ? at : at - nx * ny] - in[z == nz - 1 ? at : at + nx * ny];
  }
  return 0;
}
KERNEL(walls_of_a_ring) {
  FLAT;
  int nx = hidden(n), ny = hidden(n);
  FOR(y, 0, ny) FOR(x, 0, nx) {
    int at = y * nx + x;
    out[at] = in[x > 0 ? at - 1 : at + nx - 1] - in[y > 0 ? at - nx : at + (ny - 1) * nx] / in[y + 1 < ny ? at + nx : x];
  }
  return 0;
}
KERNEL(walls_in_place) {
  FLAT;
  int nx = hidden(n), ny = hidden(n);
  FOR(y, 0, ny) FOR(x, 0, nx) {
    int at = y * nx + x;
    out[at] = out[y == 0 ? at : at - nx] * 0.5 + out[y == ny - 1 ? at : at + nx] + in[at];
  }
  return 0;
}

PLAIN static void fill_table(int *table, int count, int n, int shift) {
  FOR(i, 0, count) table[i] = shift ? MAX(MIN(i + shift, n - 1), 0) : (table[i] + 128) % n;
}
#define DIFFUSE(in, out, rows, columns)                                                    \
  FOR(y, 0, n) FOR(x, 0, n) {                                                              \
    double d = in[rows[y] * n + x] - in[y * n + columns[x]];                               \
    out[y * n + x] = d / (1 + d * d) / (2 + in[y * n + x]) + 1 / (3 + d);                  \
  }
KERNEL(tables_of_neighbours) {
  FLAT;
  int *rows = p[n - 1], *columns = q[n - 1];
  fill_table(rows, n, n, -1), fill_table(columns, n, n, 1);
  DIFFUSE(in, out, rows, columns);
  return 0;
}
KERNEL(tables_at_random) {
  FLAT;
  int *rows = *p, *columns = *q;
  fill_table(rows, n, n, 0), fill_table(columns, n, n, 0);
  DIFFUSE(in, out, rows, columns);
  return 0;
}
PLAIN static double *same(double *p) { return p; }
// Only one entry of the table reaches into what the loop writes.
KERNEL(table_misses_output_until_40) {
  int *table = *p, half = hidden(n * n / 2);
  double *in = same(*c), *out = *c + half;
  FOR(i, 0, half) table[i] = hidden(n > 40 && i == half - 2 ? half + i - 1 : half - 1 - i);
  FOR(i, 0, half) out[i] = 1 / (2 + in[table[i]]) / (3 + (*a)[i]) + 1 / (4 + (*b)[i]);
  return 0;
}
KERNEL(table_of_corners) {
  FLAT;
  int *corner = *p, cells = hidden(n * n / 4);
  fill_table(corner, n * n, n * n, 0);
  FOR(e, 0, cells) {
    double sum = 0;
#pragma unroll
    FOR(k, 0, 4) sum += 1 / (2 + in[corner[4 * e + k]]);
    out[e] = sum;
  }
  return 0;
}

KERNEL(sections) {
  FLAT;
  int width = hidden(n / 3), heads = hidden(2), depth = width / heads;
  FOR(t, 0, n) FOR(h, 0, heads) FOR(s, 0, t + 1) FOR(e, 0, depth) {
    out[t * 3 * width + h * depth + e] += in[s * 3 * width + width + h * depth + e];
    out[s * 3 * width + 2 * width + h * depth + e] += in[t * 3 * width + h * depth + e];
  }
  return 0;
}
KERNEL(whole_groups_until_40) {
  FLAT;
  int size = hidden(n > 40 ? 3 : n % 4 ? n : 4), length = hidden(n);
  FOR(r, 0, n) for (int k = 0; k + size <= length; k += size) {
    int dot = 0;
    FOR(e, 0, size) dot += (*p)[r * length + k + e] * (*q)[k + e];
    out[r] += dot * in[(r * length + k) / size] * other[k / size];
  }
  return 0;
}
KERNEL(share_of_two_loops) {
  FLAT;
  int steps = hidden(5), first = hidden(n / 4), end = hidden(n), length = hidden(n);
  FOR(i, first, end) FOR(k, 0, length) FOR(j, 0, length) {
    int s = i / steps, t = i % steps;
    out[s * steps * length + t * length + j] += in[(s * steps + t) * length + k] * other[k * length + j];
  }
  return 0;
}
KERNEL(share_reads_by_quotient) {
  FLAT;
  int steps = hidden(5), first = hidden(n / 4), end = hidden(n), length = hidden(n);
  FOR(i, first, end) FOR(k, 0, length) FOR(j, 0, length)
    out[i * length + j] += in[i / steps * length + k] * other[k * length + j] + in[i % steps];
  return 0;
}
KERNEL(array_of_constant_length) {
  const int block = 2;
  for (int i = 0; i + block <= n; i += block) FOR(j, 0, n) {
    double sums[block];
    FOR(r, 0, block) sums[r] = 0;
    FOR(k, 0, n) FOR(r, 0, block) sums[r] += a[i + r][k] * b[j][k];
    FOR(r, 0, block) c[i + r][j] = sums[r];
  }
  return 0;
}
