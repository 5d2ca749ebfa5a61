#include <stdio.h>

typedef struct {
  float x, y;
} Point;

static Point plus(Point a, Point b) { return (Point){a.x + b.x, a.y + b.y}; }

__attribute__((noinline)) Point sum_points(Point *points, int n) {
  Point sum = {0, 0};
  for (int i = 0; i < n; i++)
    points[i] = sum = plus(sum, points[i]);
  return sum;
}

__attribute__((noinline)) int fails_on_diagonal(int *a, int n) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j <= i; j++) {
      int sum = a[i * n + j];
      for (int k = 0; k < j; k++)
        sum = (sum + a[i * n + k] * a[j * n + k]) % 101;
      if (j != i)
        a[i * n + j] = sum;
      else if (sum % 7 == 3)
        return i;
      else
        a[i * n + j] = -sum;
    }
  return -1;
}

int main(void) {
  for (int n = 0; n < 12; n++) {
    int a[144];
    Point points[12];
    for (int i = 0; i < 144; i++) {
      a[i] = i * 7 % 13 + n;
      points[i % 12] = (Point){i * 0.3f, n - 0.7f * i};
    }
    Point sum = sum_points(points, n);
    printf("%d %a %a %a", fails_on_diagonal(a, n), sum.x, sum.y, points[n / 2].y);
    for (int i = 0; i < n * n; i++)
      printf(" %d", a[i]);
    printf("\n");
  }
}
