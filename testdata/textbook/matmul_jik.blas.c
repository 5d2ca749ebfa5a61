// matmul_jik.c, with BLAS in place of the loops.
#define USUAL_SIZE 1003
#include "matmul_ijk.blas.c"
