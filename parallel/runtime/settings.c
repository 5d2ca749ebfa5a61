// What the user asks of threads, in OpenMP's environment variables.
#include "threads.h"

char *getenv(const char *name);

static const char size_name[] = "OMP_NUM_THREADS", limit_name[] = "OMP_THREAD_LIMIT";
static const char policy_name[] = "OMP_WAIT_POLICY", dynamic_name[] = "OMP_DYNAMIC";
static u32 chosen_size, chosen_policy, chosen_fixed, reading_settings;

static const char *setting(const char *name) {
  const char *text = getenv(name);
  while (text && (*text == ' ' || *text == '\t'))
    text++;
  return text;
}

// count_in reads the first number of a list.
static u32 count_in(const char *name, u32 otherwise) {
  u32 count = 0;
  for (const char *digit = setting(name); digit && *digit >= '0' && *digit <= '9' && count < MOST_THREADS; digit++)
    count = count * 10 + *digit - '0';
  return count ? count : otherwise;
}

// initial_of tells keywords apart, in either case.
static char initial_of(const char *name) {
  const char *word = setting(name);
  return word ? *word | ('a' - 'A') : 0;
}

static void read_settings(void) {
  int error = *error_number();
  u32 available = processors(), size = count_in(size_name, available ? available : 1);
  size = MIN(MIN(size, count_in(limit_name, size)), MOST_THREADS);
  char initial = initial_of(policy_name);
  POKE(chosen_fixed, initial_of(dynamic_name) == 'f');
  // With too few processors, a thread that spins holds up the one that it waits for.
  POKE(chosen_policy, initial == 'p' || size > available ? PASSIVE : initial == 'a' ? ACTIVE : THRIFTY);
  RELEASE(chosen_size, size);
  *error_number() = error;
}

// team_size returns the most threads that a nest runs on. A caller that finds
// another at the settings does not wait: it may be that one's signal handler.
ENTRY u64 team_size(void) {
  if (!LOAD(chosen_size) && !EXCHANGE(reading_settings, 1))
    read_settings();
  u32 size = LOAD(chosen_size);
  return size ? size : 1;
}

enum policy wait_policy(void) { return PEEK(chosen_policy); }
bool wants_fixed_team(void) { return PEEK(chosen_fixed); }
