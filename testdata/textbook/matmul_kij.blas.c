// matmul_kij.c, with BLAS in place of the loops.
#define USUAL_SIZE 1303
#include "matmul_ijk.blas.c"
