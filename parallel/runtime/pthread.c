// Threads from the C library, which gives them the thread-local storage that libm needs.
#include "posix.h"

#if defined __ANDROID__
#define ERRNO __errno
#elif defined __linux__
#define ERRNO __errno_location
#else
#define ERRNO __error
#endif

int *ERRNO(void);
int sigfillset(void *signals);
int pthread_create(unsigned long *thread, void *attributes, void *(*run)(void *), void *argument);
int pthread_join(unsigned long thread, void *result);
unsigned long pthread_self(void);
int pthread_key_create(pthread_key_t *key, void (*destructor)(void *));
int pthread_key_delete(long key);
int pthread_setspecific(long key, void *value);
int pthread_atfork(void *before, void *in_parent, void (*in_child)(void));

void in_forked_child(void (*function)(void)) { pthread_atfork(0, 0, function); }
int *error_number(void) { return ERRNO(); }
u64 this_thread(void) { return pthread_self(); }

// The new thread inherits a mask that blocks every signal.
bool start_thread(u64 *thread, void *(*run)(void *), void *argument) {
  opaque all, before;
  unsigned long created = 0;
  sigfillset(all);
  pthread_sigmask(SIG_SETMASK, all, before);
  int error = pthread_create(&created, 0, run, argument);
  pthread_sigmask(SIG_SETMASK, before, 0);
  *thread = created;
  return !error && created;
}

void join_thread(u64 thread) { WITHOUT_CANCELLING(pthread_join(thread, 0)); }

static pthread_key_t exit_key;
static u32 has_exit_key;

bool at_thread_exit(void (*function)(void *)) {
  if (!LOAD(has_exit_key) && pthread_key_create(&exit_key, function))
    return false;
  STORE(has_exit_key, 1);
  return !pthread_setspecific(exit_key, &exit_key);
}

void cancel_at_thread_exit(void) {
  if (EXCHANGE(has_exit_key, 0))
    pthread_key_delete(exit_key);
}
