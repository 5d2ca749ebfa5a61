// What the textbook programs share: arguments, random data, a timer and a hash.
//
// The first argument of every program is its size. Time-stepped ones take the
// number of steps next, and those that are over quickly the number of calls.
#ifndef TEXTBOOK_H
#define TEXTBOOK_H

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

// The positive number at a position of the command line, if there is one.
static inline int argument(int argc, char **argv, int position, int otherwise) {
  int value = position < argc ? atoi(argv[position]) : otherwise;
  if (value < 1) {
    fprintf(stderr, "%s: '%s' is not a positive number\n", argv[0], argv[position]);
    exit(2);
  }
  return value;
}

static inline uint32_t next_random(void) {
  static uint32_t state = 12345;
  state = state * 1664525u + 1013904223u;
  return state >> 8;
}

// Arrays live until the program ends. Each of these functions writes every
// element, so that no page is first touched while the timer runs.
static inline void *allocate(size_t count, size_t size) {
  void *memory = malloc(count * size);
  if (!memory) {
    perror("malloc");
    exit(1);
  }
  return memory;
}

// Values between -1 and 1, none of them zero.
static inline void *random_doubles(size_t rows, size_t columns) {
  double *values = allocate(rows * columns, sizeof *values);
  for (size_t i = 0; i < rows * columns; i++)
    values[i] = (next_random() % 2000 - 999.5) / 1000;
  return values;
}

static inline void *random_floats(size_t rows, size_t columns) {
  float *values = allocate(rows * columns, sizeof *values);
  for (size_t i = 0; i < rows * columns; i++)
    values[i] = (next_random() % 2000 - 999.5) / 1000;
  return values;
}

// Values from 1 to limit.
static inline void *random_ints(size_t rows, size_t columns, int limit) {
  int *values = allocate(rows * columns, sizeof *values);
  for (size_t i = 0; i < rows * columns; i++)
    values[i] = 1 + next_random() % limit;
  return values;
}

// A symmetric matrix whose diagonal dominates: positive definite, and safe to
// eliminate without pivoting.
static inline void *dominant_matrix(size_t n) {
  double *a = random_doubles(n, n);
  for (size_t i = 0; i < n; i++) {
    for (size_t j = 0; j < i; j++)
      a[j * n + i] = a[i * n + j];
    a[i * n + i] += n + 1;
  }
  return a;
}

static inline double now(void) {
  struct timespec t;
  clock_gettime(CLOCK_MONOTONIC, &t);
  return t.tv_sec + t.tv_nsec * 1e-9;
}

static inline void print_seconds_since(double start) {
  fprintf(stderr, "seconds %.9f\n", now() - start);
}

static inline void print_hash(const char *name, const void *data, size_t count, size_t size) {
  const unsigned char *bytes = data;
  unsigned long long hash = 14695981039346656037ull;
  for (size_t i = 0; i < count * size; i++)
    hash = (hash ^ bytes[i]) * 1099511628211ull;
  printf("%s %016llx\n", name, hash);
}

#endif
