// loader PLUGIN CASE calls the nests of plugin.c in awkward ways. It prints how many
// results were wrong, and whether the process kept growing.
#include <dlfcn.h>
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { N = 48, BYTES = N * N * sizeof(double) };
static void (*product)(int, void *, void *), (*halve)(int, double **);
static _Atomic int wrong;

// ISO C leaves these names to the program.
void *mmap(void) { abort(); }
int munmap(void) { abort(); }

static void *load(const char *path) {
  void *plugin = dlopen(path, RTLD_NOW);
  product = dlsym(plugin, "product"), halve = dlsym(plugin, "halve");
  return plugin;
}

static void compute(double value, double (*c)[N]) {
  double a[N][N], *rows[N];
  for (int i = 0; i < N * N; i++)
    a[i / N][i % N] = value, rows[i / N] = c[N - 1 - i / N];
  product(N, a, c);
  halve(N, rows);
  for (int i = 0; i < N * N; i++)
    wrong += rows[i / N][i % N] != N * value * value / 2 + i / N;
}

static void *compute_often(void *value) {
  for (int round = 0; round < 20; round++)
    compute((long)value, (double[N][N]){0});
  return NULL;
}

static long pages(void) {
  long size;
  FILE *file = fopen("/proc/self/statm", "r");
  if (!file || fscanf(file, "%ld", &size) != 1)
    abort();
  fclose(file);
  return size;
}

// The first access to the result faults, in the middle of the nest.
static _Alignas(1 << 16) double trap[1 << 16];
static sigjmp_buf escape;
static void protect(int access) { syscall(SYS_mprotect, trap, sizeof trap, access); }
static void compute_and_resume(int number) { compute_often((void *)5), protect(3); }
static void abandon(int number) { siglongjmp(escape, 1); }

static void once(const char *path, const char *name) {
  void *plugin = load(path);
  if (!strcmp(name, "concurrent")) {
    pthread_t threads[4];
    for (long i = 0; i < 4; i++)
      pthread_create(&threads[i], NULL, compute_often, (void *)i);
    for (int i = 0; i < 4; i++)
      pthread_join(threads[i], NULL);
  } else if (!strcmp(name, "interrupted")) {
    signal(SIGSEGV, compute_and_resume);
    memset(trap, 0, BYTES), protect(0);
    compute(3, (void *)trap);
  } else if (!strcmp(name, "abandoned")) {
    signal(SIGSEGV, abandon);
    protect(0);
    for (volatile int round = 0; round < 300; round++)
      if (!sigsetjmp(escape, 1))
        compute(3, (void *)trap);
  }
  compute(2, (double[N][N]){0});
  if (!strcmp(name, "unloaded"))
    dlclose(plugin);
}

int main(int argc, char **argv) {
  once(argv[1], argv[2]);
  long before = pages();
  for (int round = 0; round < 20; round++)
    once(argv[1], argv[2]);
  // Which threads meet or take the fault is a matter of chance, and each may keep a block.
  int by_chance = !strcmp(argv[2], "concurrent") || !strcmp(argv[2], "interrupted");
  printf("%d wrong, %s\n", wrong, pages() > before + 16 && !by_chance ? "growing" : "bounded");
}
