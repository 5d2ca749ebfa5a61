// Arrays of each space, and arrays that are dead or live after their nest.
#include <math.h>
#include <stdlib.h>

#define EACH(i) for (int i = 0; i < n; i++)

void consume(double *);

void on_the_stack(int n, double *out) {
  double t[100];
  EACH(i) { EACH(j) t[j] = out[j] * i; EACH(j) out[j] += t[n - 1 - j]; }
}

void on_the_heap(int n, double *out) {
  double *t = malloc(n * sizeof *t);
  if (!t)
    abort();
  EACH(i) { EACH(j) t[j] = out[j] * i; EACH(j) out[j] += t[n - 1 - j]; }
  free(t);
}

double read_later(int n, double *out) {
  double t[100];
  EACH(i) { EACH(j) t[j] = out[j] * i; EACH(j) out[j] += t[n - 1 - j]; }
  return t[7];
}

void passed_on(int n, double *out) {
  double t[100];
  consume(t);
  EACH(i) { EACH(j) t[j] = out[j] * i; EACH(j) out[j] += t[n - 1 - j]; }
  consume(0);
}

void read_by_the_next_run(int n, double *out) {
  double t[100] = {0};
  while (rand())
    EACH(i) EACH(j) out[j] += t[j] += i;
}

void swapped(int n, double *t, double *u) {
  EACH(i) { EACH(j) t[j] = u[j] + 1; double *old = t; t = u, u = old; }
}

void by_rows(int n, double **t) { EACH(i) EACH(j) t[i][j] += 1; }

void swapped_rows(int n, double **t, double **u) {
  EACH(s) { EACH(i) EACH(j) t[i][j] = u[i][j] + 1; double **old = t; t = u, u = old; }
}

void sets_errno(int n, double *t) { EACH(i) t[i] = log(t[i]); }

void freed_each_time(int n, double *out) {
  while (rand()) {
    double *t = malloc(n * sizeof *t);
    EACH(i) { EACH(j) t[j] = out[j] * i; EACH(j) out[j] += t[n - 1 - j]; }
    free(t);
  }
}

void count(long);

void may_be_empty(int n, int size, double *out) {
  double *t = 0, *end = 0;
  if (size)
    t = malloc(size * sizeof *t), end = t + size, count(0);
  EACH(i) { EACH(j) t[j] = out[j] * i; EACH(j) out[j] += t[n - 1 - j]; }
  count(end - t);
  free(t);
}

void kept_as_a_number(int n, double *out) {
  double *t = malloc(n * sizeof *t);
  EACH(i) { EACH(j) t[j] = out[j] * i; EACH(j) out[j] += t[n - 1 - j]; }
  count((long)t - (long)out);
}
