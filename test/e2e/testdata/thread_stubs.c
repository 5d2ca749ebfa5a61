// What a program without threads may link in place of the libraries. The
// environment variable STUB says what its pthread_create does.
#include <stdlib.h>

int omp_get_thread_num(void) { abort(); }
int omp_get_num_threads(void) { abort(); }
int omp_get_max_threads(void) { abort(); }
int omp_in_parallel(void) { abort(); }

int pthread_create(long *thread, void *attributes, void *(*run)(void *), void *argument) {
  char behaviour = *getenv("STUB");
  *thread = 1;
  if (behaviour == 'c') // calls
    run(argument);
  return behaviour == 'f'; // fails, or else ignores
}

int pthread_join(long thread, void **result) { return 0; }
