// The worker threads of one executable or shared object, which one caller at a
// time may use. Any other caller runs its nest alone, so nobody waits for the pool.
#include "threads.h"

typedef void nest(void *frame, void *member, u64 number, u64 size);

// The bits of pool.job. The rest counts the jobs.
enum { OPEN = 1, QUIT = 2, NEXT_JOB = 4 };

static struct pool {
  OWN_LINE u64 body, frame;
  u64 faults; // that the caller does not block
  struct event job;
  u32 patience; // of a worker that waits for the next job
  u32 size;
  OWN_LINE u64 modes[MODE_WORDS];
  OWN_LINE u64 creator;
  // A burst is a series of nests with short gaps. These are the processor time of
  // this one and the last, and when the last nest ended.
  u64 burst, last_burst, ended;
  u32 holder;  // the process whose thread is using the pool, or 0
  u32 process; // that has the workers
  u32 workers, staffed;
  struct event running; // how many of the workers have started
} pool;

// Each worker that comes wakes two more, so the caller's cost does not grow with the team.
void wake_workers(struct member *me) {
  if (LOAD(pool.job.sleepers) || !PEEK(me->processor))
    POKE(me->processor, processor());
  notify(&pool.job, wants_fixed_team() ? EVERYONE : 2);
}

static void take_part(struct member *me) {
  u64 faults = pool.faults;
  join_team(me);
  adopt_modes(pool.modes);
  *error_number() = 0;
  // A fault that is blocked would kill the process, and bypass its handler.
  block_faults(faults, false);
  ((nest *)POINTER(pool.body))(POINTER(pool.frame), me, me->number, pool.size);
  me->came = true;
  me->error = *error_number();
  me->flags = exception_flags();
  block_faults(faults, true);
}

static void *work(void *member) {
  struct member *me = member;
  // A stand-in for pthread_create may just call the function.
  if (this_thread() == pool.creator)
    return 0;
  ADD(pool.running.value, 1);
  for (u32 done = 0;;) {
    u32 word = LOAD(pool.job.value), job = word & ~QUIT;
    if (job & OPEN && job != done) {
      // The caller closes the job and then looks who is inside, so one sees the other.
      STORE(me->inside.value, 1);
      if ((LOAD(pool.job.value) & ~QUIT) == job) {
        wake_workers(me);
        take_part(me);
      }
      announce(&me->inside, 0);
      done = job;
    } else if (word & QUIT) {
      return 0;
    } else {
      wait_while(me, &pool.job, word, PEEK(pool.patience));
    }
  }
}

// hold_pool also takes it from a thread that fork has left behind.
static bool hold_pool(void) {
  u32 process = process_id(), holder = PEEK(pool.holder);
  if (holder == process || !REPLACE(pool.holder, holder, process))
    return false;
  if (PEEK(pool.process) != process) {
    pool.workers = pool.staffed = pool.running.value = pool.job.value = pool.job.sleepers = 0;
    if (pool.process)
      forget_team();
    prepare_sleep();
    POKE(pool.process, process);
  }
  return true;
}

static void release_pool(void) { RELEASE(pool.holder, 0); }

static void ask_to_quit(void) {
  __atomic_fetch_or(&pool.job.value, QUIT, __ATOMIC_SEQ_CST);
  notify(&pool.job, EVERYONE);
}

static void dismiss(void) {
  ask_to_quit();
  for (; pool.workers; pool.workers--)
    join_thread(team_member(pool.workers)->thread);
  pool.staffed = pool.running.value = 0;
  STORE(pool.job.value, 0);
}

// Workers end with the thread that created them, or they would keep the process alive.
static void creator_ends(void *unused) {
  if (hold_pool()) {
    dismiss();
    release_pool();
  } else {
    ask_to_quit();
  }
}

static void close_pool(void) {
  if (hold_pool())
    dismiss();
  cancel_at_thread_exit();
}

// may_be_in_handler relies on a signal being blocked while its handler runs. A
// thread that blocks them all did that itself, unless the handler asks for it.
static bool may_be_in_handler(u64 blocked) {
  const u64 usual = SIGNAL(1) | SIGNAL(2) | SIGNAL(3) | SIGNAL(13) | SIGNAL(14) | SIGNAL(15) | SIGNAL(22) | SIGNAL(28);
  u64 masked;
  for (u32 signal = 1; signal <= 64; signal++)
    if (blocked & SIGNAL(signal) && has_handler(signal, &masked) && ((blocked & usual) != usual || (masked & usual) == usual))
      return true;
  return false;
}

// hire makes do with the threads that the system grants.
static void hire(u32 size) {
  pool.staffed = true;
  pool.creator = this_thread();
  if (!at_exit(WORKERS, close_pool) || !at_thread_exit(creator_ends))
    return;
  while (pool.workers + 1 < size) {
    struct member *worker = team_member(pool.workers + 1);
    worker->number = pool.workers + 1;
    if (!start_thread(&worker->thread, work, worker))
      return;
    pool.workers++;
  }
  // A fixed team must not count on threads from a pthread_create that does nothing.
  enum { SECOND = 1000000000 };
  for (u32 running; wants_fixed_team() && (running = LOAD(pool.running.value)) < pool.workers;)
    if (!spin_while(&pool.running, running, SECOND))
      return;
}

// open_job returns false if the workers may have quit.
static bool open_job(nest *body, void *frame, u32 size, u64 blocked) {
  form_team(size);
  fix_team(wants_fixed_team());
  save_modes(pool.modes);
  pool.body = ADDRESS(body), pool.frame = ADDRESS(frame), pool.size = size;
  pool.faults = fault_signals() & ~blocked;
  return !(ADD(pool.job.value, NEXT_JOB + OPEN) & QUIT);
}

// Waking the workers costs the caller more than they give back in a short burst. So
// after one, the caller sets out alone, and wakes them if this burst is longer.
static void summon(u64 start) {
  enum { WORTH_WAKING = 80000 }; // nanoseconds
  if (start - pool.ended > spin_time(pool.patience))
    pool.last_burst = pool.burst, pool.burst = 0;
  bool at_once = pool.last_burst >= WORTH_WAKING || pool.burst >= WORTH_WAKING || wants_fixed_team();
  team_member(0)->alone_until = at_once ? 0 : start + WORTH_WAKING - pool.burst;
  if (at_once)
    wake_workers(team_member(0));
}

// close_job waits for the workers that came, and takes over their flags and errno.
static void close_job(u64 start) {
  pool.ended = now();
  u64 elapsed = pool.ended - start;
  // Spinning for the next job adds at most half to the processor time of this one.
  POKE(pool.patience, MIN(elapsed / 2, UINT32_MAX));
  ADD(pool.job.value, -OPEN);
  pool.burst += elapsed;
  for (u32 number = 1; number <= pool.workers; number++) {
    struct member *worker = team_member(number);
    while (LOAD(worker->inside.value))
      wait_while(team_member(0), &worker->inside, 1, USUAL_SPIN);
    if (!worker->came)
      continue;
    worker->came = false;
    pool.burst += elapsed;
    add_exception_flags(worker->flags);
    if (worker->error)
      *error_number() = worker->error;
  }
  int last = take_last_error();
  if (last)
    *error_number() = last;
}

static bool run_on_pool(nest *body, void *frame, u32 size) {
  u64 blocked = blocked_signals();
  bool quitting = LOAD(pool.job.value) & QUIT, hires = quitting || !pool.staffed;
  // Creating a thread is not safe in a signal handler.
  if (hires ? may_be_in_handler(blocked) : !pool.workers)
    return false;
  int error = *error_number();
  if (quitting)
    dismiss();
  bool present = open_job(body, frame, size, blocked);
  if (hires)
    hire(size);
  if (!present || LOAD(pool.running.value) + 1 < size)
    fix_team(false);
  u64 start = now();
  summon(start);
  *error_number() = error;

  join_team(team_member(0));
  body(frame, team_member(0), 0, size);
  close_job(start);
  return true;
}

// run_team runs a nest on as many threads as team_size has returned, or fewer.
// A thread that is alone gets no member.
ENTRY void run_team(void *body, void *frame, u64 size) {
  if (hold_pool()) {
    bool done = run_on_pool(body, frame, size);
    release_pool();
    if (!done)
      ((nest *)body)(frame, 0, 0, 1);
    return;
  }
  count_outsiders(1);
  ((nest *)body)(frame, 0, 0, 1);
  count_outsiders(-1);
}
