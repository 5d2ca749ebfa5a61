// What the C libraries spell differently. Arguments are declared long, which is
// right for an int on the targets that extend it too.
#include "threads.h"

#if defined __APPLE__
enum { SIG_BLOCK = 1, CANCEL_DISABLE = 0, MONOTONIC = 6 };
typedef unsigned long pthread_key_t;
#elif defined __FreeBSD__
enum { SIG_BLOCK = 1, CANCEL_DISABLE = 1, MONOTONIC = 4 };
typedef int pthread_key_t;
#else
enum { SIG_BLOCK = 0, CANCEL_DISABLE = 1, MONOTONIC = 1 };
typedef int pthread_key_t;
#endif
enum { SIG_UNBLOCK = SIG_BLOCK + 1, SIG_SETMASK };

// No library has a larger sigset_t, mutex, condition or struct sigaction.
typedef u64 opaque[32];

int pthread_sigmask(long how, void *signals, void *before);

// A nest is no cancellation point, though the calls that wait are.
#ifdef __ANDROID__
#define WITHOUT_CANCELLING(call) call
#else
int pthread_setcancelstate(long state, int *before);
#define WITHOUT_CANCELLING(call)                    \
  do {                                              \
    int state = 0;                                  \
    pthread_setcancelstate(CANCEL_DISABLE, &state); \
    call;                                           \
    pthread_setcancelstate(state, &state);          \
  } while (0)
#endif
