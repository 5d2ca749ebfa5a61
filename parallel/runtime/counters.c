// The counters of --profile. Each thread has a tally for each nest that it has
// entered, so counting takes no atomic operation, and outlasts the thread.
//
// Every entry is counted, by generated code that lowers tally.left. When that is
// zero the entry comes here, and is timed. Reading the clock is dear next to a short
// loop, so a thread that has done it too often times only a sample of such entries.
#include "counters.h"

// In nanoseconds. One timed entry in each PERIOD costs well under a hundredth.
enum { PERIOD = 10000, FIRST_CREDIT = 200 * PERIOD, LONGEST_TYPICAL = 8 * PERIOD };
enum { LONGEST_INTERVAL = 2048, DEEPEST = 32 };

// A visit is a timed entry that has not ended.
struct visit {
  u64 tally, frame, start, inner, weight;
  u32 token;
};

static _Thread_local struct thread {
  u64 paid_until; // the thread can afford to time an entry after this
  u64 inner;      // the sum of all times that it has added to tallies
  u32 depth, serial;
  struct visit visits[DEEPEST];
} thread;

struct profile profile;

static struct tally *new_tally(void) {
  enum { CHUNKS = 4096, PER_CHUNK = 1024, BYTES = PER_CHUNK * sizeof(struct tally) };
  static u64 chunks[CHUNKS], taken;
  u64 number = ADD(taken, 1) - 1, *chunk = &chunks[number / PER_CHUNK % CHUNKS];
  if (number >= CHUNKS * PER_CHUNK)
    return 0;
  if (!LOAD(*chunk)) {
    u64 fresh = map_memory(BYTES);
    if (fresh && !REPLACE(*chunk, 0, fresh))
      unmap_memory(fresh, BYTES);
  }
  return LOAD(*chunk) ? (struct tally *)POINTER(LOAD(*chunk)) + number % PER_CHUNK : 0;
}

// push returns the former head of the list.
static u64 push(u64 *head, void *item, u64 *next) {
  u64 former;
  do
    *next = former = LOAD(*head);
  while (!REPLACE(*head, former, ADDRESS(item)));
  return former;
}

static void start_clock(void) {
  profile.start = now(), profile.start_nanoseconds = nanoseconds();
  u64 least = -1;
  for (int round = 0; round < 8; round++) {
    u64 before = now(), after = now();
    least = MIN(least, after - before);
  }
  POKE(profile.clock_cost, least);
}

// The parent reports what was counted before a fork.
static void restart_in_child(void) {
  EACH(struct site, site, profile.sites)
  EACH(struct tally, tally, site->tallies) {
    tally->left = tally->granted = tally->interval = tally->timed = tally->inclusive = tally->own = 0;
    for (volatile u64 *count = tally->outcomes; count < tally->outcomes + OUTCOMES; count++)
      *count = 0;
  }
  start_clock();
  for (u32 depth = 0; depth < thread.depth; depth++)
    thread.visits[depth].start = profile.start, thread.visits[depth].inner = thread.inner;
}

// end_visit gives a nest the time that no nest within it has had. A sample stands for
// as many entries as its weight, but a long one for itself: it is likely an exception.
static void end_visit(struct visit *visit, u64 time) {
  struct tally *tally = POINTER(visit->tally);
  i64 elapsed = time - visit->start - PEEK(profile.clock_cost);
  if (elapsed < 0)
    elapsed = 0;
  i64 inner = thread.inner - visit->inner, others = visit->weight - 1;
  i64 own = elapsed + others * MIN(elapsed, LONGEST_TYPICAL) - (1 + (elapsed <= LONGEST_TYPICAL ? others : 0)) * inner;
  tally->timed++, tally->inclusive += elapsed, tally->own += own;
  thread.inner += own;
}

// forget_abandoned drops the visits that longjmp or an exception has left: those in
// deeper frames, and one to the nest that is being entered, with all after it.
static void forget_abandoned(u64 frame, struct tally *entering) {
  for (u32 depth = thread.depth; depth-- && thread.visits[depth].frame <= frame;)
    if (thread.visits[depth].frame < frame || thread.visits[depth].tally == ADDRESS(entering))
      thread.depth = depth;
}

static void finish_profile(void) {
  forget_abandoned(ADDRESS(__builtin_frame_address(0)), 0);
  while (thread.depth)
    end_visit(&thread.visits[--thread.depth], now());
  write_profile();
}

// find_tally takes over that of a thread that has ended, if its slot had the same address.
static struct tally *find_tally(struct site *site, u64 slot) {
  EACH(struct tally, tally, site->tallies)
  if (tally->slot == slot)
    return tally;
  struct tally *tally = new_tally();
  if (!tally)
    return 0;
  tally->slot = slot;
  if (push(&site->tallies, tally, &tally->next) || push(&profile.sites, site, &site->next))
    return tally;
  start_clock();
  if (at_exit(COUNTERS, finish_profile))
    in_forked_child(restart_in_child);
  return tally;
}

// next_interval is random, or it could keep in step with a pattern of sizes.
static u64 next_interval(struct tally *tally, u64 time) {
  if (!thread.paid_until)
    thread.paid_until = time - FIRST_CREDIT;
  thread.paid_until = MIN(thread.paid_until, time) + PERIOD;
  if ((i64)(time - thread.paid_until) > 0 || tally->inclusive >= PERIOD * tally->timed)
    return 1;
  u64 mean = MIN(PERIOD * tally->timed / (tally->inclusive + 1), LONGEST_INTERVAL);
  return mean ? 1 + (thread.serial * 0x9e3779b97f4a7c15 >> 40) % (2 * mean - 1) : 1;
}

// enter_nest returns a token for leave_nest, or 0 if it has no use for one.
ENTRY u32 enter_nest(void *site, void *slot) {
  struct tally *tally = *(struct tally **)slot;
  if (!tally) {
    int error = *error_number();
    tally = *(struct tally **)slot = find_tally(site, ADDRESS(slot));
    *error_number() = error;
    if (!tally)
      return 0;
  }
  // A tally that is taken over may have entries left.
  u64 weight = tally->interval > tally->left ? tally->interval - tally->left : 1;
  thread.serial++;
  tally->interval = next_interval(tally, now());
  tally->granted += tally->interval - tally->left;
  tally->left = tally->interval - 1;

  u64 frame = ADDRESS(__builtin_frame_address(0));
  forget_abandoned(frame, tally);
  u32 depth = thread.depth;
  if (depth == DEEPEST)
    return 0;
  struct visit *visit = &thread.visits[depth];
  visit->tally = ADDRESS(tally), visit->frame = frame, visit->weight = weight, visit->inner = thread.inner;
  visit->token = 1u << 31 | (thread.serial * DEEPEST + depth);
  thread.depth = depth + 1;
  visit->start = now();
  return visit->token;
}

ENTRY void leave_nest(u64 token) {
  u64 time = now();
  u32 depth = token % DEEPEST;
  if (depth < thread.depth && thread.visits[depth].token == token) {
    end_visit(&thread.visits[depth], time);
    thread.depth = depth;
  }
}

void count_outcome(void *tally, u64 outcome) {
  if (tally)
    ((struct tally *)tally)->outcomes[outcome]++;
}
