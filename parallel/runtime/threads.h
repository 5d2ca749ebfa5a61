// What the parts that run threads call in each other.
#include "runtime.h"

enum { MOST_THREADS = 512, EVERYONE = INT32_MAX };

// A thread spins for so many nanoseconds: twice what it takes to wake a sleeper.
enum { USUAL_SPIN = 50000 };

// settings.c

enum policy { THRIFTY, ACTIVE, PASSIVE };
u64 team_size(void);
enum policy wait_policy(void);
bool wants_fixed_team(void);

// event.c: a word that threads wait for.

struct event {
  u32 value, sleepers;
};

// spin_while returns false if the word still has the value after some nanoseconds.
bool spin_while(struct event *event, u32 value, u64 patience);
void sleep_on(struct event *event, u32 value);
// notify follows a change of the word.
void notify(struct event *event, u32 sleepers);
void announce(struct event *event, u32 value);
// spin_time returns how long the wait policy lets a thread spin that would like to.
u64 spin_time(u64 wish);

// team.c

struct member {
  OWN_LINE u64 thread;
  u64 alone_until; // when the caller is to wake the workers, if it has not
  u64 drawn_at;    // when it last drew tickets
  u32 number;
  u32 phase;        // that it has reached
  u32 share;        // that it is running, if any
  u32 batch, spare; // how many tickets it draws at once, and how many it has left
  u32 stands_in;    // whether it has just run another's share
  u32 retired;      // whether it leaves the rest of the nest to others
  u32 kept_error;   // its errno from before the task that it is running

  // Other threads read the rest.
  OWN_LINE u32 claimed; // the first phase in which its own share is still to be had
  u32 processor;        // on which it last waited or woke others, from 1
  u32 came, flags, error;
  struct event inside;
};

struct member *team_member(u32 number);
void form_team(u32 size);
// fix_team says whether each share is to wait for its own member.
void fix_team(bool fixed);
void join_team(struct member *me);
// wait_while spins for some nanoseconds, if that is wise, and then sleeps.
void wait_while(struct member *me, struct event *event, u32 value, u64 patience);
// count_outsiders tells the team of a change in how many other callers run nests.
void count_outsiders(int change);
void forget_team(void);
// take_last_error returns what the last task to set errno left there, or 0.
int take_last_error(void);

// pool.c

void wake_workers(struct member *me);

// pthread.c

bool start_thread(u64 *thread, void *(*run)(void *), void *argument);
void join_thread(u64 thread);
u64 this_thread(void);
int *error_number(void);
// at_thread_exit has a function called if the running thread ends, until it is cancelled.
bool at_thread_exit(void (*function)(void *));
void cancel_at_thread_exit(void);
void in_forked_child(void (*function)(void));

// kernel.c and processor.c, or else hosted.c

u32 process_id(void);
u32 processors(void); // that the thread may run on
u32 processor(void);  // that it is running on, from 1; 0 if that is not known
u64 now(void);        // in nanoseconds, give or take a factor of two
u64 nanoseconds(void); // exactly, but slowly
void relax(void);

// A sleeper may wake for no reason. prepare_sleep comes first in each process.
void prepare_sleep(void);
void sleep_while(u32 *word, u32 value);
void wake(u32 *word, u32 sleepers);

// Sets of signals have a bit for each, from number 1. Faults are those that an
// instruction raises: SIGILL, SIGTRAP, SIGFPE, SIGSEGV, SIGBUS and SIGSYS.
#define SIGNAL(number) ((u64)1 << ((number)-1))
#define FAULTS(bus, sys) (SIGNAL(4) | SIGNAL(5) | SIGNAL(8) | SIGNAL(11) | SIGNAL(bus) | SIGNAL(sys))
enum { IGNORED = 1 }; // SIG_IGN; SIG_DFL is 0
u64 fault_signals(void);
u64 blocked_signals(void);
void block_faults(u64 faults, bool blocked);
// has_handler also gives the signals that may be blocked while the handler runs.
bool has_handler(u32 signal, u64 *masked);

// The floating-point environment: modes go from the caller to the workers, and
// exception flags come back.
enum { MODE_WORDS = 16 };
void save_modes(u64 *modes);
void adopt_modes(u64 *modes);
bool has_traps(void);
u32 exception_flags(void);
void add_exception_flags(u32 flags);
