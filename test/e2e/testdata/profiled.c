// Enters each nest a known number of times, in the way that its argument names.
#include <pthread.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define NEST __attribute__((noinline))
#define FOR(i, n) for (int i = 0; i < (n); i++)
enum { N = 200 };
static double a[N * N], c[N * N];

NEST void product(int n, double *c, const double *a) { FOR(i, n) FOR(j, n) FOR(k, n) c[i * n + j] += a[i * n + k] * a[k * n + j]; }

NEST int length(const volatile char *text) {
  int n = 0;
  while (text[n])
    n++;
  return n;
}

NEST void naps(int n) { FOR(i, n) usleep(10000); }
NEST void calls_naps(int n) { FOR(i, n) naps(n); }

static jmp_buf escape;
NEST void jump(int i) { if (i == 2) longjmp(escape, 1); }
NEST void abandoned(int n) { FOR(i, n) jump(i); }
NEST void stop(int i) { usleep(10000); if (i == 2) exit(0); }
NEST void never_ends(void) { for (int i = 0;; i++) stop(i); }

static volatile int size = N, three = 3;

NEST static void *measures(void *unused) {
  FOR(i, 1000000) length("abc");
  return NULL;
}

int main(int argc, char **argv) {
  product(size, c, a), product(size, c, a);
  product(size, a, a);
  product(three, c, a), product(three, c, a), product(three, c, a);
  calls_naps(three);
  if (!strcmp(argv[1], "threads")) {
    pthread_t one, other;
    pthread_create(&one, NULL, measures, NULL), pthread_create(&other, NULL, measures, NULL);
    pthread_join(one, NULL), pthread_join(other, NULL);
    pthread_create(&one, NULL, measures, NULL), pthread_join(one, NULL);
  } else if (!strcmp(argv[1], "fork")) {
    fork(), fork();
    measures(NULL);
    wait(NULL), wait(NULL);
  } else {
    static int jumps;
    setjmp(escape);
    if (jumps++ < 100)
      abandoned(three);
    never_ends();
  }
}
