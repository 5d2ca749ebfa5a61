// What the parts of the runtime call in each other. Most parts are compiled once
// for all targets, so their structs hold only integers of fixed width, widest first.
#include <stdbool.h>
#include <stdint.h>

typedef uint32_t u32;
typedef uint64_t u64;
typedef int64_t i64;

// Generated code calls these, and gains nothing from copies of them.
#define ENTRY __attribute__((noinline))

#define MIN(a, b) ((a) < (b) ? (a) : (b))

#define LINE 64
#define OWN_LINE _Alignas(LINE)

#define ADDRESS(pointer) ((u64)(uintptr_t)(pointer))
#define POINTER(address) ((void *)(uintptr_t)(address))

#define PEEK(x) __atomic_load_n(&(x), __ATOMIC_RELAXED)
#define POKE(x, value) __atomic_store_n(&(x), value, __ATOMIC_RELAXED)
#define LOAD(x) __atomic_load_n(&(x), __ATOMIC_SEQ_CST)
#define STORE(x, value) __atomic_store_n(&(x), value, __ATOMIC_SEQ_CST)
#define RELEASE(x, value) __atomic_store_n(&(x), value, __ATOMIC_RELEASE)
#define EXCHANGE(x, value) __atomic_exchange_n(&(x), value, __ATOMIC_SEQ_CST)
#define ADD(x, value) __atomic_add_fetch(&(x), value, __ATOMIC_SEQ_CST)
#define REPLACE(x, old, value) __sync_bool_compare_and_swap(&(x), old, value)

// Memory from the system. map_memory returns 0 if there is none.
u64 map_memory(u64 bytes);
void unmap_memory(u64 start, u64 bytes);
// populate has Linux, from 5.14 on, fault in some pages as an access would. It returns
// false where that would raise a signal.
enum { POPULATE_READ = 22, POPULATE_WRITE };
bool populate(u64 start, u64 bytes, bool written);

// at_unload has a function called at exit, or when the shared object is unloaded.
// It returns false if that time has passed.
enum cleanup { SCRATCH, WORKERS, COUNTERS, CLEANUPS };
bool at_unload(enum cleanup which, void (*function)(void));
// at_exit does so even on targets where that is not safe in a signal handler, and
// where at_unload therefore does nothing.
bool at_exit(enum cleanup which, void (*function)(void));
