// Cleaning up before dlclose, without atexit, which a signal handler may not call.
#include "runtime.h"

#ifdef __ELF__
// The loader calls a copy of unload even if that was compiled for instructions
// that this processor lacks. So it only calls on, to copies that have run before.
static u64 cleanups[CLEANUPS];
static u32 registered[CLEANUPS], unloaded;

static void unload(void) {
  STORE(unloaded, 1);
  for (int which = 0; which < CLEANUPS; which++) {
    void (*function)(void) = POINTER(cleanups[which]);
    if (function)
      function();
  }
}

__attribute__((section(".fini_array"))) void (*unloader)(void) = unload;

bool at_unload(enum cleanup which, void (*function)(void)) {
  if (!EXCHANGE(registered[which], 1))
    cleanups[which] = ADDRESS(function);
  (void)*(volatile char *)&unloader; // LLVM drops what nothing reads
  return !LOAD(unloaded);
}

bool at_exit(enum cleanup which, void (*function)(void)) { return at_unload(which, function); }
#else
int atexit(void (*function)(void));

bool at_exit(enum cleanup which, void (*function)(void)) {
  static u32 registered[CLEANUPS];
  return EXCHANGE(registered[which], 1) || !atexit(function);
}

bool at_unload(enum cleanup which, void (*function)(void)) { return true; }
#endif
