// matmul_kji.c, with BLAS in place of the loops.
#define USUAL_SIZE 703
#include "matmul_ijk.blas.c"
