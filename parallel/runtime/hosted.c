// What kernel.c and processor.c give to threads, but from the C library.
#include "posix.h"

int getpid(void);
u32 process_id(void) { return getpid(); }

#ifdef __linux__
int sched_getaffinity(long process, unsigned long bytes, void *allowed), sched_getcpu(void);

u32 processor(void) { return sched_getcpu() + 1; }

u32 processors(void) {
  enum { WORDS = 256 };
  static u32 allowed[WORDS];
  sched_getaffinity(0, sizeof allowed, allowed);
  u32 count = 0;
  for (int word = 0; word < WORDS; word++)
    count += __builtin_popcount(allowed[word]);
  return count;
}

u64 fault_signals(void) { return FAULTS(7, 31); }
#else
long sysconf(long name);

u32 processor(void) { return 0; }

u32 processors(void) {
  enum { PROCESSORS_ONLINE = 58 };
  long count = sysconf(PROCESSORS_ONLINE);
  return count > 0 ? count : 0;
}

u64 fault_signals(void) { return FAULTS(10, 12); }
#endif

int clock_gettime(long clock, long *time);

u64 now(void) {
  // Where time_t is two words, the nanoseconds are the third and the second is zero.
  long time[4];
  time[0] = time[1] = time[2] = 0;
  clock_gettime(MONOTONIC, time);
  return time[0] * (u64)1000000000 + time[1] + time[2];
}

u64 nanoseconds(void) { return now(); }
void relax(void) {}

int pthread_mutex_init(void *mutex, void *attributes), pthread_mutex_lock(void *mutex), pthread_mutex_unlock(void *mutex);
int pthread_cond_init(void *condition, void *attributes), pthread_cond_wait(void *condition, void *mutex);
int pthread_cond_broadcast(void *condition);

static opaque sleep_mutex, sleep_condition;

void prepare_sleep(void) {
  pthread_mutex_init(sleep_mutex, 0);
  pthread_cond_init(sleep_condition, 0);
}

void sleep_while(u32 *word, u32 value) {
  pthread_mutex_lock(sleep_mutex);
  if (LOAD(*word) == value)
    WITHOUT_CANCELLING(pthread_cond_wait(sleep_condition, sleep_mutex));
  pthread_mutex_unlock(sleep_mutex);
}

void wake(u32 *word, u32 sleepers) {
  pthread_mutex_lock(sleep_mutex);
  pthread_mutex_unlock(sleep_mutex);
  pthread_cond_broadcast(sleep_condition);
}

int sigemptyset(void *signals), sigaddset(void *signals, long signal), sigismember(void *signals, long signal);
int sigaction(long signal, void *action, void *before);

// The libraries keep some numbers above 31 for themselves, and set errno at them.
u64 blocked_signals(void) {
  opaque signals;
  int error = *error_number();
  sigemptyset(signals);
  pthread_sigmask(SIG_BLOCK, 0, signals);
  u64 blocked = 0;
  for (int signal = 1; signal <= 64; signal++)
    blocked |= sigismember(signals, signal) == 1 ? SIGNAL(signal) : 0;
  *error_number() = error;
  return blocked;
}

void block_faults(u64 faults, bool blocked) {
  opaque signals;
  sigemptyset(signals);
  for (; faults; faults &= faults - 1)
    sigaddset(signals, __builtin_ctz(faults) + 1);
  pthread_sigmask(blocked ? SIG_BLOCK : SIG_UNBLOCK, signals, 0);
}

// Only the handler has the same place in every struct sigaction.
bool has_handler(u32 signal, u64 *masked) {
  opaque action;
  int error = *error_number();
  bool has = !sigaction(signal, 0, action) && *(unsigned long *)action > IGNORED;
  *error_number() = error;
  *masked = -1;
  return has;
}

int fegetenv(void *environment), fesetenv(void *environment), fetestexcept(long flags), feraiseexcept(long flags);

void save_modes(u64 *modes) { fegetenv(modes); }
void adopt_modes(u64 *modes) { fesetenv(modes); }

int feclearexcept(long flags), feholdexcept(void *environment);

// C has no way to ask. Holding exceptions clears the flags and turns traps off, so it
// changes nothing more if there are none.
bool has_traps(void) {
  u64 own[MODE_WORDS], cleared[MODE_WORDS], held[MODE_WORDS];
  for (int word = 0; word < MODE_WORDS; word++)
    cleared[word] = held[word] = 0;
  fegetenv(own);
  feclearexcept(-1);
  feholdexcept(cleared);
  fegetenv(held);
  fesetenv(own);
  u64 changed = 0;
  for (int word = 0; word < MODE_WORDS; word++)
    changed |= cleared[word] ^ held[word];
  return changed;
}

u32 exception_flags(void) { return fetestexcept(-1); }

void add_exception_flags(u32 flags) {
  if (flags &= ~exception_flags())
    feraiseexcept(flags);
}
