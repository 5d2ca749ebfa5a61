// Writing the counters, in the format of docs/profile.md.
#include "counters.h"

char *getenv(const char *name);
void *fopen(const char *path, const char *mode);
void setbuf(void *file, char *buffer), perror(const char *subject);
u64 fwrite(const void *data, u64 size, u64 count, void *file);
int fclose(void *file);

// What does not fit a text is only measured.
struct text {
  u64 start, length, capacity;
};

static void put_char(struct text *text, char c) {
  if (text->length < text->capacity)
    ((char *)POINTER(text->start))[text->length] = c;
  text->length++;
}

// put returns what follows the string's final zero.
ENTRY static const char *put(struct text *text, const char *string) {
  while (*string)
    put_char(text, *string++);
  return string + 1;
}

static void put_number(struct text *text, u64 number) {
  if (number >= 10)
    put_number(text, number / 10);
  put_char(text, '0' + number % 10);
}

#define PUT(string)                        \
  do {                                     \
    static const char literal[] = string; \
    put(text, literal);                    \
  } while (0)

static u64 outcome_count(struct site *site, u32 outcome) {
  u64 count = 0;
  EACH(struct tally, tally, site->tallies) count += PEEK(tally->outcomes[outcome]);
  return count;
}

static void put_outcomes(struct text *text, struct site *site, const char *name, u64 entries) {
  u64 others = 0;
  for (u32 outcome = 1; outcome < OUTCOMES; outcome++)
    others += outcome_count(site, outcome);
  PUT(",\"outcomes\":{");
  for (u32 outcome = 0; *name; outcome++) {
    put_char(text, '"');
    name = put(text, name);
    PUT("\":");
    put_number(text, outcome ? outcome_count(site, outcome) : entries - MIN(others, entries));
    put_char(text, *name ? ',' : '}');
  }
}

static void put_site(struct text *text, struct site *site, double scale) {
  u64 entries = 0, timed = 0;
  i64 own = 0;
  EACH(struct tally, tally, site->tallies) {
    entries += PEEK(tally->granted) - PEEK(tally->left);
    timed += PEEK(tally->timed), own += PEEK(tally->own);
  }
  if (!entries && !timed)
    return;
  const char *outcomes = put(text, site->text);
  PUT(",\"entries\":");
  put_number(text, entries);
  PUT(",\"timed\":");
  put_number(text, timed);
  PUT(",\"nanoseconds\":");
  put_number(text, own > 0 ? own * scale : 0);
  if (*outcomes)
    put_outcomes(text, site, outcomes, entries);
  PUT("}\n");
}

static void put_profile(struct text *text, u64 elapsed, double scale) {
  PUT("{\"profile\":1,\"process\":");
  put_number(text, process_id());
  PUT(",\"nanoseconds\":");
  put_number(text, elapsed);
  PUT("}\n");
  EACH(struct site, site, profile.sites) put_site(text, site, scale);
}

// One write, to a file that is open for appending, keeps the lines of a process together.
static bool append(const char *path, struct text *text) {
  static const char mode[] = "a";
  void *file = fopen(path, mode);
  if (!file)
    return false;
  setbuf(file, 0);
  bool written = fwrite(POINTER(text->start), text->length, 1, file);
  return !fclose(file) && written;
}

void write_profile(void) {
  static const char variable[] = "POLGO_PROFILE", usual[] = "polgo.profile";
  const char *path = getenv(variable);
  if (!path || !*path)
    path = usual;
  u64 elapsed = nanoseconds() - profile.start_nanoseconds;
  double scale = (double)elapsed / (now() - profile.start + 1);

  struct text text;
  text.start = text.length = text.capacity = 0;
  do {
    if (text.start)
      unmap_memory(text.start, text.capacity);
    text.capacity = 2 * text.length + 4096, text.length = 0;
    if (!(text.start = map_memory(text.capacity)))
      return;
    put_profile(&text, elapsed, scale);
  } while (text.length > text.capacity);
  if (!append(path, &text))
    perror(path);
  unmap_memory(text.start, text.capacity);
}
