// Viterbi decoding of a hidden Markov model, on tables of row pointers.
#include "../textbook/textbook.h"

__attribute__((noinline)) void viterbi(int length, int states, double **transition,
                                       double **emission, double **score, int **from) {
  for (int t = 1; t < length; t++)
    for (int s = 0; s < states; s++) {
      double best = score[t - 1][0] + transition[0][s];
      int argbest = 0;
      for (int r = 1; r < states; r++) {
        double candidate = score[t - 1][r] + transition[r][s];
        if (candidate > best) {
          best = candidate;
          argbest = r;
        }
      }
      score[t][s] = best + emission[t][s];
      from[t][s] = argbest;
    }
}

static double **random_rows(int rows, int columns) {
  double **table = allocate(rows, sizeof *table);
  for (int i = 0; i < rows; i++)
    table[i] = random_doubles(1, columns);
  return table;
}

int main(int argc, char **argv) {
  int states = argument(argc, argv, 1, 700), length = states + 100;
  double **transition = random_rows(states, states), **emission = random_rows(length, states);
  double **score = random_rows(length, states);
  int **from = allocate(length, sizeof *from);
  for (int t = 0; t < length; t++)
    from[t] = random_ints(1, states, states);

  double start = now();
  viterbi(length, states, transition, emission, score, from);
  print_seconds_since(start);

  print_hash("score", score[length - 1], states, sizeof(double));
  print_hash("from", from[length / 2], states, sizeof(int));
}
