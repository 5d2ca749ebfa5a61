// What new code needs to run ahead of the input: to know that memory is there, and to
// take back floating-point exceptions.
#include "threads.h"

// The system wants the start of a page, whose size it does not tell here. It refuses a
// start that is too fine with the same error as memory that is not to be had.
ENTRY u32 probe(u64 start, u64 end, u64 written) {
  enum { SMALLEST_PAGE = 4 << 10, LARGEST_PAGE = 64 << 10 };
  for (u64 page = SMALLEST_PAGE; page <= LARGEST_PAGE && start <= end; page *= 4) {
    u64 first = start & -page;
    if (populate(first, end - first, written))
      return true;
  }
  return false;
}

ENTRY u32 save_environment(void *saved) {
  u64 *words = saved;
  save_modes(words);
  words[MODE_WORDS] = exception_flags();
  return !has_traps();
}

ENTRY void restore_environment(void *saved) {
  u64 *words = saved;
  adopt_modes(words);
  add_exception_flags(words[MODE_WORDS]);
}
