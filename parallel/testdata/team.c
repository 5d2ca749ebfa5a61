// The test outlines what lies between the calls to begin and end, and replaces
// the other undefined functions by the package's helpers.
#include <fenv.h>
#include <stdio.h>

void begin(void), end(void), barrier(void), add_exclusively(long *, long);
long thread_number(void), team_size(void), max_threads(void);

enum { N = 1000 };
static _Thread_local long offsets[2];
static float thirds[N];
static long double long_thirds[N];
static long values[N], total, team;

static void kernel(int threads, float one, long scale) {
  long own;
  begin();
  for (own = thread_number(); own < N; own += team_size()) {
    values[own] = own * scale + offsets[1];
    thirds[own] = one / 3;
    long_thirds[own] = (long double)one / 3;
  }
  barrier();
  for (own = thread_number(); own < N; own += team_size())
    add_exclusively(&total, values[N - 1 - own]);
  if (thread_number() == 0)
    team = team_size();
  end();
}

static void run(int threads, int rounding) {
  volatile float one = 1;
  total = 0;
  fesetround(rounding);
  kernel(threads, one, 2);
  int misrounded = fegetround() != rounding;
  for (int i = 0; i < N; i++)
    misrounded += thirds[i] != one / 3 || long_thirds[i] != (long double)one / 3;
  printf("team %ld total %ld misrounded %d\n", team, total, misrounded);
}

int main(void) {
  offsets[1] = 1;
  printf("at most %ld\n", max_threads());
  run(0, FE_TONEAREST);
  run(0, FE_DOWNWARD);
  run(2, FE_UPWARD);
  run(1, FE_TONEAREST);
}
