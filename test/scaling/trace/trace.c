// Times each task of a program that runs on one thread, and deals those of a phase out to
// CORES cores as the runtime would: each to the core that is free first.
#include <stdio.h>
#include <time.h>

// Seconds, as the runtime takes them on two cores. A barrier takes that for each level of a
// tree of groups of eight, and a phase of less than LIGHT is not divided.
#define BARRIER 0.4e-6
#define TICKET 0.2e-6
#define LIGHT 8e-6

static double busy_until[CORES], last, work, longest;
static double all_work, all_dealt, all_longest, tracing;
static int in_phase;

static double now(void) {
  struct timespec t;
  clock_gettime(CLOCK_MONOTONIC, &t);
  return t.tv_sec + t.tv_nsec * 1e-9;
}

// A share takes a ticket when it starts, and after each task.
void trace_ticket(void) {
  double start = now(), task = start - last;
  if (in_phase) {
    double *free = busy_until;
    for (int core = 1; core < CORES; core++)
      if (busy_until[core] < *free)
        free = &busy_until[core];
    *free += task + TICKET;
    work += task, longest = task > longest ? task : longest;
  }
  in_phase = 1, last = now(), tracing += last - start;
}

void trace_barrier(void) {
  double end = 0;
  for (int core = 0; core < CORES; core++)
    end = busy_until[core] > end ? busy_until[core] : end, busy_until[core] = 0;
  all_work += work, all_longest += longest;
  all_dealt += (work < LIGHT ? work : end) + (CORES > 8 ? 2 : 1) * BARRIER;
  in_phase = work = longest = 0;
}

__attribute__((destructor)) static void report(void) { fprintf(stderr, "phases %g %g %g %g\n", all_work, all_dealt, all_longest, tracing); }
