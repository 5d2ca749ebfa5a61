// Nests that random ones seldom resemble, each aimed at a corner of the new code.
#include "harness.h"

#define IJ FOR(i, 0, n) FOR(j, 0, n)
#define IJK IJ FOR(k, 0, n)

// Packed operands.
KERNEL(operand_of_counters) { IJK c[i][j] += a[i][k] * (1.0 / (j + k + 1)); return 0; }
KERNEL(operand_divides_counters) { IJK q[i][j] += p[i][k] * (1000 / (j + k + 1)); return 0; }
KERNEL(operand_divides_data) { IJK c[i][j] += a[i][k] * (1000 / (p[k][j] | 1)); return 0; }
KERNEL(operand_is_compared) { IJK q[i][j] += a[i][k] < b[k][j]; return 0; }
KERNEL(operand_is_a_flag) { IJK c[i][j] += p[k][j] > 0 ? a[i][k] : 0.25; return 0; }
KERNEL(operand_is_a_root) { IJK c[i][j] += a[i][k] * sqrt(b[k][j] + 0.99 / n); return 0; }
KERNEL(operand_runs_backward) { IJK c[i][n - 1 - j] += a[n - 1 - k][i] * b[n - 1 - j][k]; return 0; }
KERNEL(operand_is_in_a_band) { IJ FOR(k, MAX(0, j - 3), MIN(n, i + 2)) c[i][j] += a[i][k] * b[k][j]; return 0; }
KERNEL(operand_is_strided) { FOR(i, 0, n) for (int j = 1; j < n; j += 3) for (int k = i % 2; k < n; k += 2) c[i][j] += a[i][k] * b[k][j]; return 0; }
KERNEL(two_accumulators) { IJK { c[i][j] += a[i][k] * b[k][j]; q[i][j] ^= p[k][j] * p[i][k]; } return 0; }
KERNEL(negative_counters) { FOR(i, -n, 0) FOR(j, -n, 0) FOR(k, -n, 0) c[i + n][j + n] += a[i + n][k + n] * b[k + n][j + n]; return 0; }
KERNEL(skips_zeros) { FOR(i, 0, n) FOR(k, 0, n) if (p[i][k] > 0) FOR(j, 0, n) c[i][j] += a[i][k] * b[k][j]; return 0; }
KERNEL(skips_diagonal) { IJK if (k != j && k != i) c[i][j] += a[i][k] * b[k][j]; return 0; }

KERNEL(operand_is_under_a_branch) { FOR(i, 0, n) FOR(k, 0, n) FOR(j, 0, n) if (a[i][k] + b[j][k] < c[i][j]) c[i][j] = a[i][k] * b[j][k]; return 0; }

// An infinite factor makes NaNs, which a call then turns back into infinities.
#define COMPLEX_PRODUCT(real)                                                                      \
  int m = n / 2;                                                                                   \
  real _Complex *x = (void *)a, *y = (void *)b, *z = (void *)c;                                    \
  FOR(i, 0, m * m) x[i] = __builtin_complex((real)p[0][i % n], (real)i), y[i] = x[i] / 7;          \
  if (m > 0) ((volatile real *)y)[2 * (m / 2)] = ((volatile real *)y)[2 * (m / 2) + 1] = INFINITY; \
  FOR(i, 0, m) FOR(j, 0, m) { real _Complex s = 0; FOR(k, 0, m) s += x[i * m + k] * y[k * m + j]; z[i * m + j] = s; } \
  int infinite = 0;                                                                                \
  FOR(i, 0, m * m) if (!isfinite(__real__ z[i] + __imag__ z[i])) infinite += isinf(__real__ z[i]) + 3 * isinf(__imag__ z[i]), z[i] = 0; \
  return infinite;
KERNEL(multiplies_complex_doubles) { COMPLEX_PRODUCT(double) }
KERNEL(multiplies_complex_floats) { COMPLEX_PRODUCT(float) }

// Lanes that are off must not trap, or touch memory.
KERNEL(divides_if_safe) { IJ if (p[i][j] != 0 && p[i][j] != -1) q[i][j] = (-2147483647 - 1) / p[i][j]; return 0; }
KERNEL(divides_by_counter) { IJ if (j != i) q[i][j] = p[i][j] % (j - i); return 0; }
KERNEL(divides_by_zero_if_asked) { int zero = q[0][0] > 1000; IJ if (p[i][j] > 1000) c[i][j] = 7 / zero; else c[i][j] += 1; return 0; }
KERNEL(reads_past_the_end_if_asked) { IJ c[i][j] += p[i][j] > 1000 ? a[n][j] + b[n][0] : 1; return 0; }
KERNEL(branches_many_ways) {
  IJ switch (p[i][j] & 7) {
  case 0: c[i][j] = a[i][j]; break;
  case 1: case 5: b[i][j] += 1; // and on
  case 2: q[i][j]++; break;
  }
  return 0;
}
KERNEL(branches_in_branches) {
  IJ {
    double x = 1;
    FOR(k, 0, n) {
      if (p[k][j] > 0) {
        if (a[i][k] > 0) x += b[k][j]; else { x *= 0.5; q[i][j]++; }
      } else if (p[k][j] < -100) x = a[k][i];
    }
    c[i][j] = x;
  }
  return 0;
}
KERNEL(loops_on_data) { IJ { int steps = 0; for (int x = p[i][j] & 63; x > 1; x = x & 1 ? x - 1 : x / 2) steps++; q[j][i] = steps; } return 0; }

// Scalars of every type, kept across loops.
KERNEL(keeps_a_flag) { IJ { _Bool any = 0; FOR(k, 0, n) any ^= a[i][k] < b[k][j]; q[i][j] = any; } return 0; }
KERNEL(keeps_a_pointer) { IJ { double *best = &b[0][j]; FOR(k, 0, n) if (p[k][j] > p[i][k]) best = &b[k][j]; q[i][j] = best - b[0]; } return 0; }
KERNEL(keeps_long_double) { IJ { long double s = 0; FOR(k, 0, n) s += (long double)a[i][k] * b[k][j]; c[i][j] = s; } return 0; }
KERNEL(keeps_128_bits) { IJ { __int128 s = 1; FOR(k, 0, n) s += (__int128)p[i][k] * p[k][j] * 0x7fffffffffffffff; q[i][j] = s >> 60; } return 0; }
KERNEL(keeps_a_byte) { IJ { unsigned char s = j; FOR(k, 0, n) s = s * 3 + p[k][j] + p[i][k]; q[i][j] = s; } return 0; }
KERNEL(keeps_the_place) { IJ { double best = 9; int at = -1; FOR(k, 0, n) if (a[i][k] + b[k][j] < best) best = a[i][k] + b[k][j], at = k; q[i][j] = at; } return 0; }
KERNEL(keeps_two_in_turn) { FOR(j, 0, n) { double x = 0, y = 1; FOR(i, 0, n) { double z = x * 0.5 + a[i][j]; x = y, y = z, c[i][j] = x; } } return 0; }
KERNEL(keeps_complex) { IJ { _Complex double s = 0; FOR(k, 0, n) s += __builtin_complex(a[i][k], b[k][j]) * b[j][k]; c[i][j] = __real__ s - __imag__ s; } return 0; }
KERNEL(checks_overflow) { IJ { int s = 1, bad = 0; FOR(k, 0, n) bad |= __builtin_mul_overflow(s, p[k][j] | 1, &s); q[i][j] = s + bad; } return 0; }
KERNEL(last_value_escapes) { double last = -1; IJ { double s = 0; FOR(k, 0, i) s += a[i][k] * b[k][j]; c[i][j] = last = s; } return last; }
KERNEL(last_match_escapes) { double last = -1; IJ if (j == 2 * i + 40) last = c[i][j] += a[j][i]; else c[i][j] -= 1; return last; }
KERNEL(nests_pass_a_value) { double s = 0; IJ s += a[i][j]; IJ c[j][i] += s; IJ s += c[i][j]; IJ b[j][i] *= s; return s; }

// Temporary arrays.
KERNEL(row_of_sums) { FOR(i, 0, n) { FOR(j, 0, n) { c[0][j] = 0; FOR(k, 0, n) c[0][j] += a[i][k] * b[k][j]; } FOR(j, 0, n) a[i][j] = c[0][j]; } return 0; }
KERNEL(row_is_partly_written) { FOR(i, 0, n) { FOR(j, 0, n - i) c[0][j] = a[i][j] * 2; FOR(j, 0, n - i) b[i][j] += c[0][n - i - 1 - j]; } return 0; }
KERNEL(row_on_the_stack) { double row[n]; FOR(i, 0, n) { FOR(j, 0, n) { row[j] = 0; FOR(k, 0, n) row[j] += a[i][k] * b[k][j]; } FOR(j, 0, n) a[i][j] = row[j]; } return row[n / 2]; }
KERNEL(few_on_the_stack) { IJ { double t[5]; FOR(k, 0, 5) t[k] = a[i][j] * k; FOR(k, 0, n) t[k % 5] += b[k][j]; c[i][j] = t[p[i][j] & 3]; } return 0; }
KERNEL(row_is_copied) { double row[n]; FOR(i, 0, n) { memcpy(row, a[i], sizeof row); memset(a[i], 0, sizeof row); FOR(k, 0, n) FOR(j, 0, n) a[i][j] += row[k] * b[k][j]; } return 0; }

// Reductions that threads share.
KERNEL(sums_integers) { long s = 5; IJ s += p[i][j] * q[j][i]; return s; }
KERNEL(subtracts_bytes) { signed char s = 5; IJ s -= p[i][j]; return s; }
KERNEL(counts_and_bounds) { int count = 0, least = 99; unsigned most = 0; IJ { count += a[i][j] > 0; least = MIN(least, p[i][j]); most = MAX(most, (unsigned)q[i][j]); } return count + 1e3 * least + 1e6 * most; }
KERNEL(sums_into_memory) { IJ if (a[i][j] > 0) q[0][0] += p[i][j]; return 0; }
KERNEL(sums_twice) { int s = 0; FOR(i, 0, n) { s += q[i][0]; FOR(j, 0, i) s += p[i][j]; } return s; }
KERNEL(sums_each_step) { FOR(t, 0, 3) { int s = t; IJ s += p[i][j]; IJ p[i][j] ^= s & 15; } return 0; }
KERNEL(finds_the_largest_change) { double most = 0; IJ most = fmax(most, fabs(a[i][j] - b[i][j])), c[i][j] = b[i][j]; return most; }
KERNEL(finds_each_largest_change) { FOR(i, 1, n) { double most = 1e-9; FOR(j, 0, i) a[i][j] += a[i - 1][j], most = MAX(fabs(a[i][j]), most); a[i][0] = most; } return 0; }
KERNEL(sums_diagonals) { IJ if (i + j < n) q[0][i + j] += p[i][j]; return 0; }
KERNEL(all_and_any) { _Bool all = 1, any = 0; IJ { all &= p[i][j] > -128; any |= q[i][j] == 127; } return all + 2 * any; }

// errno, from vectors and from threads.
KERNEL(one_root_fails) { IJ c[i][j] = sqrt(a[i][j] + 1 - 3 * (i == n - 2 && j == n / 2)); return 0; }
KERNEL(no_root_fails) { IJ if (a[i][j] > 0) c[i][j] = sqrt(a[i][j]); return 0; }
KERNEL(no_root_of_a_sum_fails) { IJ { double s = -0.5; FOR(k, 0, n) s += 1 + a[i][k] * b[k][j]; c[i][j] = sqrt(s); } return 0; }
KERNEL(root_is_unused) { IJ { sqrt(a[j][i]); c[i][j] += 1; } return 0; }
KERNEL(two_errors) { IJ c[j][i] = log(p[j][i] & 1 ? 0.0 : a[j][i]); return 0; }
KERNEL(overflows) { IJ c[j][i] = exp(p[j][i] * 5.6); return 0; }

// Orders that only one kind of dependence forbids.
KERNEL(reads_before_it_is_overwritten) { FOR(j, 0, n - 1) FOR(i, 1, n) a[i][j] = a[i - 1][j + 1] + 1; return 0; }
KERNEL(reads_after_it_is_written) { FOR(j, 1, n) FOR(i, 0, n - 1) a[i][j] = a[i + 1][j - 1] + 1; return 0; }
KERNEL(writes_twice) { FOR(j, 1, n) FOR(i, 0, n - 1) a[i][j] = b[i][j], a[i + 1][j - 1] = c[i][j]; return 0; }

// The inner loops count from zero, over sections that start further on each time.
KERNEL(eliminates_in_sections) { FOR(k, 0, n - 1) FOR(j, 0, n - k - 1) FOR(i, 0, n - k - 1) a[k + 1 + j][k + 1 + i] -= a[k + 1 + j][k] * a[k][k + 1 + i]; return 0; }

// LLVM has the last round of the outer loop leave from the middle one, which also
// jumps straight back to the top.
KERNEL(inner_loop_repeats_the_outer) { for (size_t i = n; i-- > 0;) for (size_t j = 0; j < (size_t)n; j++) for (size_t k = 0; k < i; k++) c[i][j] -= a[i][k] * b[k][j]; return 0; }

// Orders that the search finds.
KERNEL(alternates) { FOR(t, 0, 5) if (t % 2) { IJK c[i][j] += a[i][k] * b[k][j]; } else { IJK b[i][j] += a[i][k] * c[k][j]; } return 0; }
KERNEL(copies_all_rows_back) { FOR(t, 0, n) { FOR(i, 1, n - 1) FOR(j, 0, n) b[i][j] = (a[i - 1][j] + a[i + 1][j]) / 2; memcpy(a, b, sizeof(double) * n * n); } return 0; }
KERNEL(clears_all_rows) { FOR(t, 0, n) { memset(c, 0, sizeof(double) * n * n); FOR(i, 1, n) FOR(j, 0, n) c[i][j] += a[i - 1][j]; IJ a[i][j] += c[i][j]; } return 0; }
KERNEL(has_a_point_source) { FOR(t, 0, 5) { FOR(i, 1, n) FOR(j, 1, n) b[i][j] += a[i][j] - a[i - 1][j - 1]; FOR(i, 0, n - 1) FOR(j, 0, n) a[i][j] += b[i + 1][j] / 2; a[n / 2][n / 2] = exp(t); } return 0; }
KERNEL(stores_to_either_array) { IJ { if (i == j) b[i][j] = 1; else { double s = 0; FOR(k, 0, n) s += a[i][k] * a[k][j]; c[i][j] = s; } } return 0; }
// One loop over the rows of both nests would count all the way to base.
__attribute__((noinline)) void counts_from_afar(int n, size_t base, double a[n][n], double b[n][n]) {
  FOR(i, 1, n - 1) FOR(j, 0, n) b[i][j] = (a[i - 1][j] + a[i + 1][j]) / 2;
  for (size_t far = base + 1; far < base + n - 1; far++) FOR(j, 0, n) a[far - base][j] = (b[far - base - 1][j] + b[far - base + 1][j]) / 2;
}
KERNEL(starts_far_away) { counts_from_afar(n, 200000000000 + p[0][0], a, b); return 0; }
KERNEL(red_and_black) { FOR(t, 0, 4) FOR(i, 1, n - 1) for (int j = 1 + (i + t) % 2; j < n - 1; j += 2) a[i][j] = (a[i - 1][j] + a[i + 1][j] + a[i][j - 1] + a[i][j + 1]) / 4; return 0; }
KERNEL(sweeps_backward) { for (int i = n - 2; i >= 0; i--) for (int j = n - 2; j > 0; j--) { double t = a[i + 1][j - 1] + a[i][j + 1]; a[i][j] += t / 2; b[i][j] = t; } return 0; }
KERNEL(wraps_around) { FOR(t, 0, 3) { IJ b[i][j] = a[i ? i - 1 : n - 1][j] + a[i][j + 1 < n ? j + 1 : 0]; IJ a[i][j] = b[i][j] / 2; } return 0; }

KERNEL(finds_the_nearest) {
  FOR(i, 0, n) {
    double least = 9;
    int nearest = -1;
    FOR(j, 0, n) { double s = 0; FOR(k, 0, n) s += (a[i][k] - b[j][k]) * (a[i][k] - b[j][k]); if (s < least) least = s, nearest = j; }
    q[0][i] = nearest;
  }
  return 0;
}

// LLVM tests two signs at once.
KERNEL(skips_what_is_outside) { IJ FOR(k, 0, n) if (i - k >= 0 && j - k >= 0) c[i][j] += a[i - k][j - k]; return 0; }

// Written subscripts that mix two loops.
KERNEL(fills_by_length) {
  FOR(length, 1, n) FOR(i, 0, n - length) {
    int j = i + length;
    p[i][j] = 1 << 30;
    FOR(k, i, j) { int cost = (p[i][k] + p[k + 1][j]) / 2 + q[0][k]; if (cost < p[i][j]) p[i][j] = cost; }
  }
  return 0;
}
KERNEL(needs_its_diagonals) { FOR(d, 1, n - 1) FOR(i, 1, n - d - 1) a[i][i + d] = a[i - 1][i + d - 2] + a[i + 1][i + d] + a[i - 1][i + d - 1]; return 0; }
KERNEL(scatters_products) { FOR(i, 0, n * n - n) FOR(j, 0, n) (*c + i)[j] += (*a)[i] * (*b)[j]; return 0; }
KERNEL(scatters_backward) { FOR(i, n, n * n) FOR(j, 0, n) (*c + i)[-j] += (*a)[i] * (*b)[j]; return 0; }
KERNEL(scatters_a_window) { int w = n / 4 + 1; FOR(y, 0, n - w) FOR(x, 0, n - w) FOR(r, 0, w) FOR(s, 0, w) c[y + r][x + s] += a[y][x] * b[r][s]; return 0; }

// LLVM computes j + 1 in each arm, and passes it to the loop's test through a phi.
KERNEL(counts_in_each_arm) { FOR(i, 1, n) FOR(j, 0, n - 1) { if (p[i][j] > 0) a[i][j] = b[j + 1][i] + 1; else a[i][j] = MAX(c[j + 1][0], a[i - 1][j]); } return 0; }

// Gathers, which no guard could tell apart from the results.
#undef APART
#define APART restrict
KERNEL(operand_is_looked_up) { IJK c[i][j] += a[i][k] * b[0][(p[k][j] & 255) % n]; return 0; }
KERNEL(looks_up_if_inside) { IJ if (p[i][j] >= 0 && p[i][j] < n) c[i][j] = a[n - 1][p[i][j]]; return 0; }
KERNEL(looks_up_in_sum) { IJK if (p[k][j] >= 0 && p[k][j] < n) c[i][j] += a[i][p[k][j]]; return 0; }

// isl 0.25 and 0.26 take each of these unions for all rows.
KERNEL(first_rows_and_even_ones) { FOR(i, 0, n) FOR(j, 0, n) { a[i][j] += 1; if (i <= 1 || i % 2 == 0) b[i][j] += a[i][j]; } return 0; }
KERNEL(pivot_is_first_or_even) { int k = n / 2; FOR(j, 1, n) { double s = a[j][k]; if ((j + k) / 3 == k || j % 2) s += a[0][j - 1]; a[k][j - 1] = s; } return 0; }
