// A product, and what threads must not change around it. The argument picks:
//   flags   FE_OVERFLOW reaches the caller
//   signal  a blocked signal goes to no worker
//   exit    pthread_exit in main ends the process
//   limit   there is no room for a thread's stack
//   fork    a child runs the product too
#include <fenv.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { N = 200 };
static double a[N * N], c[N * N];

__attribute__((noinline)) void product(int n, double *c, const double *a,
                                       const double *b) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i * n + j] += a[i * n + k] * b[k * n + j];
}

static unsigned long long fnv(const void *data, size_t size) {
  const unsigned char *bytes = data;
  unsigned long long hash = 14695981039346656037ULL;
  for (size_t i = 0; i < size; i++)
    hash = (hash ^ bytes[i]) * 1099511628211ULL;
  return hash;
}

int main(int argc, char **argv) {
  const char *mode = argc > 1 ? argv[1] : "flags";
  volatile int n = N;
  int result = 0;
  for (int i = 0; i < N * N; i++)
    a[i] = strcmp(mode, "flags") ? i % 7 : 1e300;
  if (!strcmp(mode, "limit"))
    setrlimit(RLIMIT_AS, &(struct rlimit){12000000, 12000000});
  product(n, c, a, a);
  if (!strcmp(mode, "flags"))
    result = fetestexcept(FE_OVERFLOW) != 0;
  if (!strcmp(mode, "signal")) {
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, SIGUSR1);
    sigprocmask(SIG_BLOCK, &set, NULL);
    kill(getpid(), SIGUSR1);
    usleep(50000);
    sigwait(&set, &result);
  }
  if (!strcmp(mode, "fork")) {
    if (fork() == 0) {
      alarm(2);
      product(n, c, a, a);
      _exit(0);
    }
    wait(&result);
  }
  printf("%d %016llx\n", result, fnv(c, sizeof c));
  fflush(stdout);
  if (!strcmp(mode, "exit"))
    pthread_exit(NULL);
  return 0;
}
