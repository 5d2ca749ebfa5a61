// 2D Burgers equation on a periodic grid far larger than the caches. Each time step calls one routine
// for the halo, one for the Lax-Friedrichs fluxes in each direction, and one for the update.
#include "obstacles.h"
#include <string.h>

static void wrap_halo(int ny, int nx, double u[ny + 2][nx + 2]) {
  for (int j = 1; j <= ny; j++) {
    u[j][0] = u[j][nx];
    u[j][nx + 1] = u[j][1];
  }
  for (int i = 0; i < nx + 2; i++) {
    u[0][i] = u[ny][i];
    u[ny + 1][i] = u[1][i];
  }
}

static inline double face_flux(double a, double b, double speed) {
  return 0.25 * (a * a + b * b) - 0.5 * speed * (b - a);
}

static void flux_x(int ny, int nx, double speed, double u[ny + 2][nx + 2], double f[ny][nx + 1]) {
  for (int j = 0; j < ny; j++)
    for (int i = 0; i <= nx; i++)
      f[j][i] = face_flux(u[j + 1][i], u[j + 1][i + 1], speed);
}

static void flux_y(int ny, int nx, double speed, double u[ny + 2][nx + 2], double g[ny + 1][nx]) {
  for (int j = 0; j <= ny; j++)
    for (int i = 0; i < nx; i++)
      g[j][i] = face_flux(u[j][i + 1], u[j + 1][i + 1], speed);
}

static void update(int ny, int nx, double ratio, double f[ny][nx + 1], double g[ny + 1][nx],
                   double u[ny + 2][nx + 2]) {
  for (int j = 0; j < ny; j++)
    for (int i = 0; i < nx; i++)
      u[j + 1][i + 1] -= ratio * (f[j][i + 1] - f[j][i] + g[j + 1][i] - g[j][i]);
}

__attribute__((noinline)) void evolve(int steps, int ny, int nx, double speed, double ratio,
                                      double u[ny + 2][nx + 2], double f[ny][nx + 1], double g[ny + 1][nx]) {
  for (int step = 0; step < steps; step++) {
    wrap_halo(ny, nx, u);
    flux_x(ny, nx, speed, u, f);
    flux_y(ny, nx, speed, u, g);
    update(ny, nx, ratio, f, g, u);
  }
}

static double uniform(double low, double high) { return low + (high - low) * (next_random() / 16777216.0); }

int main(int argc, char **argv) {
  int ny = argc > 1 ? atoi(argv[1]) : 2400;
  int nx = ny + 50, steps = 36;
  double(*u)[nx + 2] = calloc(ny + 2, sizeof *u);
  double(*f)[nx + 1] = malloc(ny * sizeof *f);
  double(*g)[nx] = malloc((ny + 1) * sizeof *g);
  memset(f, 1, ny * sizeof *f); // touch the pages before the clock starts
  memset(g, 1, (ny + 1) * sizeof *g);
  for (int j = 1; j <= ny; j++)
    for (int i = 1; i <= nx; i++)
      u[j][i] = uniform(0.2, 1);

  double start = now();
  evolve(steps, ny, nx, 1.0, 0.2, u, f, g);
  fprintf(stderr, "seconds %f\n", now() - start);

  print_hash("u", u, (ny + 2) * sizeof *u);
  print_hash("f", f, ny * sizeof *f);
  print_hash("g", g, (ny + 1) * sizeof *g);
  free(u);
  free(f);
  free(g);
  return 0;
}
