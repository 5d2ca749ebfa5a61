// The test outlines what lies between the calls to begin and end, and replaces
// the other undefined functions by the package's helpers.
#include <errno.h>
#include <fenv.h>
#include <pthread.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

void begin(void), end(void);
void each_share(void (*)(int64_t share, void *), void *);
// each_task draws tickets until task returns 0, and adds to total what it returns.
void each_task(int64_t (*task)(int64_t ticket, int64_t), int64_t, int64_t *total);
int64_t wanted_size(void);

enum { N = 100, ROUNDS = 200 };
static _Thread_local long offsets[2];
static volatile float one = 1, tiny = 1e-38f;
static volatile long double huge = __LDBL_MAX__;
static int64_t values[N], total, team;
static _Atomic long wrong;
static pthread_t caller;
static int fixed;

static struct results {
  float third, denormal;
  long double long_third;
} expected;

static struct results compute(void) { return (struct results){one / 3, tiny / 8, (long double)one / 3}; }

static int blocks(int signal) {
  sigset_t mask;
  pthread_sigmask(SIG_BLOCK, NULL, &mask);
  return sigismember(&mask, signal);
}

// In a fixed team, each share has the thread of its number.
static void inspect(int64_t share, void *offset) {
  struct results got = compute();
  wrong += got.third != expected.third || got.denormal != expected.denormal || got.long_third != expected.long_third;
  wrong += *(long *)offset != 1 || blocks(SIGSEGV) || !blocks(SIGBUS);
  int on_worker = !pthread_equal(pthread_self(), caller);
  wrong += blocks(SIGINT) != on_worker || (fixed && on_worker != (share > 0));
  if (share == team - 1) {
    volatile long double beyond = huge * 2;
    volatile float infinite = one / 0;
    errno = EDOM;
  }
}

// Each round needs all of the one before.
static int64_t step(int64_t task, int64_t round) {
  if (task >= N)
    return 0;
  wrong += values[(task + round * 7) % N]++ != round;
  return 1;
}

static void kernel(int64_t threads) {
  int64_t round;
  begin();
  each_share(inspect, &offsets[1]);
  for (round = 0; round < ROUNDS; round++)
    each_task(step, round, &total);
  end();
}

static void run(long threads, int rounding) {
  fesetround(rounding);
  expected = compute();
  feclearexcept(FE_ALL_EXCEPT);
  team = threads, total = errno = 0;
  for (int i = 0; i < N; i++)
    values[i] = 0;
  kernel(threads);
  wrong += fegetround() != rounding || errno != EDOM;
  wrong += fetestexcept(FE_OVERFLOW | FE_DIVBYZERO | FE_INVALID) != (FE_OVERFLOW | FE_DIVBYZERO);
  printf("total %ld wrong %ld\n", (long)total, (long)wrong);
}

int main(void) {
  sigset_t bus;
  sigemptyset(&bus), sigaddset(&bus, SIGBUS), sigprocmask(SIG_BLOCK, &bus, NULL);
  offsets[1] = 1, caller = pthread_self(), fixed = getenv("OMP_DYNAMIC") != NULL;
  printf("size %ld\n", wanted_size());
  run(wanted_size(), FE_TONEAREST);
  run(wanted_size(), FE_DOWNWARD);
#if defined __x86_64__
  __builtin_ia32_ldmxcsr(__builtin_ia32_stmxcsr() | 0x8040); // flush to zero, denormals are zero
#elif defined __aarch64__
  __asm__ volatile("msr fpcr, %0" : : "r"(1L << 24));
#endif
  run(wanted_size(), FE_UPWARD);
  run(1, FE_TONEAREST);
}
