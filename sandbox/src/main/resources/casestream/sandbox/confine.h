/* Confines the spawner's children. docs/sandbox.md says what that does and does not protect. */

/* Processes and threads together, in one tree. */
enum { MOST_TASKS = 256 };

/* What one child may use. */
struct access {
  const char *own_folder, *input, *output;
  char **readable;
  /* The first `lasting_count` are the system's and the toolchain's. */
  int64_t readable_count, lasting_count;
};

#if defined __linux__ && (defined __x86_64__ || defined __aarch64__) && \
    __has_include(<linux/seccomp.h>)
#include <linux/seccomp.h>
#endif

#ifdef SECCOMP_IOCTL_NOTIF_RECV
#include <sys/sysinfo.h>

#include "filter.h"
#include "landlock.h"
#include "identity.h"
#include "attributes.h"
#include "folder.h"

enum { MOST_OPEN_FILES = 1024 };

/* Readies this process to confine every child. Returns why it cannot, or NULL. */
static const char *prepare_confinement(int newest_landlock) {
  landlock_version = syscall(LANDLOCK_CREATE, NULL, 0, ASK_VERSION);
  if (landlock_version < 0 && errno == EOPNOTSUPP) return "Landlock is turned off in this kernel";
  if (landlock_version > newest_landlock) landlock_version = newest_landlock;
  if (landlock_version < 1) return "Landlock, which came with Linux 5.13, is missing or blocked";
  if (access("/proc/self/stat", R_OK) < 0) return "/proc is not mounted";
  count_children_apart();
  if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) < 0 || restrict_calls() < 0) {
    return "this system refuses seccomp filters";
  }
  return NULL;
}

/* The rules for confine_child, or -1. A program may open its streams again, as /dev/stdin. */
static int rules_for(const struct access *access) {
  uint64_t writing = READ_FILE | WRITE_FILE | TRUNCATE;
  struct grant fixed[] = {{access->own_folder, ~(MAKE_CHARACTER_DEVICE | MAKE_BLOCK_DEVICE)},
                          {access->input, READ_FILE},
                          {access->output, writing},
                          {"/dev/null", writing, 1}};
  size_t count = COUNT(fixed) + access->readable_count;
  struct grant *grants = malloc(count * sizeof *grants);
  if (!grants) return -1;
  memcpy(grants, fixed, sizeof fixed);
  for (int64_t i = 0; i < access->readable_count; i++) {
    grants[COUNT(fixed) + i] = (struct grant){access->readable[i], EXECUTE | READ_FILE | READ_FOLDER,
                                              i < access->lasting_count};
  }
  int rules = ruleset_for(grants, count);
  free(grants);
  return rules;
}

/* The number of tasks of the whole system. It is cheap enough to ask between two samples of the tree. */
static int64_t system_tasks(void) {
  struct sysinfo system;
  return sysinfo(&system) == 0 ? system.procs : 0;
}

static int lower_hard_limit(int resource, rlim_t value) {
  struct rlimit limit;
  getrlimit(resource, &limit);
  if (value < limit.rlim_max) limit.rlim_max = value;
  limit.rlim_cur = limit.rlim_max;
  return setrlimit(resource, &limit);
}

/* Runs in the child, just before exec. If it fails, the program must not start. */
static int confine_child(int rules, int64_t file_bytes, int64_t tasks) {
  /* The kernel's limit is higher than ours, so that a sample sees ours passed and names it. */
  rlim_t most_tasks = counted_apart ? MOST_TASKS + 64 : tasks + 4 * MOST_TASKS;
  int failed = lower_hard_limit(RLIMIT_NPROC, most_tasks) ||
               lower_hard_limit(RLIMIT_FSIZE, file_bytes) || lower_hard_limit(RLIMIT_CORE, 0) ||
               lower_hard_limit(RLIMIT_NOFILE, MOST_OPEN_FILES) ||
               keyed_call(SYS_setpgid, 0, 0, 0) || !drop_privileges() ||
               syscall(LANDLOCK_RESTRICT, rules, 0) ||
               (landlock_version < WITH_SIGNALS && restrict_signals());
  return failed ? -1 : 0;
}

#else

static const char *prepare_confinement(int newest_landlock) {
  (void)newest_landlock;
  return "the sandbox needs Linux on x86-64 or Arm64, and kernel headers from 5.0 on";
}

/* Never called, since the spawner ends when it cannot prepare. */
static int rules_for(const struct access *access) { return (void)access, -1; }
static const int attribute_calls = -1;
static void answer_attribute_call(const char *own_folder) { (void)own_folder; }
static void look_as_child(int wanted) { (void)wanted; }
static int64_t system_tasks(void) { return 0; }
static int confine_child(int rules, int64_t file_bytes, int64_t tasks) {
  return (void)rules, (void)file_bytes, (void)tasks, -1;
}
static int fills_disk(const char *folder, int64_t most_bytes, int64_t file_bytes) {
  return (void)folder, (void)most_bytes, (void)file_bytes, 1;
}

#endif
