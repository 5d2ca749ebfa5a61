// Callees that stay calls in the plain build, which therefore rounds without knowing their
// arguments, and fuses no product of one side with a sum of the other.
#include "harness.h"

#define KEPT __attribute__((noinline)) double
#define EACH FOR(i, 0, n) FOR(j, 0, n)
#define SLOW(y) ((y) / ((y) + 2) / ((y) + 3) / ((y) + 7))

KEPT power(double x, double e) { return pow(1.3 + x, e) + SLOW(x) / 1024; }
KEPT shifted(double x, double u, double v) { return (u * v - 0.91) * 1e17 / (1 + SLOW(x)); }
KEPT ends_in_product(double x) { return SLOW(x) * (1.7 + x); }
KEPT starts_with_sum(double x, double y) { return SLOW(x + y); }
KEPT branches(double x) { return x > 0 ? SLOW(x) : SLOW(x - 1 / (3 + x)); }

KERNEL(constant_exponent) { EACH c[i][j] = power(a[i][j], -1), b[i][j] = power(b[i][j], 2); return 0; }
KERNEL(constant_factors) { EACH c[i][j] = shifted(a[i][j], 0.7, 1.3); return 0; }
KERNEL(product_is_returned) { EACH c[i][j] = ends_in_product(a[i][j]) + b[i][j] / 64; return 0; }
KERNEL(product_is_passed) { EACH c[i][j] = starts_with_sum(a[i][j] * p[i][j] / 128 * 0.7, b[i][j]); return 0; }
KERNEL(product_waits_for_call) { EACH c[i][j] = a[i][j] * 0.07 + branches(b[i][j]); return 0; }
