// Lloyd's k-means: nearest centres through structs, repeated until no label changes.
#include "../textbook/textbook.h"

typedef struct {
  int count, dims;
  float *coords;
} Points;

static float distance(const Points *a, int i, const Points *b, int j) {
  float sum = 0.0f;
  for (int d = 0; d < a->dims; d++) {
    float gap = a->coords[i * a->dims + d] - b->coords[j * b->dims + d];
    sum += gap * gap;
  }
  return sum;
}

__attribute__((noinline)) int cluster(const Points *points, Points *centres, int *label,
                                      int rounds) {
  int round = 0;
  for (; round < rounds; round++) {
    int moved = 0;
    for (int i = 0; i < points->count; i++) {
      int best = 0;
      float least = INFINITY;
      for (int c = 0; c < centres->count; c++) {
        float d = distance(points, i, centres, c);
        if (d < least) {
          least = d;
          best = c;
        }
      }
      moved += best != label[i];
      label[i] = best;
    }
    if (!moved)
      break;
    for (int i = 0; i < points->count; i++)
      for (int d = 0; d < points->dims; d++) {
        float *centre = &centres->coords[label[i] * centres->dims + d];
        *centre += 0.01f * (points->coords[i * points->dims + d] - *centre);
      }
  }
  return round;
}

int main(int argc, char **argv) {
  int k = argument(argc, argv, 1, 128), dims = k / 2 + 1, count = 100 * k;
  Points points = {count, dims, random_floats(count, dims)};
  Points centres = {k, dims, random_floats(k, dims)};
  int *label = random_ints(1, count, k);

  double start = now();
  int rounds = cluster(&points, &centres, label, 8);
  print_seconds_since(start);

  printf("rounds %d\n", rounds);
  print_hash("label", label, count, sizeof *label);
  print_hash("centres", centres.coords, k * dims, sizeof(float));
}
