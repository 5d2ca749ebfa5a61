// The collision step of a lattice gas: nine floats to a site, relaxed towards equilibrium unless the site is a wall.
#include "obstacles.h"

typedef struct { float f[9]; } Site;

static const float ex[9] = {0, 1, 0, -1, 0, 1, -1, -1, 1}, ey[9] = {0, 0, 1, 0, -1, 1, 1, -1, -1};
static const float weight[9] = {16, 4, 4, 4, 4, 1, 1, 1, 1};

__attribute__((noinline)) void collide(int rows, int columns, float sound, float rate, const int *wall,
                                       const Site *before, Site *after) {
  for (int y = 0; y < rows; y++)
    for (int x = 0; x < columns; x++) {
      int at = y * columns + x;
      if (wall[at])
        continue;
      float mass = 0, px = 0, py = 0;
      for (int d = 0; d < 9; d++) {
        mass += before[at].f[d];
        px += ex[d] * before[at].f[d];
        py += ey[d] * before[at].f[d];
      }
      float vx = px / mass, vy = py / mass, kinetic = (vx * vx + vy * vy) / (2 * sound);
      for (int d = 0; d < 9; d++) {
        float along = (ex[d] * vx + ey[d] * vy) / sound;
        float rest = weight[d] * mass * (1 + along + along * along * 0.5f - kinetic) / 36;
        after[at].f[d] = before[at].f[d] + rate * (rest - before[at].f[d]);
      }
    }
}

static float *random_floats(size_t count, float low, float high) {
  float *values = malloc(count * sizeof *values);
  for (size_t i = 0; i < count; i++)
    values[i] = low + (high - low) * (next_random() % 2001) / 2000;
  return values;
}

int main(int argc, char **argv) {
  int rows = argc > 1 ? atoi(argv[1]) : 128;
  int columns = rows + 8;
  size_t count = (size_t)rows * columns;
  Site *a = (Site *)random_floats(count * 9, 0.1f, 0.2f), *b = (Site *)random_floats(count * 9, 0.1f, 0.2f);
  int *wall = malloc(count * sizeof *wall);
  for (size_t i = 0; i < count; i++)
    wall[i] = i % columns == 0 || next_random() % 200 == 0;

  double start = now();
  for (int i = 0; i < 450; i++) {
    collide(rows, columns, 1.0f / 3, 0.01f, wall, a, b);
    collide(rows, columns, 1.0f / 3, 0.01f, wall, b, a);
  }
  fprintf(stderr, "seconds %f\n", now() - start);

  print_hash("sites", a, count * sizeof *a);
  return 0;
}
