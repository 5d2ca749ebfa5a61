// Many instances of a serial job: with arrays of their own, or with loops that data end.
#include "harness.h"

#define A (*a)
#define B (*b)
#define C (*c)
#define P (*p)
#define Q (*q)

KERNEL(transposed_lattice) {
  FOR(l, 0, n) FOR(t, 0, n) {
    double x = a[l][t];
    FOR(s, 0, n - 1) x -= B[s] * c[l][s + 1], c[l][s] = B[s] * x + c[l][s + 1];
    c[l][n - 1] = a[l][t] = x;
  }
  return 0;
}
KERNEL(transposed_cascade) {
  FOR(l, 0, n) FOR(s, 0, n / 2) FOR(t, 0, n) {
    double in = c[l][t], out = a[l][s] * in + b[l][2 * s];
    b[l][2 * s] = in / 3 - out / 4 + b[l][2 * s + 1], b[l][2 * s + 1] = in / 7 - out / 2, c[l][t] = out;
  }
  return 0;
}
KERNEL(transposed_long_rows) {
  int rows = n / 12 + 1, length = n * n / rows;
  FOR(l, 0, rows) FOR(s, 0, n) FOR(t, 1, length) C[l * length + t] = C[l * length + t - 1] * B[s] + C[l * length + t] / 2;
  return 0;
}
KERNEL(transposed_rows_by_pointers) {
  double *rows[n];
  FOR(l, 0, n) *(double *volatile *)&rows[l] = c[n - 1 - l];
  __asm__ volatile("" : : "r"(rows) : "memory");
  FOR(l, 0, n) FOR(t, 0, n) {
    double x = a[l][t];
    FOR(s, 0, n) x = rows[l][s] = x * B[s] - rows[l][s] / 2;
    a[l][t] = x;
  }
  return 0;
}
KERNEL(transposed_update_under_a_branch) {
  FOR(l, 0, n) FOR(t, 0, n) {
    int x = p[l][t];
    FOR(s, 0, n) { int known = q[l][s]; if (x < known) q[l][s] = x; x = (x + known) / 2 + 9; }
    p[l][t] = x;
  }
  return 0;
}
KERNEL(transposed_distances) {
  FOR(l, 0, n) {
    int row[40];
    FOR(j, 0, 40) row[j] = j;
    FOR(i, 0, n) {
      int diagonal = row[0], left = row[0] = i + 1;
      FOR(j, 0, MIN(n, 39)) {
        int cell = MIN(MIN(row[j + 1], left) + 1, diagonal + (p[l][i] / 64 != q[l][j] / 64));
        diagonal = row[j + 1], left = row[j + 1] = cell;
      }
    }
    C[l] = row[MIN(n, 39)];
  }
  return 0;
}

KERNEL(transposed_rows_copied_back) {
  FOR(l, 0, n) {
    int row[64], next[64];
    FOR(j, 0, n) row[j] = j;
    FOR(i, 0, n) {
      next[0] = i + 1;
      FOR(j, 1, n) next[j] = MIN(MIN(row[j], next[j - 1]) + 1, row[j - 1] + (P[i] > q[l][j]));
      memcpy(row, next, n * sizeof *row);
    }
    C[l] = row[n - 1];
  }
  return 0;
}
KERNEL(skewed_rows_copied_back) {
  FOR(i, 0, n * n) {
    C[0] = i;
    FOR(j, 1, n * n) C[j] = MIN(B[j], C[j - 1]) / 3 + B[j - 1] / 2 + A[i];
    FOR(j, 0, n * n) B[j] = C[j];
  }
  return 0;
}

KERNEL(divergent_orbits) {
  FOR(i, 0, n) FOR(j, 0, n) {
    double x = 0, y = 0;
    int steps = 0;
    for (double next; steps < 9 * n && x * x + y * y <= 4; x = next, steps++)
      next = x * x - y * y + a[i][j] * n, y = 2 * x * y + b[i][j] * n;
    p[i][j] = steps, c[i][j] = x;
  }
  return 0;
}
KERNEL(divergent_roots) {
  FOR(i, 0, n * n) {
    double square = fabs(A[i]) + 1e-3, x = 1, step;
    do step = (x * x - square) / (2 * x), x -= step; while (fabs(step) > 1e-9);
    C[i] = x;
  }
  return 0;
}
KERNEL(divergent_under_a_branch) {
  FOR(i, 0, n * n) if (P[i] > 0) {
    float x = P[i];
    while (x > 1.5f) x = x / 1.25f - 1 / x;
    C[i] = x;
  }
  return 0;
}
KERNEL(divergent_bisection) {
  FOR(i, 0, n * n) {
    double low = 0, high = 2 + abs(P[i]), goal = fabs(A[i]);
    while (high - low > 1e-6) {
      double middle = (low + high) / 2;
      if (middle * middle / (1 + middle) < goal) low = middle; else high = middle;
    }
    C[i] = low;
  }
  return 0;
}
KERNEL(divergent_three_exits) {
  FOR(i, 0, n * n) {
    double x = A[i] * n;
    int why = 0;
    FOR(k, 0, n + 20) {
      x = x / (0.7 + x * x * 0.1) + B[i];
      if (x > 1.7) { why = k + 1; break; }
      x = x / (1.1 + B[i]);
      if (x < -1.2) { why = -k, C[i] = x; break; }
    }
    P[i] = why;
  }
  return 0;
}
KERNEL(divergent_nested) {
  FOR(i, 0, n * n) {
    double x = 3 + abs(P[i]), sum = 0;
    while (x > 2) {
      double y = x;
      while (y > 1) {
        y = y / (1.5 + fabs(A[i]));
        if (y > 50 && y < 52) goto done;
      }
      sum += y / x, x = x / 1.3 - y;
    }
  done:
    C[i] = sum + x;
  }
  return 0;
}
KERNEL(divergent_shared_table) {
  FOR(i, 0, n * n) {
    double x = 1 + fabs(A[i]) * n;
    int k = 0;
    for (; k < n * n; k++) if ((x = x / (1.02 + B[k] * B[k]) + 0.01 / x) < 1) break;
    Q[i] = k;
  }
  return 0;
}
KERNEL(divergent_stores) {
  FOR(i, 0, n * n) {
    double x = 2 + abs(P[i]);
    for (int k = Q[i]; x > 1; k++) x = x / (1.2 + x / 99), C[i] += x / (k * k + 1.5);
  }
  return 0;
}
KERNEL(divergent_integers) {
  FOR(i, 0, n * n) {
    unsigned x = abs(P[i]) + 1, steps = 0;
    for (; x != 1; steps++) x = x & 1 ? 3 * x + 1 : x / 2;
    Q[i] = steps;
  }
  return 0;
}
