// What counters.c hands to profile.c. Only targets with 64-bit pointers have them.
#include "threads.h"

enum { OUTCOMES = 24 }; // as in counters.go

// A site is a nest. Its text has the opening of its line in the profile, and then the
// names of its outcomes. Each ends in a zero, and so does the list.
struct site {
  u64 tallies, next;
  char text[];
};

struct tally {
  u64 left;     // entries before the next that is timed; generated code knows this field
  u64 granted;  // entries so far, and those that are left
  u64 interval; // from the last timed entry to the next
  u64 timed, inclusive;
  i64 own;
  u64 slot, next;
  u64 outcomes[OUTCOMES]; // the first is what the others leave of the entries
};

extern struct profile {
  u64 sites;
  u64 start, start_nanoseconds, clock_cost;
} profile;

#define EACH(type, item, head) for (type *item = POINTER(LOAD(head)); item; item = POINTER(item->next))

void write_profile(void);
