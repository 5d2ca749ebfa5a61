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

// LLVM makes one access of those to two arrays, through a pointer that data choose.
KERNEL(arrays_chosen_by_data) {
  FLAT;
  FOR(i, 0, n * n) {
    double x;
    if ((*p)[i] > 0) x = in[i];
    else x = other[i];
    out[i] = x / (2 + x * x) + 1 / (3 + x);
  }
  return 0;
}
KERNEL(arrays_chosen_and_not_read) {
  double *unmapped = (double *)(long)hidden(8), *second = *b;
  FOR(i, 0, n * n) {
    double x = *((*p)[i] > 500 ? &unmapped[i] : (*q)[i] > 0 ? &(*a)[i] : &second[i]);
    *(x > 0 ? &(*c)[i] : &second[i]) = x / (2 + x * x) + 1 / (3 + x);
  }
  return 0;
}

// The loop over further variables does not run, which must not cost the others their new code.
KERNEL(optional_tracers) {
  int variables = hidden(n > 40 ? 6 : 4);
  FOR(i, 0, n) {
    FOR(j, 0, n) c[i][j] = a[i][j] / (2 + b[i][j] * b[i][j]);
    FOR(v, 4, variables) p[i][v % 2] += v;
  }
  return 0;
}

// Floats, with some work in doubles, and a store that overwrites another.
KERNEL(clamped_floats) {
  float *in = (float *)*a, *out = (float *)*c;
  FOR(i, 0, n * n) {
    float x = (*p)[i], y = (*q)[i];
    out[2 * n * n - 1 - i] = 0.5 * (x / (y * y + 1) + y / (x * x + 2) / (x * x + 3));
    if (out[2 * n * n - 1 - i] < 0) out[2 * n * n - 1 - i] = 0, in[i] = x;
  }
  return 0;
}

// Records whose fields are all treated alike, and near misses.
#define RECORDS(k) double(*in)[k] = (double(*)[k])a, (*out)[k] = (double(*)[k])c; int count = hidden(n * n / k)
#define EACH(f, k) _Pragma("unroll") FOR(f, 0, k)
KERNEL(fields_alike) {
  RECORDS(5);
  FOR(i, 1, count - 1) EACH(f, 5) out[i][f] -= 0.25 * (in[i - 1][f] - 2 * in[i][f] + in[i + 1][f]);
  return 0;
}
KERNEL(fields_with_weights) {
  RECORDS(7);
  FOR(i, 0, count) EACH(f, 7) out[i][f] = (in[i][f] - (*b)[f]) * (*p)[i] / (2 + out[i][f] * out[i][f]);
  return 0;
}
KERNEL(fields_of_two_arrays) {
  RECORDS(3);
  FOR(i, 0, count) EACH(f, 3) in[i][f] += out[i][f] * 0.5, out[i][f] += in[i][f] * 0.25;
  return 0;
}
KERNEL(fields_one_differs) {
  RECORDS(5);
  FOR(i, 0, count) EACH(f, 5) out[i][f] += in[i][f] * (f == 3 ? 0.5 : 0.25);
  return 0;
}
KERNEL(fields_by_the_first) {
  RECORDS(5);
  FOR(i, 0, count) EACH(f, 5) out[i][f] = out[i][f] * 0.5 + out[i][0];
  return 0;
}
KERNEL(fields_of_every_other_record) {
  RECORDS(5);
  FOR(i, 1, count) if (i % 2) EACH(f, 5) out[i][f] = (*out)[5 * i + f - 3] * 0.5 + in[i][f];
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

// The neighbours beyond the ends of an array are never chosen, and lie on a page that faults.
PLAIN static void flow_inward(int n, double flow[n][n]) {
  FOR(i, 0, n) flow[0][i] = -1, flow[n - 1][i] = 1;
}
KERNEL(upwind_along_rows) {
  if (n < 3)
    return 0;
  flow_inward(n, a);
  FOR(y, 0, n) FOR(x, 0, n) {
    int far = x + 2, from = x + 1;
    if (a[y][x] > 0)
      far = x - 2, from = x - 1;
    c[y][x] = a[y][x] / (2 + b[y][from]) + b[y][from] / (3 + b[y][far]);
  }
  return 0;
}
KERNEL(upwind_across_rows) {
  if (n < 3)
    return 0;
  flow_inward(n, a);
  FOR(y, 0, n) FOR(x, 0, n) {
    int from = a[y][x] > 0 ? y - 1 : y + 1;
    c[y][x] = a[y][x] / (2 + b[from][x]) + 1 / (3 + b[0][from]);
  }
  return 0;
}
KERNEL(upwind_clamped_and_under_a_branch) {
  FOR(y, 0, n) FOR(x, 1, n) {
    int from = a[y][x] > 0 ? x - 1 : MIN(x + 1, n - 1);
    double slope = 1 / (2 + b[y][from]);
    if (p[y][x] > 0)
      slope /= 3 + b[0][from];
    c[y][x] += slope;
  }
  return 0;
}

#define FLIPPED(type, base, index, mask) (*(type *)((unsigned long)((type *)(base) + (index)) ^ (mask)))
PLAIN static void *moved(void *p, int bytes) { return (char *)p + bytes; }
KERNEL(bytes_in_words_until_40) {
  void *in = moved(p, n > 40);
  int taps = hidden(MIN(n, 4));
  FOR(y, 0, n - (n > 40)) FOR(x, 0, 4 * n - 3) {
    float sum = 0;
    FOR(dx, 0, taps) sum += FLIPPED(unsigned char, in, 4 * y * n + x + dx, 3) * (float)a[0][dx];
    FLIPPED(unsigned char, q[y], x, 3) = (int)sum;
  }
  return 0;
}
KERNEL(halves_in_words) {
  FOR(y, 0, n) FOR(x, 0, n) c[y][x] = 1 / (1.5 + ((unsigned short *)p[y])[(x + n) ^ 1]);
  return 0;
}

// Each share starts and ends within a row, or within one plane.
#define SHARES(i, count) \
  for (long share = 0, i, end; share < hidden(3) && (i = hidden(share * (count) / 3), end = hidden((share + 1) * (count) / 3), 1); share++) for (; i < end; i++)
KERNEL(collapsed_stencil) {
  FLAT;
  long inner = hidden(MAX(n - 2, 0));
  SHARES(i, inner * inner) {
    long y = i / inner + 1, x = i % inner + 1;
    out[y * n + x] = in[(y - 1) * n + x] - in[y * n + x + 1] * x;
  }
  return 0;
}
KERNEL(collapsed_three_loops) {
  FLAT;
  long rows = hidden(n / 4), columns = hidden(n - 1), plane = hidden(rows * columns);
  double last = 0;
  SHARES(i, 4 * plane) {
    long z = i / plane, y = i % plane / columns, x = i % plane % columns;
    last = out[(z * rows + y) * n + x] += in[y * n + x] * z;
  }
  return last;
}
KERNEL(collapsed_product) {
  FLAT;
  long size = hidden(n);
  SHARES(at, size * size) {
    long i = at / size, j = at % size;
    double sum = 0;
    FOR(k, 0, n) sum += in[i * size + k] * other[k * size + j];
    out[i * size + j] = sum;
  }
  return 0;
}
KERNEL(whole_rows_until_40) {
  FLAT;
  int count = hidden(n * n - (n > 40)), period = hidden(n);
  FOR(i, 0, count) out[i] += in[i % period] * other[i / period];
  return 0;
}
KERNEL(unfolds_unit_steps_until_40) {
  FLAT;
  int window = hidden(MIN(n, 3)), step = hidden(n > 40 ? 2 : 1), margin = hidden(1), planes = hidden(2), rows = hidden(n / 18), columns = hidden(n);
  FOR(tap, 0, planes * window * window) {
    int plane = tap / (window * window), dy = tap / window % window, dx = tap % window;
    FOR(y, 0, rows) FOR(x, 0, columns) {
      int sy = y * step + dy - margin, sx = x * step + dx - margin;
      out[(tap * rows + y) * columns + x] = sy >= 0 && sy < rows && sx >= 0 && sx < columns ? in[(plane * rows + sy) * columns + sx] : 0;
    }
  }
  return 0;
}
