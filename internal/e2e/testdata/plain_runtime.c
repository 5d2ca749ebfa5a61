// The OpenMP calls that polgo makes, on POSIX threads, whose synchronization
// ThreadSanitizer can see. With NO_BARRIER set, it has a fault to find.
#include <pthread.h>
#include <stdlib.h>

enum { THREADS = 3 };
static _Thread_local long number;
static int size;
static void (*body)(void *);
static void *shared;
static pthread_barrier_t barrier;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

int omp_get_max_threads(void) { return THREADS; }
int omp_get_num_threads(void) { return size; }
int omp_get_thread_num(void) { return number; }
void GOMP_atomic_start(void) { pthread_mutex_lock(&lock); }
void GOMP_atomic_end(void) { pthread_mutex_unlock(&lock); }

void GOMP_barrier(void) {
  if (!getenv("NO_BARRIER"))
    pthread_barrier_wait(&barrier);
}

static void *start(void *own) {
  number = (long)own;
  body(shared);
  return NULL;
}

void GOMP_parallel(void (*function)(void *), void *data, unsigned threads, unsigned flags) {
  pthread_t team[THREADS];
  body = function, shared = data, size = threads;
  pthread_barrier_init(&barrier, NULL, size);
  for (long i = 1; i < size; i++)
    pthread_create(&team[i], NULL, start, (void *)i);
  start(NULL);
  for (int i = 1; i < size; i++)
    pthread_join(team[i], NULL);
  pthread_barrier_destroy(&barrier);
}
