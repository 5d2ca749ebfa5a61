// Scratch memory, which is safe to claim in a signal handler and on many threads.
//
// A slot keeps its block between calls. A caller takes the first free slot from
// a place that its stack gives, so a thread finds the block that is in its own
// cache. The table is fixed, which bounds even what longjmp abandons.
#include "runtime.h"

enum { SLOT_BITS = 8, SLOTS = 1 << SLOT_BITS, GRANULE = 64 << 10, MOST_KEPT = 32 << 20 };

static struct slot {
  OWN_LINE u64 start;
  u64 bytes;
  u32 claimed;
} slots[SLOTS];

// The system may give one slot the pages that another had. Counting tells
// ThreadSanitizer, which does not see the system calls, that the uses are ordered.
static u32 remappings;

static void empty(struct slot *slot) {
  if (slot->start) {
    ADD(remappings, 1);
    unmap_memory(slot->start, slot->bytes);
  }
  slot->start = slot->bytes = 0;
}

static bool try_claim(struct slot *slot) { return !PEEK(slot->claimed) && !EXCHANGE(slot->claimed, 1); }

static void empty_slots(void) {
  for (struct slot *slot = slots; slot < slots + SLOTS; slot++)
    if (try_claim(slot)) {
      empty(slot);
      RELEASE(slot->claimed, 0);
    }
}

static bool grow(struct slot *slot, u64 bytes) {
  at_unload(SCRATCH, empty_slots);
  empty(slot);
  bytes = (bytes + GRANULE - 1) & -(u64)GRANULE;
  slot->start = map_memory(bytes);
  slot->bytes = slot->start ? bytes : 0;
  ADD(remappings, 1);
  return slot->start;
}

// claim_scratch returns memory that starts a cache line, or null. The word
// before it names its slot.
ENTRY __attribute__((malloc)) void *claim_scratch(u64 bytes) {
  if (bytes >> 62)
    return 0;
  bytes += 2 * LINE;
  u32 home = (u32)(ADDRESS(&bytes) >> 20) * 2654435761u >> (32 - SLOT_BITS);
  for (u32 probe = 0; probe < SLOTS; probe++) {
    u32 number = (home + probe) % SLOTS;
    struct slot *slot = &slots[number];
    if (!try_claim(slot))
      continue;
    if (slot->bytes < bytes && !grow(slot, bytes)) {
      RELEASE(slot->claimed, 0);
      return 0;
    }
    u32 *memory = POINTER((slot->start + LINE) & -(u64)LINE);
    memory[-1] = number;
    return memory;
  }
  return 0;
}

ENTRY void release_scratch(void *memory) {
  struct slot *slot = &slots[((u32 *)memory)[-1]];
  if (slot->bytes > MOST_KEPT)
    empty(slot);
  RELEASE(slot->claimed, 0);
}
