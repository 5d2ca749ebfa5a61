// Calls each KERNEL on arrays that end at, or start after, a page that faults,
// and prints a hash of all of them, with errno and the result.
#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#define PLAIN __attribute__((noinline, optnone))
#define MIN(x, y) ((x) < (y) ? (x) : (y))
#define MAX(x, y) ((x) > (y) ? (x) : (y))
#define FOR(i, from, to) for (int i = (from); i < (to); i++)

// Each array has n rows of n elements; the integers are from -128 to 127.
typedef double kernel(int n, double a[n][n], double b[n][n], double c[n][n], int p[n][n], int q[n][n]);
static struct { const char *name; kernel *run; } kernels[200];
static int kernel_count;

#define KERNEL(f)                                                                                  \
  kernel f;                                                                                        \
  __attribute__((constructor)) PLAIN static void add_##f(void) {                                   \
    kernels[kernel_count].name = #f, kernels[kernel_count++].run = f;                              \
  }                                                                                                \
  __attribute__((noinline)) double f(int n, double a[APART n][n], double b[APART n][n],            \
                                     double c[APART n][n], int p[APART n][n], int q[APART n][n])
#define APART // may be redefined as restrict

volatile char ran_new, ran_original;

PLAIN static char *fenced(size_t bytes, int at_start) {
  size_t page = sysconf(_SC_PAGESIZE), usable = (bytes + page - 1) / page * page;
  char *mapping = mmap(NULL, usable + 2 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapping == MAP_FAILED || mprotect(mapping + page, usable, PROT_READ | PROT_WRITE))
    abort();
  return mapping + page + (at_start ? 0 : usable - bytes);
}

PLAIN static unsigned long mixed(unsigned long hash, double x) {
  unsigned long bits = 1; // all NaNs are alike
  if (x == x)
    memcpy(&bits, &x, sizeof bits);
  hash = (hash ^ bits) * 0x9e3779b97f4a7c15ul;
  return hash ^ hash >> 29;
}

PLAIN static unsigned long call(kernel *run, int n, int at_start) {
  double *reals[3];
  int *integers[2];
  unsigned long state = n, hash = 0;
  FOR(r, 0, 3) {
    reals[r] = (double *)fenced(n * n * sizeof(double), at_start);
    FOR(i, 0, n * n) reals[r][i] = (long)(state = state * 6364136223846793005ul + 1) * 0x1p-63 / n;
  }
  FOR(r, 0, 2) {
    integers[r] = (int *)fenced(n * n * sizeof(int), at_start);
    FOR(i, 0, n * n) integers[r][i] = (long)(state = state * 6364136223846793005ul + 1) >> 56;
  }
  errno = EINTR;
  hash = mixed(hash, run(n, (void *)reals[0], (void *)reals[1], (void *)reals[2], (void *)integers[0], (void *)integers[1]));
  hash = mixed(hash, errno);
  FOR(r, 0, 3) FOR(i, 0, n * n) hash = mixed(hash, reals[r][i]);
  FOR(r, 0, 2) FOR(i, 0, n * n) hash = mixed(hash, integers[r][i]);
  return hash;
}

// The arguments are sizes. With PATHS set, it prints which code each kernel ran.
PLAIN static int call_all(int argc, char **argv) {
  FOR(k, 0, kernel_count) {
    ran_new = ran_original = 0;
    FOR(i, 1, argc) {
      unsigned long hash = call(kernels[k].run, atoi(argv[i]), 0) + call(kernels[k].run, atoi(argv[i]), 1);
      if (!getenv("PATHS"))
        printf("%s %s %016lx\n", kernels[k].name, argv[i], hash);
      fflush(stdout);
    }
    if (getenv("PATHS"))
      printf("%s:%s%s\n", kernels[k].name, ran_new ? " new" : "", ran_original ? " original" : "");
  }
  return 0;
}

#ifndef OWN_MAIN
PLAIN int main(int argc, char **argv) { return call_all(argc, argv); }
#endif
