// Linux's system calls, made directly: they leave errno alone, and no function
// that the program defines can stand in for them.
#include "runtime.h"

#ifdef __x86_64__
enum { MMAP = 9, MUNMAP = 11 };
#else
enum { MMAP = 222, MUNMAP = 215 };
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
