// Linux's system calls, made directly: they leave errno alone, and no function
// that the program defines can stand in for them.
#include "threads.h"

#ifdef __x86_64__
enum { MMAP = 9, MUNMAP = 11, MADVISE = 28, SIGACTION = 13, SIGPROCMASK = 14, GETPID = 39, FUTEX = 202, GETAFFINITY = 204, GETCPU = 309, CLOCK = 228 };
#else
enum { MMAP = 222, MUNMAP = 215, MADVISE = 233, SIGACTION = 134, SIGPROCMASK = 135, GETPID = 172, FUTEX = 98, GETAFFINITY = 123, GETCPU = 168, CLOCK = 113 };
#endif

#define IN(name, value) register i64 name __asm__(#name) = value

// A negative result is an error.
static i64 system_call(i64 number, i64 a, i64 b, i64 c, i64 d, i64 e) {
#if defined __x86_64__
  IN(r10, d); IN(r8, e); IN(r9, 0);
  __asm__ volatile("syscall" : "+a"(number) : "D"(a), "S"(b), "d"(c), "r"(r10), "r"(r8), "r"(r9) : "rcx", "r11", "memory");
  return number;
#elif defined __aarch64__
  IN(x8, number); IN(x0, a); IN(x1, b); IN(x2, c); IN(x3, d); IN(x4, e); IN(x5, 0);
  __asm__ volatile("svc 0" : "+r"(x0) : "r"(x8), "r"(x1), "r"(x2), "r"(x3), "r"(x4), "r"(x5) : "memory");
  return x0;
#endif
}

u64 map_memory(u64 bytes) {
  enum { READ_WRITE = 3, PRIVATE_ANONYMOUS = 0x22 };
  i64 start = system_call(MMAP, 0, bytes, READ_WRITE, PRIVATE_ANONYMOUS, -1);
  return start < 0 ? 0 : start;
}

void unmap_memory(u64 start, u64 bytes) { system_call(MUNMAP, start, bytes, 0, 0, 0); }

bool populate(u64 start, u64 bytes, bool written) {
  return !system_call(MADVISE, start, bytes, written ? POPULATE_WRITE : POPULATE_READ, 0, 0);
}

u32 process_id(void) { return system_call(GETPID, 0, 0, 0, 0, 0); }

u64 nanoseconds(void) {
  enum { MONOTONIC = 1 };
  u64 time[2];
  time[0] = time[1] = 0;
  system_call(CLOCK, MONOTONIC, ADDRESS(time), 0, 0, 0);
  return time[0] * 1000000000 + time[1];
}

u32 processors(void) {
  enum { WORDS = 128 };
  static u64 allowed[WORDS];
  i64 bytes = system_call(GETAFFINITY, 0, sizeof allowed, ADDRESS(allowed), 0, 0);
  u32 count = 0;
  for (i64 word = 0; word < bytes / 8; word++)
    count += __builtin_popcountll(allowed[word]);
  return count;
}

u32 processor(void) {
  u32 number = -1;
  system_call(GETCPU, ADDRESS(&number), 0, 0, 0, 0);
  return number + 1;
}

enum { WAIT_PRIVATE = 128, WAKE_PRIVATE = 129 };

void prepare_sleep(void) {}
void sleep_while(u32 *word, u32 value) { system_call(FUTEX, ADDRESS(word), WAIT_PRIVATE, value, 0, 0); }
void wake(u32 *word, u32 sleepers) { system_call(FUTEX, ADDRESS(word), WAKE_PRIVATE, sleepers, 0, 0); }

static u64 change_mask(i64 how, u64 signals) {
  u64 before = 0;
  system_call(SIGPROCMASK, how, ADDRESS(&signals), ADDRESS(&before), sizeof signals, 0);
  return before;
}

enum { BLOCK, UNBLOCK };
u64 blocked_signals(void) { return change_mask(BLOCK, 0); }
void block_faults(u64 faults, bool blocked) { change_mask(blocked ? BLOCK : UNBLOCK, faults); }
u64 fault_signals(void) { return FAULTS(7, 31); }

bool has_handler(u32 signal, u64 *masked) {
  u64 action[4]; // handler, flags, restorer, mask
  action[0] = action[3] = 0;
  system_call(SIGACTION, signal, 0, ADDRESS(action), sizeof *masked, 0);
  *masked = action[3];
  return action[0] > IGNORED;
}
