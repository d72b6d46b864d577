/* The files that a confined process may use, as a Landlock rule set. The kernel's structures and
 * numbers are declared here, because the system's headers may be older than its kernel. */

enum {
  EXECUTE = 1 << 0,
  WRITE_FILE = 1 << 1,
  READ_FILE = 1 << 2,
  READ_FOLDER = 1 << 3,
  MAKE_CHARACTER_DEVICE = 1 << 6,
  MAKE_BLOCK_DEVICE = 1 << 11,
  MOVE_BETWEEN_FOLDERS = 1 << 13,
  TRUNCATE = 1 << 14,
};

/* The versions of Landlock that add something which we use. */
enum { WITH_MOVES = 2, WITH_TRUNCATION = 3, WITH_SIGNALS = 6 };

enum { ASK_VERSION = 1, RULE_PATH_BENEATH = 1, SCOPE_SIGNAL = 1 << 1 };

struct grant {
  const char *path;
  uint64_t rights;
  /* Whether it is part of the system or a toolchain, and so is seldom replaced. */
  int lasting;
};

static int landlock_version;

/* The rule sets of the latest launches. Making one takes a tenth of a small program's time. */
static struct ruleset {
  int descriptor;
  size_t count;
  struct granted_file {
    uint64_t device, inode, rights;
  } *files;
} rulesets[8];

/* Each version has the rights of the one before, and the next bit. */
static uint64_t known_rights(void) {
  if (landlock_version >= WITH_TRUNCATION) return 2 * TRUNCATE - 1;
  return (landlock_version >= WITH_MOVES ? TRUNCATE : MOVE_BETWEEN_FOLDERS) - 1;
}

/* A path that is missing grants nothing. */
static void add_rule(int ruleset, const struct grant *grant) {
  struct __attribute__((packed)) {
    uint64_t rights;
    int32_t file;
  } beneath = {grant->rights & known_rights(), open(grant->path, O_PATH | O_CLOEXEC)};
  struct stat file;
  if (fstat(beneath.file, &file) < 0) return;
  if (!S_ISDIR(file.st_mode)) beneath.rights &= EXECUTE | READ_FILE | WRITE_FILE | TRUNCATE;
  syscall(LANDLOCK_ADD_RULE, ruleset, RULE_PATH_BENEATH, &beneath, 0);
  close(beneath.file);
}

static int make_ruleset(const struct grant *grants, size_t count) {
  struct {
    uint64_t files, network, scopes;
  } governed = {known_rights(), 0, landlock_version >= WITH_SIGNALS ? SCOPE_SIGNAL : 0};
  int ruleset = syscall(LANDLOCK_CREATE, &governed, sizeof governed, 0);
  for (size_t i = 0; ruleset >= 0 && i < count; i++) add_rule(ruleset, grants + i);
  return ruleset;
}

/* Rules hold inodes, so a file is known by its own. To save the look-up, one that lasts is known by
 * its path and the current second. */
static struct granted_file identify(const struct grant *grant, time_t second) {
  struct stat file = {0};
  if (!grant->lasting) {
    stat(grant->path, &file);
    return (struct granted_file){file.st_dev, file.st_ino, grant->rights};
  }
  uint64_t hash = 0;
  for (const char *at = grant->path; *at; at++) hash = (hash ^ *at) * UINT64_C(0x100000001B3);
  return (struct granted_file){second, hash, grant->rights};
}

/* A descriptor that the caller does not close, or -1. */
static int ruleset_for(const struct grant *grants, size_t count) {
  static size_t made;
  struct granted_file *files = calloc(count, sizeof *files);
  if (!files) return -1;
  time_t second = time(NULL);
  for (size_t i = 0; i < count; i++) files[i] = identify(grants + i, second);
  for (struct ruleset *known = rulesets; known < rulesets + COUNT(rulesets); known++) {
    if (known->count == count && memcmp(known->files, files, count * sizeof *files) == 0) {
      free(files);
      return known->descriptor;
    }
  }
  struct ruleset *oldest = rulesets + made++ % COUNT(rulesets);
  if (oldest->count) close(oldest->descriptor);
  free(oldest->files);
  int descriptor = make_ruleset(grants, count);
  *oldest = (struct ruleset){descriptor, descriptor < 0 ? 0 : count, files};
  return descriptor;
}
