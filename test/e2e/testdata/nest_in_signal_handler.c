// Multiplies matrices in a signal handler that interrupts malloc and free. With an
// argument a thread has existed, so malloc takes its lock.
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>

enum { N = 24, TICKS = 300 };
static volatile sig_atomic_t ticks, size = N, checksum;

__attribute__((noinline)) void product(int n, double *c, const double *a,
                                       const double *b) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i * n + j] += a[i * n + k] * b[k * n + j];
}

static void tick(int number) {
  double a[N * N], c[N * N] = {0};
  for (int i = 0; i < N * N; i++)
    a[i] = i % number;
  product(size, c, a, a);
  checksum = (int)c[N + 1];
  ticks++;
}

static void *idle(void *unused) { return unused; }

int main(int argc, char **argv) {
  static void *volatile held[64];
  pthread_t thread;
  if (argc > 1 && pthread_create(&thread, NULL, idle, argv) == 0)
    pthread_join(thread, NULL);
  struct itimerval timer = {{0, 1000}, {0, 1000}};
  signal(SIGALRM, tick);
  setitimer(ITIMER_REAL, &timer, NULL);
  for (unsigned i = 0; ticks < TICKS; i++) {
    free(held[i % 64]);
    held[i % 64] = malloc(2000 + i * 7919 % 30000);
  }
  signal(SIGALRM, SIG_IGN);
  printf("%08x\n", (unsigned)checksum);
  return 0;
}
