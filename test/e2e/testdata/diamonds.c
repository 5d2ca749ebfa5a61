// Stencils whose threads share diamonds, and sweeps that must keep to wavefronts.
#include "harness.h"

#define STEPS FOR(t, 0, n + 3)
#define LINE(radius) FOR(i, radius, n - radius)
#define PLANE FOR(i, 1, n - 1) FOR(j, 1, n - 1)

KERNEL(takes_turns) { STEPS { LINE(1) b[0][i] = (a[0][i - 1] + a[0][i] - a[0][i + 1]) / 3; LINE(1) a[0][i] = (b[0][i - 1] - b[0][i] + b[0][i + 1]) / 2; } return 0; }
KERNEL(copies_back) { STEPS { LINE(1) b[0][i] = (a[0][i - 1] + a[0][i + 1]) / 2 + t; LINE(1) a[0][i] = b[0][i]; } return 0; }
KERNEL(reaches_unevenly) { STEPS { LINE(2) b[0][i] = (a[0][i - 2] + a[0][i + 1]) / 2; LINE(2) a[0][i] = b[0][i] - b[0][i - 1] / 2; } return 0; }
KERNEL(leaps) { STEPS { FOR(i, 0, n - 1) b[0][i] -= (a[0][i + 1] - a[0][i]) / 2; LINE(1) a[0][i] -= (b[0][i] - b[0][i - 1]) / 2; a[0][n / 2] += t; } return 0; }
KERNEL(sums_fluxes) { STEPS { FOR(i, 0, n - 1) b[0][i] = (a[0][i + 1] - a[0][i]) / 4 + t; LINE(1) a[0][i] += b[0][i] - b[0][i - 1]; } return 0; }
KERNEL(keeps_every_step) { FOR(t, 1, n) LINE(1) a[t][i] = (a[t - 1][i - 1] + a[t - 1][i + 1]) / 2 + b[0][i]; return 0; }
KERNEL(covers_a_plane) { STEPS { PLANE b[i][j] = (a[i - 1][j] + a[i + 1][j] - a[i][j - 1] + a[i][j + 1]) / 3; PLANE a[i][j] = b[i][j] + t; } return 0; }

KERNEL(sweeps_in_place) { STEPS PLANE a[i][j] = (a[i - 1][j] + a[i + 1][j] + a[i][j - 1] + a[i][j + 1]) / 4 + t; return 0; }
