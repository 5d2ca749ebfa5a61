// Runs a product in the circumstances that its argument names. Prints the trace, and
// how many threads are left.
#include <dirent.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { N = 200 };
double a[N][N], b[N][N], c[N][N], elsewhere[N][N];

__attribute__((noinline)) void product(int n, double c[restrict N][N]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i][j] += a[i][k] * b[k][j];
}

static void report(void) {
  double trace = 0;
  for (int i = 0; i < N; i++)
    trace += c[i][i];
  int threads = 0;
  DIR *tasks = opendir("/proc/self/task");
  for (struct dirent *entry; tasks && (entry = readdir(tasks));)
    threads += entry->d_name[0] != '.';
  printf("trace %a threads %d\n", trace, threads);
  fflush(stdout);
}

static void in_handler(int number) { product(N - 1, c); }

static void *with_signals_blocked(void *unused) {
  sigset_t all;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, NULL);
  product(N - 1, c);
  report();
  _exit(0);
}

static void *for_ever(void *unused) {
  for (;;)
    product(N - 1, elsewhere);
}

int main(int argc, char **argv) {
  const char *how = argc > 1 ? argv[1] : "";
  for (int i = 0; i < N * N; i++)
    a[i / N][i % N] = b[i % N][i / N] = i % 17 / 7.0;
  pthread_t other;
  sigaction(SIGUSR1, &(struct sigaction){.sa_handler = in_handler}, NULL);
  if (!strcmp(how, "blocked")) {
    with_signals_blocked(NULL);
  } else if (!strcmp(how, "handler")) {
    raise(SIGUSR1);
  } else if (!strcmp(how, "fork")) {
    // The parent then exits in the middle of a nest, too.
    pthread_create(&other, NULL, for_ever, NULL);
    usleep(20000);
    int status = 0;
    if (fork())
      return wait(&status), status != 0;
    product(N - 1, c);
  } else {
    product(N - 1, c);
  }
  report();
}
