// The clock and the floating-point environment, without the C library.
#include "threads.h"

#ifdef __x86_64__
// The time-stamp counter runs at 1 to 4 GHz.
u64 now(void) { return __builtin_ia32_rdtsc() / 2; }
void relax(void) { __asm__ volatile("pause"); }

// MXCSR and the x87's status word keep the same flags in the same bits, and
// fetestexcept reads both.
enum { FLAGS = 0x3f };

static u32 get_mxcsr(void) {
  u32 word = 0;
  __asm__ volatile("stmxcsr (%0)" : : "r"(&word) : "memory");
  return word;
}

static void set_mxcsr(u32 word) { __asm__ volatile("ldmxcsr (%0)" : : "r"(&word) : "memory"); }

void save_modes(u64 *modes) {
  modes[0] = get_mxcsr() & ~FLAGS;
  __asm__ volatile("fnstcw (%0)" : : "r"(&modes[1]) : "memory");
}

void adopt_modes(u64 *modes) {
  set_mxcsr(modes[0]);
  __asm__ volatile("fnclex; fldcw (%0)" : : "r"(&modes[1]) : "memory");
}

// A clear bit among the masks lets its exception trap.
bool has_traps(void) {
  enum { MXCSR_MASKS = 7 };
  uint16_t control = 0;
  __asm__ volatile("fnstcw (%0)" : : "r"(&control) : "memory");
  return (control & get_mxcsr() >> MXCSR_MASKS & FLAGS) != FLAGS;
}

u32 exception_flags(void) {
  uint16_t status;
  __asm__ volatile("fnstsw %0" : "=a"(status) : : "memory");
  return (get_mxcsr() | status) & FLAGS;
}

void add_exception_flags(u32 flags) {
  u32 word = get_mxcsr();
  if (flags & ~word)
    set_mxcsr(word | flags);
}
#else
// The assembler knows these names only where floating point is enabled.
#define FPCR "S3_3_C4_C4_0"
#define FPSR "S3_3_C4_C4_1"
#define GET(name) ({ u64 word; __asm__ volatile("mrs %0, " name : "=r"(word) : : "memory"); word; })
#define SET(name, word) __asm__ volatile("msr " name ", %0" : : "r"((u64)(word)) : "memory")

u64 now(void) { return GET("cntvct_el0") * (1500000000 / (GET("cntfrq_el0") | 1) | 1); }
void relax(void) { __asm__ volatile("isb"); }

void save_modes(u64 *modes) { modes[0] = GET(FPCR); }

void adopt_modes(u64 *modes) {
  SET(FPCR, modes[0]);
  SET(FPSR, 0);
}

bool has_traps(void) {
  enum { ENABLES = 0x9f00 };
  return GET(FPCR) & ENABLES;
}

u32 exception_flags(void) { return GET(FPSR); }
void add_exception_flags(u32 flags) { SET(FPSR, GET(FPSR) | flags); }
#endif
