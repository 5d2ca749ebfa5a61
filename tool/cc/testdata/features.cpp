// Code of many kinds, on which clang's flags leave their traces. The tests'
// optimizer changes TEXT, and MARK in the functions that have it.
extern "C" void mark(int);
extern "C" int puts(const char *);
extern "C" double sqrt(double);

struct Guard {
  Guard();
  virtual ~Guard();
};
static Guard early;
static int calls, table[64];
thread_local int depth;

// A second run of the first half of LLVM's pipeline would unroll these loops.
#define SEARCH                                                                          \
  for (int y = 0; y < rows; y++)                                                        \
    for (int x = 0; x < columns; x++) {                                                 \
      int sum = 0;                                                                      \
      for (int i = 0; i < 16; i++)                                                      \
        for (int j = 0; j < 16; j++)                                                    \
          sum += __builtin_abs(block[i * 16 + j] - frame[(y + i) * (columns + 15) + x + j]); \
      cost[y * columns + x] = sum;                                                      \
    }

void untouched(int rows, int columns, int *cost, const unsigned char *block, const unsigned char *frame) { SEARCH }

void changed(int rows, int columns, int *cost, const unsigned char *block, const unsigned char *frame) {
  mark(MARK);
  SEARCH
}

double unfused(double x, double y, double z) {
#pragma STDC FP_CONTRACT OFF
  return x * y + z;
}

template <class T> __attribute__((noinline)) T norm(int n, const T *a) {
  Guard guard;
  T sum = 0;
  mark(MARK);
  for (int i = 0; i < n; i++) sum += a[i] * a[i], table[i & 63] += calls;
  puts(TEXT);
  return sqrt(sum);
}

__attribute__((noinline)) static int pick(int n, int *flag) {
  int local[100];
  mark(MARK);
  for (int i = 0; i < 100; i++) local[i] = i * n + depth;
  __atomic_fetch_add(flag, 1, __ATOMIC_SEQ_CST);
  switch (n) {
  case 0: return 5;
  case 1: return 17;
  case 2: return 3;
  case 3: return 90;
  }
  return n > 50 ? pick(n / 2, flag) + 1 : local[n];
}

double caller(int n, double *a, int *flag) {
  Guard guard;
  calls++;
  return norm(n, a) + table[pick(n, flag) & 63];
}
