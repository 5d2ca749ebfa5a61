// Divides vectors by one value, at the edges of the ranges in which a reciprocal is exact,
// and prints a hash of the quotients and the flags.
#include <fenv.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { N = 1003 };
volatile char ran_new, ran_original;

#define DIVISIONS(T)                                                                                \
  __attribute__((noinline)) void all_##T(int n, T *restrict q, T *restrict a, T b) {                \
    for (int i = 0; i < n; i++) q[i] = a[i] / b;                                                    \
  }                                                                                                 \
  __attribute__((noinline)) void some_##T(int n, T *restrict q, T *restrict a, int *on, T b) {      \
    for (int i = 0; i < n; i++) if (on[i]) q[i] = a[i] / b / 7 / b;                                 \
  }                                                                                                 \
  __attribute__((optnone, noinline)) static void try_##T(int most, int widest) {                    \
    static T a[N], q[N];                                                                            \
    static int on[N];                                                                               \
    T odd[] = {0, -0.0, INFINITY, -INFINITY, NAN, ldexp(1, -most - 20), ldexp(1.5, most)};          \
    for (int round = 0; round < 4000; round++) {                                                    \
      /* Significands near the ends of their range are the hardest to round. */                     \
      T b = round % 3 ? mantissa() : 2 - ldexp(1 + next() % 9, 1 - digits(T));                   \
      b = round % 97 ? ldexp(round % 11 ? b : -b, next() % (2 * widest + 7) - widest - 3) : odd[round / 97 % 7]; \
      int scale = next() % (2 * most) - most;                                                       \
      for (int i = 0; i < N; i++) {                                                                 \
        a[i] = ldexp(next() % 2 ? mantissa() : -mantissa(), scale + i / 256);                 \
        if (next() % 64 == 0) a[i] = odd[next() % (round % 5 ? 2 : 7)];                             \
        on[i] = round % 10 ? next() % 3 : 0;                                                        \
      }                                                                                             \
      feclearexcept(FE_ALL_EXCEPT);                                                                 \
      round % 2 ? all_##T(N, q, a, b) : some_##T(N, q, a, on, b);                                   \
      hash = hash * 31 + fetestexcept(FE_INVALID | FE_DIVBYZERO);                                   \
      for (int i = 0; i < N; i++) mix(q[i]);                                                        \
    }                                                                                               \
  }

#define digits(T) (sizeof(T) == 4 ? 24 : 53)
static unsigned long state, hash;
static int next(void) { return (state = state * 6364136223846793005ul + 1) >> 33; }
static double mantissa(void) { return 1 + ldexp(next(), -31) + ldexp(next(), -62); }
static void mix(double x) {
  unsigned long bits = 1; // all NaNs are alike
  if (x == x) memcpy(&bits, &x, sizeof bits);
  hash = (hash ^ bits) * 0x9e3779b97f4a7c15ul;
  hash ^= hash >> 29;
}

DIVISIONS(float)
DIVISIONS(double)

__attribute__((optnone)) int main(int argc, char **argv) {
  int modes[] = {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
  for (int m = 0; m < 4; m++) {
    fesetround(modes[m]);
    try_float(126, 40), try_double(1022, 100);
    if (argc == 1) printf("%016lx\n", hash);
  }
  if (argc > 1) printf("new %d, original %d\n", ran_new, ran_original);
  return 0;
}
