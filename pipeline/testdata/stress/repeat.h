// TIMESn(F) applies F to n distinct numbers.
#define TEN(F, p) F(p##0) F(p##1) F(p##2) F(p##3) F(p##4) F(p##5) F(p##6) F(p##7) F(p##8) F(p##9)
#define FIFTY(F, p) TEN(F, p##0) TEN(F, p##1) TEN(F, p##2) TEN(F, p##3) TEN(F, p##4)
#define HUNDRED(F, p) FIFTY(F, p) TEN(F, p##5) TEN(F, p##6) TEN(F, p##7) TEN(F, p##8) TEN(F, p##9)
#define HUNDREDS(F, p) HUNDRED(F, p##0) HUNDRED(F, p##1) HUNDRED(F, p##2) HUNDRED(F, p##3) HUNDRED(F, p##4)
#define TIMES10(F) TEN(F, 1)
#define TIMES30(F) TEN(F, 1) TEN(F, 2) TEN(F, 3)
#define TIMES50(F) FIFTY(F, 1)
#define TIMES200(F) HUNDRED(F, 1) HUNDRED(F, 2)
#define TIMES1000(F) HUNDREDS(F, 1) HUNDREDS(F, 2)
#define TIMES2500(F) TIMES1000(F) HUNDREDS(F, 3) HUNDREDS(F, 4) HUNDREDS(F, 5)

#define FOR(i, from, to) for (int i = from; i < to; i++)
