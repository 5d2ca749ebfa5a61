// Nests whose counters and subscripts take some work to put in closed form. Each
// adds one to the bytes that it touches, and main prints those for small sizes.
#include <stdio.h>
#include <string.h>

#define KERNELS(X)                                                                              \
  X(triangle) X(downward) X(strided) X(unsigned_rows) X(bumped) X(count_down) X(end_pointer)    \
  X(after_loop) X(delayed) X(ring) X(clamped) X(banded) X(quotients) X(masks) X(red_black)      \
  X(flipping) X(inclusive) X(chosen_offset) X(range_test) X(early_break) X(narrow) X(halo)      \
  X(diagonal) X(at_least_once) X(by_switch) X(fixed_rows) X(two_buffers) X(swapped_halves) X(pitched_end) X(free_step)
#define KERNEL(name) __attribute__((noinline)) void name(unsigned char *a, int n, int m)

KERNEL(triangle) {
  for (int i = 0; i < n; i++)
    for (int j = i + 1; j < m; j++)
      a[i * m + j]++;
}

KERNEL(downward) {
  for (int i = n - 1; i >= 0; i--)
    for (int j = m; j > i; j--)
      a[(n - 1 - i) * (m + 1) + j - 1]++;
}

KERNEL(strided) {
  for (int i = 1; i <= n; i += 2)
    for (int j = m; j >= -2; j -= 3)
      a[i * 40 + j]++;
}

KERNEL(unsigned_rows) {
  unsigned rows = n & 15, columns = m & 15;
  for (unsigned i = 1; i < rows; i++)
    for (unsigned j = 1; j <= columns; j++)
      a[(i - 1) * columns + j - 1]++;
}

KERNEL(bumped) {
  for (int i = 0; i < n; i++, a += 3)
    for (int j = 0; j < m; j++, a += 2)
      ++*a;
}

KERNEL(count_down) {
  for (int rows = n; rows-- > 0;) {
    unsigned char *p = a + rows * 20;
    for (int left = m; left-- > 0; p -= 2)
      ++*p;
  }
}

KERNEL(end_pointer) {
  for (unsigned char *row = a; row < a + 30 * n; row += 30)
    for (unsigned char *p = row + 2 * m; p > row; p -= 2)
      ++*p;
}

KERNEL(after_loop) {
  for (int i = 0; i < n; i++) {
    int j = 0;
    for (; j < m; j += 2)
      a[i * 32 + j]++;
    a[i * 32 + j + 1]++;
  }
}

KERNEL(delayed) {
  for (int i = 0, before = n - 1; i < n; before = i++)
    for (int j = 0; j < m; j++)
      a[before * m + j]++;
}

KERNEL(ring) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++)
      a[(i + 1) % n * m + (j - 1 + m) % m]++;
}

KERNEL(clamped) {
  for (int i = -2; i < n + 2; i++)
    for (int j = 0; j < m; j++)
      a[(i < 0 ? 0 : i > n - 1 ? n - 1 : i) * 32 + (j + 1 < m ? j + 1 : m - 1)]++;
}

KERNEL(banded) {
  for (int i = 0; i < n; i++)
    for (int j = i - 2 > 0 ? i - 2 : 0; j <= (i + 1 < m ? i + 1 : m); j++)
      a[i * 32 + j]++;
}

KERNEL(quotients) {
  for (int i = -4; i < n; i++)
    for (int j = -3; j < m; j++)
      a[i / 3 * 32 + j % 4]++;
}

KERNEL(masks) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++)
      a[(i >> 1) * 64 + (j & 3) + (i & ~1)]++;
}

KERNEL(red_black) {
  for (int i = 0; i < n; i++)
    for (int j = i & 1; j < m; j += 2)
      a[i * m + j]++;
}

KERNEL(flipping) {
  _Bool odd = 1;
  for (int i = 0; i < n; i++, odd = !odd)
    for (int j = 0; j < m; j++)
      a[i * 32 + j + (odd ? 5 : 0)]++;
}

KERNEL(inclusive) {
  for (long i = 0; i < n; i++)
    for (long j = 0;;) {
      a[i * 32 + j + m]++;
      _Bool more = j < i;
      j += more;
      if (!more)
        break;
    }
}

KERNEL(chosen_offset) {
  for (int i = 0; i < n; i++) {
    int last = 20;
    if (i > 1) {
      for (int j = 0; j < m; j++)
        a[i * 32 + j]++;
      last = 20 + i;
    }
    a[i * 32 + last]++;
  }
}

KERNEL(range_test) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++)
      if ((unsigned)(j - i) < 3)
        a[i * m + j]++;
}

KERNEL(early_break) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++) {
      if (i + j == 5)
        break;
      a[i * m + j]++;
    }
}

KERNEL(narrow) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++)
      a[(unsigned char)(i * 40 + j)]++;
}

KERNEL(halo) {
  for (int i = 1; i <= n; i++)
    for (int j = 1; j <= m; j++) {
      a[(i - 1) * (m + 2) + j + 1]++;
      a[(i + 1) * (m + 2) + j - 1]++;
    }
}

KERNEL(diagonal) {
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < i; j++)
      a[i * m + j]++;
    a[i * m + i]++;
  }
}

KERNEL(at_least_once) {
  int i = 0;
  do {
    int j = 2;
    do
      a[i * 32 + j]++;
    while (++j < m);
  } while (++i < n);
}

KERNEL(by_switch) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++)
      switch (i - j) {
      case 0:
      case 3:
        break;
      default:
        a[i * m + j]++;
      }
}

KERNEL(fixed_rows) {
  unsigned char(*rows)[50] = (void *)a;
  for (int i = n - 1; i >= 0; i--)
    for (int j = i + 1; j < m; j++)
      rows[i + 1][j - 1]++;
}

KERNEL(two_buffers) {
  for (int t = 0, current = 0, other = 1; t < n; t++, current ^= 1, other = 1 - other)
    for (int j = 0; j < m; j++)
      a[current * 64 + other * 16 + j]++;
}

KERNEL(swapped_halves) {
  for (int t = 0, from = 0, to = 100; t < n; t++) {
    for (int j = 0; j < m; j++)
      a[to + j]++;
    int swap = from;
    from = to;
    to = swap;
  }
}

KERNEL(pitched_end) {
  if (m > 0)
    for (unsigned char *row = a; row < a + n * m; row += m)
      for (int j = 0; j < m; j += 2)
        row[j]++;
}

KERNEL(free_step) {
  if (m > 0)
    for (int i = 1; i < 3 * n; i += m)
      for (int j = 0; j < m; j++)
        a[i + j]++;
}

enum { MIDDLE = 2048 };

static void print_touches(const char *name, void (*kernel)(unsigned char *, int, int)) {
  static const int sizes[] = {-1, 0, 1, 2, 5, 9};
  static unsigned char bytes[2 * MIDDLE];
  for (int i = 0; i < 36; i++) {
    memset(bytes, 0, sizeof bytes);
    kernel(bytes + MIDDLE, sizes[i / 6], sizes[i % 6]);
    printf("%s %d %d", name, sizes[i / 6], sizes[i % 6]);
    for (int at = 0; at < 2 * MIDDLE; at++)
      for (int times = 0; times < bytes[at]; times++)
        printf(" %d", at - MIDDLE);
    printf("\n");
  }
}

int main(void) {
#define PRINT(name) print_touches(#name, name);
  KERNELS(PRINT)
}
