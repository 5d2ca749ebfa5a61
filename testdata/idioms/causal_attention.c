// Causal multi-head attention with a softmax, per-row base pointers and a reused score row.
#include "../textbook/textbook.h"

__attribute__((noinline)) void attend(float *out, const float *q, const float *k, const float *v,
                                      float *scores, int tokens, int heads, int head_size) {
  int width = heads * head_size;
  for (int h = 0; h < heads; h++)
    for (int t = 0; t < tokens; t++) {
      const float *query = q + t * width + h * head_size;
      float top = -1e30f, total = 0.0f;
      for (int s = 0; s <= t; s++) {
        const float *key = k + s * width + h * head_size;
        float dot = 0.0f;
        for (int i = 0; i < head_size; i++)
          dot += query[i] * key[i];
        scores[s] = dot / sqrtf(head_size);
        if (scores[s] > top)
          top = scores[s];
      }
      for (int s = 0; s <= t; s++) {
        scores[s] = expf(scores[s] - top);
        total += scores[s];
      }
      float *row = out + t * width + h * head_size;
      for (int i = 0; i < head_size; i++)
        row[i] = 0.0f;
      for (int s = 0; s <= t; s++)
        for (int i = 0; i < head_size; i++)
          row[i] += scores[s] / total * v[s * width + h * head_size + i];
    }
}

int main(int argc, char **argv) {
  int tokens = argument(argc, argv, 1, 1200), heads = 12, head_size = tokens / 20 + 4;
  int width = heads * head_size;
  float *q = random_floats(tokens, width), *k = random_floats(tokens, width);
  float *v = random_floats(tokens, width), *out = random_floats(tokens, width);
  float *scores = random_floats(1, tokens);

  double start = now();
  attend(out, q, k, v, scores, tokens, heads, head_size);
  print_seconds_since(start);

  print_hash("out", out, tokens * width, sizeof *out);
}
