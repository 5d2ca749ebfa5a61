// One nest for each use of buffers and of threads, in surroundings that the
// environment variable HOST chooses.
#define OWN_MAIN
#include "harness.h"
#include <pthread.h>
#include <sys/resource.h>

#define IJ FOR(i, 0, n) FOR(j, 0, n)

KERNEL(packs) { IJ { double s = 0; FOR(k, 0, n) s += a[i][k] * b[k][j]; c[i][j] = s / 2; } return 0; }
KERNEL(scans_rows) {
  double *volatile table = alloca(n * sizeof(double *)), **rows = (double **)table;
  for (volatile int i = 0; i < n; i++) rows[i] = c[i % 2 ? i / 2 : n - 1 - i / 2]; // the guard must sort them
  IJ rows[i][j] += a[j][i];
  return 0;
}
KERNEL(copies_rows) { FOR(i, 0, n) { FOR(j, 0, n) { c[0][j] = 0; FOR(k, 0, n) c[0][j] += a[i][k] * b[k][j]; } FOR(j, 0, n) a[i][j] = c[0][j]; } return 0; }
KERNEL(factorizes) { FOR(k, 0, n) FOR(i, k + 1, n) { a[i][k] /= 2 + a[k][k]; FOR(j, k + 1, n) a[i][j] -= a[i][k] * a[k][j]; } return 0; }
KERNEL(sweeps) { FOR(i, 1, n) FOR(j, 1, n) a[i][j] += (a[i - 1][j] + a[i][j - 1]) / 2; return 0; }
KERNEL(reduces) { int sum = 0, least = 0; IJ sum += p[i][j], least = MIN(least, q[i][j]); return sum * 1e3 + least; }
KERNEL(sets_errno) { IJ c[i][j] = sqrt(a[i][j] + 1 - 3 * (j == 5 && i > n / 2)); return 0; }

static _Thread_local double own[40][40];
KERNEL(reads_thread_local) {
  for (volatile int i = 0; i < 40; i++) own[i][i] = i + a[0][0];
  FOR(i, 0, MIN(n, 40)) FOR(j, 0, MIN(n, 40)) c[i][j] += own[i][j];
  return 0;
}

// The system gives no memory while a kernel runs.
static kernel *starved;
PLAIN static double starve(int n, double a[n][n], double b[n][n], double c[n][n], int p[n][n], int q[n][n]) {
  struct rlimit usual;
  getrlimit(RLIMIT_DATA, &usual);
  setrlimit(RLIMIT_DATA, &(struct rlimit){1, usual.rlim_max});
  double result = starved(n, a, b, c, p, q);
  setrlimit(RLIMIT_DATA, &usual);
  return result;
}

static int count;
static char **words;
PLAIN static void *start(void *unused) { return call_all(count, words), NULL; }

// Each member of a team of the program's own calls every kernel.
static unsigned long hashes[2];
static int members;
PLAIN static void member(void *unused) {
  int me = __atomic_fetch_add(&members, 1, __ATOMIC_RELAXED);
  FOR(k, 0, kernel_count) hashes[me] += call(kernels[k].run, atoi(words[1]), 0);
}
void GOMP_parallel(void (*)(void *), void *, unsigned, unsigned);

PLAIN int main(int argc, char **argv) {
  const char *host = getenv("HOST") ? getenv("HOST") : "";
  count = argc, words = argv;
  if (!strcmp(host, "small-stack")) {
    pthread_attr_t attributes;
    pthread_t thread;
    return pthread_attr_init(&attributes) || pthread_attr_setstacksize(&attributes, 256 << 10) ||
           pthread_create(&thread, &attributes, start, NULL) || pthread_join(thread, NULL);
  }
  if (!strcmp(host, "team")) {
    GOMP_parallel(member, NULL, 2, 0);
    return printf("%d members %016lx %016lx\n", members, hashes[0], hashes[1]) < 0;
  }
  if (!strcmp(host, "no-memory")) {
    int all = kernel_count;
    kernel_count = 1;
    FOR(k, 0, all) {
      starved = kernels[k].run, kernels[0].name = kernels[k].name, kernels[0].run = starve;
      call_all(argc, argv);
    }
    return 0;
  }
  return call_all(argc, argv);
}
