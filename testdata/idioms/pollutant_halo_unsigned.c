// Transport of a pollutant on a 3D grid with a halo, unsigned flat indices and swapped buffers.
#include "../textbook/textbook.h"

#define AT(x, y, z) (((z) * (ny + 2) + (y)) * (nx + 2) + (x))

__attribute__((noinline)) float *transport(float *old, float *new, unsigned nx, unsigned ny,
                                           unsigned nz, unsigned steps, float wind) {
  for (unsigned t = 0; t < steps; t++) {
    for (unsigned z = 1; z <= nz; z++)
      for (unsigned y = 1; y <= ny; y++)
        for (unsigned x = 1; x <= nx; x++) {
          float around = old[AT(x - 1, y, z)] + old[AT(x + 1, y, z)] + old[AT(x, y - 1, z)] +
                         old[AT(x, y + 1, z)] + old[AT(x, y, z - 1)] + old[AT(x, y, z + 1)];
          float here = old[AT(x, y, z)];
          new[AT(x, y, z)] = 0.4f * here + 0.1f * around - wind * (here - old[AT(x - 1, y, z)]);
        }
    float *swap = old;
    old = new;
    new = swap;
  }
  return old;
}

int main(int argc, char **argv) {
  unsigned nz = argument(argc, argv, 1, 200), ny = nz + 3, nx = nz + 10;
  size_t cells = (size_t)(nx + 2) * (ny + 2) * (nz + 2);
  float *a = random_floats(1, cells), *b = random_floats(1, cells);

  double start = now();
  float *result = transport(a, b, nx, ny, nz, nz / 5 + 3, 0.05f);
  print_seconds_since(start);

  print_hash("concentration", result, cells, sizeof *result);
}
