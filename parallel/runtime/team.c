// How the threads of a team divide a nest.
//
// A nest is a series of phases, and a phase has one share for each member. It ends
// when all shares are done, and not when all members have come: a member runs its
// own share, and then any that nobody has claimed. So a thread that is asleep, has
// no processor or was never created holds nobody up.
#include "threads.h"

enum { NO_SHARE = -1u, GROUP = 8 };

// After so many nanoseconds at the end of a phase, a member looks for those that
// are absent. Looking sooner would take from each the cache line of its claim.
enum { GRACE = 1500 };

static struct member members[MOST_THREADS];

// Finished shares are counted in groups, so that few threads contend for a line.
static struct group {
  OWN_LINE u32 finished;
} groups[MOST_THREADS / GROUP];

static struct team {
  OWN_LINE u32 size;
  u32 first_phase; // phases are numbered on from nest to nest
  u32 outsiders, fixed;
  OWN_LINE struct event phase;
  u32 finished;
  OWN_LINE u32 tickets;
  OWN_LINE struct event turn; // the task that may work through its backlog
  OWN_LINE struct event lock;
  u64 failed_task; // the last of this phase to have set errno
  int last_error;
} team;

struct member *team_member(u32 number) { return &members[number]; }

void form_team(u32 size) {
  u32 phase = PEEK(team.phase.value);
  for (u32 number = team.size; number < size; number++)
    members[number].claimed = phase;
  team.first_phase = phase;
  POKE(team.size, size);
}

void fix_team(bool fixed) { POKE(team.fixed, fixed); }

void join_team(struct member *me) {
  me->phase = team.first_phase;
  me->share = NO_SHARE;
  me->retired = false;
}

// forget_team clears what the threads of a parent process were in the middle of.
void forget_team(void) {
  for (u32 number = 0; number < team.size; number++)
    members[number].came = members[number].inside.value = members[number].inside.sleepers = 0;
  for (u32 group = 0; group * GROUP < team.size; group++)
    groups[group].finished = 0;
  team.size = team.finished = team.tickets = team.failed_task = team.last_error = 0;
  team.phase.sleepers = team.lock.value = team.lock.sleepers = team.turn.value = team.turn.sleepers = 0;
  POKE(team.outsiders, 0);
}

void count_outsiders(int change) { ADD(team.outsiders, change); }

// A worker makes way for each thread of the program that runs a nest alone.
static bool has_room_for(struct member *me) {
  return !me->number || wants_fixed_team() || (int)(me->number + PEEK(team.outsiders)) < (int)team.size;
}

// The caller wakes the workers late, if the nest turns out longer than it expected.
static void call_for_help(struct member *me) {
  if (me->alone_until && now() >= me->alone_until) {
    me->alone_until = 0;
    wake_workers(me);
  }
}

static bool shares_processor(struct member *me) {
  u32 mine = processor();
  POKE(me->processor, mine);
  for (u32 number = 0, size = PEEK(team.size); mine && number < size; number++)
    if (number != me->number && PEEK(members[number].processor) == mine)
      return true;
  return false;
}

// A busy system may put two members on one processor. Spinning would then hold up
// the very thread that is waited for.
void wait_while(struct member *me, struct event *event, u32 value, u64 patience) {
  patience = spin_time(patience);
  if (spin_while(event, value, MIN(patience, GRACE)))
    return;
  if (!patience || shares_processor(me) || !spin_while(event, value, patience))
    sleep_on(event, value);
}

static bool claim_share(struct member *me, u32 share) {
  if (PEEK(members[share].claimed) != me->phase || !REPLACE(members[share].claimed, me->phase, me->phase + 1))
    return false;
  me->share = share, me->batch = 1, me->spare = me->drawn_at = 0;
  return true;
}

static bool claim_absent_share(struct member *me, u32 after) {
  for (u32 step = 1; step <= team.size; step++)
    if (claim_share(me, (after + step) % team.size))
      return true;
  return false;
}

static bool is_last(u32 *finished, u32 of) {
  if (ADD(*finished, 1) < of)
    return false;
  POKE(*finished, 0);
  return true;
}

// finish_share reports whether it has ended the phase.
static bool finish_share(struct member *me) {
  u32 group = me->share / GROUP, size = team.size;
  if (size > GROUP && !is_last(&groups[group].finished, MIN(GROUP, size - group * GROUP)))
    return false;
  if (!is_last(&team.finished, size > GROUP ? (size + GROUP - 1) / GROUP : size))
    return false;
  if (PEEK(team.tickets))
    POKE(team.tickets, 0);
  if (PEEK(team.turn.value))
    POKE(team.turn.value, 0);
  if (team.failed_task)
    team.failed_task = 0;
  announce(&team.phase, me->phase + 1);
  return true;
}

// next_share ends the share that a member has run, if any, and returns another. It
// returns -1 once the phase is over, and all that was written in it can be read.
ENTRY i64 next_share(void *member) {
  struct member *me = member;
  u32 last = me->share;
  bool over = last != NO_SHARE && finish_share(me);
  // A member that has skipped a phase must skip the rest, or it would run ahead.
  me->retired |= !has_room_for(me);
  if (!over && !me->retired) {
    call_for_help(me);
    if (last == NO_SHARE && claim_share(me, me->number))
      return me->share;
    bool eager = me->stands_in || me->alone_until || wait_policy() == PASSIVE;
    if (!spin_while(&team.phase, me->phase, eager ? 0 : GRACE)) {
      if (!PEEK(team.fixed) && claim_absent_share(me, last == NO_SHARE ? me->number : last)) {
        me->stands_in = true;
        return me->share;
      }
      wait_while(me, &team.phase, me->phase, USUAL_SPIN);
    }
  }
  me->stands_in = last != NO_SHARE && last != me->number;
  me->share = NO_SHARE;
  me->phase++;
  return -1;
}

// batch_size keeps a large team from queueing for the counter: a member draws more
// tickets at once until its draws leave time for everyone else's.
static u32 batch_size(struct member *me) {
  enum { DRAW = 100, LARGEST = 1024 }; // nanoseconds for which a draw has the line
  if (team.size <= GROUP)
    return 1;
  u64 time = now(), interval = time - me->drawn_at;
  me->drawn_at = time;
  return interval < DRAW * team.size ? MIN(2 * me->batch, LARGEST) : interval > 4 * DRAW * team.size ? 1 : me->batch;
}

// next_ticket returns the number of a task that nobody has had, after one that
// the member has. Share n starts with task n. The counter is narrow, as not every
// target has wider atomics.
ENTRY u64 next_ticket(void *member, u64 last) {
  struct member *me = member;
  call_for_help(me);
  if (me->spare) {
    me->spare--;
    return last + 1;
  }
  me->batch = batch_size(me), me->spare = me->batch - 1;
  return last + (u32)(ADD(team.tickets, me->batch) - me->batch + team.size - last);
}

// next_turn is next_ticket for tasks that wait for each other. All are drawn, and one at a
// time, so each that is waited for has a thread.
ENTRY u64 next_turn(void *member, u64 last) {
  call_for_help(member);
  return last + (u32)(ADD(team.tickets, 1) - 1 - last);
}

ENTRY u64 has_turn(u64 task) { return LOAD(team.turn.value) == (u32)task; }

ENTRY void await_turn(void *member, u64 task) {
  for (u32 turn; (turn = LOAD(team.turn.value)) != (u32)task;)
    wait_while(member, &team.turn, turn, USUAL_SPIN);
}

ENTRY void pass_turn(u64 task) { announce(&team.turn, task + 1); }

ENTRY void lock_team(void *member) {
  while (EXCHANGE(team.lock.value, 1))
    wait_while(member, &team.lock, 1, USUAL_SPIN);
}

ENTRY void unlock_team(void) { announce(&team.lock, 0); }

// These two go around a task whose calls may set errno to different values. Tasks are
// numbered in the source's order, so the highest number has the last word.
ENTRY void watch_errno(void *member) {
  volatile int *error = error_number();
  ((struct member *)member)->kept_error = *error;
  *error = 0;
}

ENTRY void report_errno(void *member, u64 task) {
  volatile int *error = error_number();
  int raised = *error;
  if (raised) {
    lock_team(member);
    if (task >= team.failed_task)
      team.failed_task = task, team.last_error = raised;
    unlock_team();
  }
  *error = ((struct member *)member)->kept_error;
}

int take_last_error(void) {
  int error = team.last_error;
  if (error)
    team.last_error = 0;
  return error;
}
