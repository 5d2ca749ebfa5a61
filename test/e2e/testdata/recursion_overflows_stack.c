// Recurses 30,000 deep through a function whose nest is too small for its new code. That
// fits 8 MiB of stack only if the frame stays small.
#include <stdio.h>
#include <stdlib.h>

enum { NODES = 30000, K = 4 };
static int child[NODES];
static float state[NODES * K * K], edge[K * K];

__attribute__((noinline)) void visit(int node, int k, float *all, const float *step) {
  if (!child[node])
    return;
  visit(child[node], k, all, step);
  float *own = all + node * k * k;
  for (int i = 0; i < k; i++)
    for (int j = 0; j < k; j++)
      for (int l = 0; l < k; l++)
        own[i * k + j] += step[i * k + l] * step[l * k + j];
}

static unsigned long long fnv(const void *data, size_t size) {
  const unsigned char *bytes = data;
  unsigned long long hash = 14695981039346656037ULL;
  for (size_t i = 0; i < size; i++)
    hash = (hash ^ bytes[i]) * 1099511628211ULL;
  return hash;
}

int main(int argc, char **argv) {
  volatile int k = K;
  int depth = argc > 1 ? atoi(argv[1]) : NODES;
  for (int node = 0; node + 1 < depth && node + 1 < NODES; node++)
    child[node] = node + 1;
  for (int i = 0; i < K * K; i++)
    edge[i] = 0.25f * i;
  visit(0, k, state, edge);
  printf("%016llx\n", fnv(state, sizeof state));
  return 0;
}
