// Each function is refused for the reason that its name starts with. The comment on
// the line at fault gives what the message must mention.
#include <stdio.h>

typedef float four __attribute__((vector_size(16)));

void irreducible_flow(float *a, int n, int skip) {
  for (int j = 0; j < n; j++) {
    int i = 0;
    if (skip)
      goto middle;
    do { // middle of the loop
      a[i] += 1;
    middle:
      a[i + 1] *= a[i];
    } while (++i < n);
  }
}

int data_dependent_exit(const float *values, int n) {
  int i = 0;
  for (; i < n; i++)
    if (values[i] < 0) // values
      break;
  return i;
}

void data_dependent_branch(float *a, const int *active, int n) {
  for (int i = 0; i < n; i++)
    if (active[i])
      for (int j = 0; j < n; j++) // inner loop
        a[i * n + j] += 1;
}

void side_effect(const int *a, int n) {
  for (int i = 0; i < n; i++)
    printf("%d %d\n", i, a[i]); // printf
}

void volatile_or_atomic(volatile int *port, int *a, int n) {
  for (int i = 0; i < n; i++)
    a[i] = *port; // port
}

void stack_allocation(float *a, int n) {
  for (int i = 1; i < n; i++) {
    float row[i]; // stack
    for (int j = 0; j < i; j++)
      row[j] = a[j];
    a[i] = row[(int)a[0]];
  }
}

void unsupported_instruction(float *a, int n) {
  for (int i = 0; i < n; i++) {
    asm goto("" : : : : skip); // callbr
    a[i] += 1;
  skip:;
  }
}

void already_vectorized(four *a, int n) {
  for (int i = 0; i < n; i++)
    a[i] += a[i]; // vectorized
}

void opted_out(float *a, int n) {
#pragma clang loop vectorize(disable)
  for (int i = 0; i < n; i++) // pragma
    a[i] += 1;
}

void varying_pointer(float **rows, const int *order, int n) {
  for (int i = 0; i < n; i++)
    rows[order[i]][i] = 0; // rows
}

void unbounded_access(float *out, const float *in, const long *index, int n) {
  for (int i = 0; i < n; i++)
    out[index[i]] = in[i]; // index
}

void assumptions_never_hold(float *grid, int n, int steps) {
  for (int t = 0; t < steps; t++) {
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++)
        grid[i * n + j] += j;
    for (int k = 0; k < n * n - 1; k++)
      grid[k] *= 0.5f; // grid
  }
}

void no_effect(int n) {
  for (int i = 0; i < n; i++) // nothing
    ;
}

#define REPEAT(i) for (int i = 0; i < n; i++)

void too_large(float *x, int n) {
  REPEAT(a) REPEAT(b) REPEAT(c) REPEAT(d) REPEAT(e) REPEAT(f) REPEAT(g) REPEAT(h) REPEAT(i) x[i] += a; // levels
}
