/* Makes the kernel count a confined tree's tasks apart from all others, so that RLIMIT_NPROC bounds
 * them. Sampling cannot: a tree that forks without end takes the CPU from the process that samples. */
#include <linux/capability.h>
#include <linux/securebits.h>

/* No account has an id this high, and with a spawner's pid added, no other spawner has it either. */
enum { FIRST_SPARE_USER = 1 << 30 };

/* The user that root's children become, since root is exempt from the limit; otherwise 0. */
static uid_t spare_user;
static int counted_apart;

static int write_text(const char *path, const char *text) {
  int file = open(path, O_WRONLY | O_CLOEXEC);
  int written = write(file, text, strlen(text)) > 0;
  close(file);
  return written;
}

/* A user namespace has a count of its own. We keep our user and group in it. */
static int enter_user_namespace(void) {
  char user[32], group[32];
  snprintf(user, sizeof user, "%u %u 1", geteuid(), geteuid());
  snprintf(group, sizeof group, "%u %u 1", getegid(), getegid());
  return unshare(CLONE_NEWUSER) == 0 && write_text("/proc/self/setgroups", "deny") &&
         write_text("/proc/self/uid_map", user) && write_text("/proc/self/gid_map", group);
}

/* Gives up every privilege. The spare user keeps root's access to files, or it could not reach a
 * toolchain in root's home; Landlock still decides which files those are. */
static int drop_privileges(void) {
  uint32_t kept = spare_user ? 1 << CAP_DAC_OVERRIDE : 0;
  struct __user_cap_header_struct own = {_LINUX_CAPABILITY_VERSION_3, 0};
  struct __user_cap_data_struct sets[2] = {{kept, kept, kept}};
  return (!spare_user || syscall(SYS_setresuid, spare_user, spare_user, spare_user) == 0) &&
         keyed_call(SYS_capset, (long)&own, (long)sets, 0) == 0 &&
         (!spare_user ||
          keyed_call(SYS_prctl, PR_CAP_AMBIENT, PR_CAP_AMBIENT_RAISE, CAP_DAC_OVERRIDE) == 0);
}

/* A step that fails halfway cannot be undone, so a child tries it first. */
static int works_in_a_child(int (*step)(void)) {
  pid_t child = fork();
  if (child == 0) _exit(!step());
  int status = 1;
  while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
  return status == 0;
}

/* A container or a distribution may forbid either way. Then the count is that of the whole user. */
static void count_children_apart(void) {
  if (geteuid() == 0 && prctl(PR_SET_SECUREBITS, SECBIT_NO_SETUID_FIXUP) == 0) {
    spare_user = FIRST_SPARE_USER + getpid();
    counted_apart = works_in_a_child(drop_privileges);
    if (!counted_apart) spare_user = 0;
  } else if (geteuid() != 0 && works_in_a_child(enter_user_namespace)) {
    counted_apart = enter_user_namespace();
  }
}

/* In a container, root may look into another user's process only as that user. */
static void look_as_child(int wanted) {
  if (spare_user) keyed_call(SYS_setfsuid, wanted ? spare_user : 0, 0, 0);
}
