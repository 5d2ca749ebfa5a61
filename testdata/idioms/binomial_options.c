// American options on binomial trees: downward loops, libm calls and one reused work array.
#include "../textbook/textbook.h"

typedef struct {
  double spot, strike, volatility, price;
} Option;

__attribute__((noinline)) void price(Option *options, int count, int levels, double *value,
                                     double *asset) {
  for (Option *o = options; o < options + count; o++) {
    double jump = o->volatility * sqrt(1.0 / levels), up = exp(jump);
    double p = (1.0 - 1.0 / up) / (up - 1.0 / up);
    for (int i = 0; i <= levels; i++) {
      asset[i] = o->spot * exp(jump * (2 * i - levels));
      value[i] = fmax(o->strike - asset[i], 0.0);
    }
    for (int level = levels - 1; level >= 0; level--)
      for (int i = 0; i <= level; i++) {
        asset[i] *= up;
        value[i] = fmax(p * value[i + 1] + (1.0 - p) * value[i], o->strike - asset[i]);
      }
    o->price = value[0];
  }
}

int main(int argc, char **argv) {
  int levels = argument(argc, argv, 1, 1500), count = levels + 2;
  Option *options = allocate(count, sizeof *options);
  for (int i = 0; i < count; i++)
    options[i] = (Option){90 + next_random() % 20, 100, 0.1 + next_random() % 30 / 100.0, 0};
  double *value = random_doubles(1, levels + 1), *asset = random_doubles(1, levels + 1);

  double start = now();
  price(options, count, levels, value, asset);
  print_seconds_since(start);

  print_hash("options", options, count, sizeof *options);
}
