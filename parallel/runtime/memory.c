// Memory from the C library, where kernel.c does not apply.
#include "runtime.h"
#include <stddef.h>

#if defined __linux__ || defined __APPLE__
#ifdef __linux__
enum { PRIVATE_ANONYMOUS = 0x22 };
#else
enum { PRIVATE_ANONYMOUS = 0x1002 }; // the BSDs agree
#endif
enum { READ_WRITE = 3 };

// The offset is zero, whether off_t takes one word, two, or two after padding.
long mmap(long start, size_t bytes, long protection, long flags, long file, long, long, long);
int munmap(void *start, size_t bytes);

u64 map_memory(u64 bytes) {
  long start = bytes == (size_t)bytes ? mmap(0, bytes, READ_WRITE, PRIVATE_ANONYMOUS, -1, 0, 0, 0) : -1;
  return start == -1 ? 0 : (size_t)start;
}

void unmap_memory(u64 start, u64 bytes) { munmap(POINTER(start), bytes); }

#ifdef __linux__
int madvise(void *start, size_t bytes, long advice);

bool populate(u64 start, u64 bytes, bool written) {
  return start + bytes == (size_t)(start + bytes) && !madvise(POINTER(start), bytes, written ? POPULATE_WRITE : POPULATE_READ);
}
#endif
#else
// No signal interrupts a thread on Windows or in WebAssembly.
void *malloc(size_t bytes);
void free(void *start);

u64 map_memory(u64 bytes) { return bytes == (size_t)bytes ? ADDRESS(malloc(bytes)) : 0; }
void unmap_memory(u64 start, u64 bytes) { free(POINTER(start)); }
#endif
