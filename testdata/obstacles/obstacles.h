// What these programs need to make data, and to report their time and results.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static uint32_t seed = 12345;

static uint32_t next_random(void) {
  seed = seed * 1664525u + 1013904223u;
  return seed >> 8;
}

static double now(void) {
  struct timespec t;
  clock_gettime(CLOCK_MONOTONIC, &t);
  return t.tv_sec + t.tv_nsec * 1e-9;
}

static void print_hash(const char *name, const void *data, size_t size) {
  const unsigned char *bytes = (const unsigned char *)data;
  unsigned long long hash = 14695981039346656037ull;
  for (size_t i = 0; i < size; i++)
    hash = (hash ^ bytes[i]) * 1099511628211ull;
  printf("%s %016llx\n", name, hash);
}
