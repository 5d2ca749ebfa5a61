// Waiting for a word to change: a bounded spin, and then sleep.
#include "threads.h"

u64 spin_time(u64 wish) {
  enum { ACTIVE_SPIN = 200000000 };
  enum policy policy = wait_policy();
  return policy == PASSIVE ? 0 : policy == ACTIVE ? ACTIVE_SPIN : MIN(wish, USUAL_SPIN);
}

bool spin_while(struct event *event, u32 value, u64 patience) {
  enum { LOOKS = 8 }; // at the word, for each at the clock
  for (u64 start = 0; LOAD(event->value) == value;) {
    if (!patience)
      return false;
    for (int look = 0; look < LOOKS; look++, relax())
      if (LOAD(event->value) != value)
        return true;
    u64 time = now();
    if (!start)
      start = time;
    if (time - start >= patience)
      return false;
  }
  return true;
}

// The sleeper counts itself and then reads the word; notify's caller writes the
// word and then reads the count. So one of them sees the other.
void sleep_on(struct event *event, u32 value) {
  ADD(event->sleepers, 1);
  while (LOAD(event->value) == value)
    sleep_while(&event->value, value);
  ADD(event->sleepers, -1);
}

void notify(struct event *event, u32 sleepers) {
  if (LOAD(event->sleepers))
    wake(&event->value, sleepers);
}

void announce(struct event *event, u32 value) {
  STORE(event->value, value);
  notify(event, EVERYONE);
}
