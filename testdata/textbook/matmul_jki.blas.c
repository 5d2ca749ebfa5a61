// matmul_jki.c, with BLAS in place of the loops.
#define USUAL_SIZE 653
#include "matmul_ijk.blas.c"
