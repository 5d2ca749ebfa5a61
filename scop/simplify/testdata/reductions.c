// Updates are marked only where their order may be changed.
#include <math.h>

//> 1: $0(+) a[i] b[i] -> $0(+)
int integer_sum(int n, int *a, int *b) {
  int sum = 0;
  for (int i = 0; i < n; i++) sum = sum + a[i] - b[i];
  return sum;
}

//> 1: $0 a[i] -> $0
int alternating_signs(int n, int *a) {
  int sum = 0;
  for (int i = 0; i < n; i++) sum = a[i] - sum;
  return sum;
}

//> 1: $0 a[i] -> $0
unsigned two_operators(int n, unsigned *a) {
  unsigned hash = 0;
  for (int i = 0; i < n; i++) hash = hash * 31 + a[i];
  return hash;
}

//> 1: $0 a[i] -> $0 b[i]
void prefix_sums(int n, int *a, int *b) {
  int sum = 0;
  for (int i = 0; i < n; i++) b[i] = sum += a[i];
}

//> 1: $0(&) $0(*) $0(^) $0(|) a[i] -> $0(&) $0(*) $0(^) $0(|)
void four_at_once(int n, unsigned *a, unsigned *out) {
  unsigned product = 1, any = 0, odd = 0, all = ~0u;
  for (int i = 0; i < n; i++) {
    unsigned x = a[i];
    product *= x, any |= x, odd ^= x, all &= x;
  }
  out[0] = product, out[1] = any, out[2] = odd, out[3] = all;
}

//> 2: a[i][j] s[j](+) -> s[j](+)
void column_sums(int n, long a[n][n], long *s) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) s[j] += a[i][j];
}

//> 2: s[i] s[j] -> s[j]
void reads_its_own_element(int n, long *s) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) s[j] += s[i];
}

//> 1: $0(+) a[i] b[i] -> $0(+)
int conditional_sum(int n, int *a, int *b) {
  int sum = 0;
  for (int i = 0; i < n; i++)
    if (a[i] > 0) sum += b[i];
  return sum;
}

//> 1: $0 a[i] -> $0
int sum_up_to_a_limit(int n, int *a) {
  int sum = 0;
  for (int i = 0; i < n; i++)
    if (sum < 100) sum += a[i];
  return sum;
}

//> 1: $0(min) a[i] -> $0(min)
unsigned smallest(int n, unsigned *a) {
  unsigned least = ~0u;
  for (int i = 0; i < n; i++) {
    unsigned x = a[i];
    least = least <= x ? least : x;
  }
  return least;
}

//> 1: $0 $0 a[i] -> $0 $0
int position_of_largest(int n, int *a) {
  int best = 0, at = 0;
  for (int i = 0; i < n; i++) {
    int x = a[i];
    if (x > best) best = x, at = i;
  }
  return at;
}

//> 1: $0 a[i] -> $0
double float_sum(int n, double *a) {
  double sum = 0;
  for (int i = 0; i < n; i++) sum += a[i];
  return sum;
}

//> 1: $0(+) a[i] b[i] -> $0(+)
double dot_reassociated(int n, double *a, double *b) {
  double sum = 0;
  for (int i = 0; i < n; i++) sum += a[i] * b[i];
  return sum;
}

//> 1: $0 a[i] -> $0
double horner_reassociated(int n, double x, double *a) {
  double sum = 0;
  for (int i = 0; i < n; i++) sum = sum * x + a[i];
  return sum;
}

//> 1: $0(*) a[i] -> $0(*)
double product_with_flags(int n, double *a) {
#pragma clang fp reassociate(on)
  double product = 1;
  for (int i = 0; i < n; i++) product *= a[i];
  return product;
}

//> 1: $0(max) a[i] -> $0(max)
double largest_magnitude(int n, double *a, double most) {
  for (int i = 0; i < n; i++) {
    double x = fabs(a[i]);
    if (x > most) most = x;
  }
  return most;
}

// The first of -0 and +0 wins.
//> 1: $0 a[i] -> $0
double largest_float(int n, double *a, double most) {
  for (int i = 0; i < n; i++) {
    double x = a[i];
    if (x > most) most = x;
  }
  return most;
}

// A NaN replaces the maximum, and is replaced in turn.
//> 1: $0 a[i] -> $0
double unordered_comparison(int n, double *a, double most) {
  for (int i = 0; i < n; i++) {
    double x = fabs(a[i]);
    most = most > x ? most : x;
  }
  return most;
}

//> 1: $0(max) a[i] -> $0(max)
double fmax_from_zero(int n, double *a) {
  double most = 0;
  for (int i = 0; i < n; i++) most = fmax(most, fabs(a[i]));
  return most;
}

//> 1: $0 a[i] -> $0
double fmax_from_anything(int n, double *a, double most) {
  for (int i = 0; i < n; i++) most = fmax(most, fabs(a[i]));
  return most;
}
