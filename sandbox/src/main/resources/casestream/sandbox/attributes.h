/* Changes a file's mode or times for a confined process, if the file is in its own folder. Landlock
 * does not govern these calls, so the filter hands them to the spawner. Compilers need them. */

enum { LONGEST_PATH = 4096 };

/* Whether any of the bytes could be read. */
static int read_memory(pid_t process, uint64_t address, void *into, size_t size) {
  char path[32];
  snprintf(path, sizeof path, "/proc/%d/mem", process);
  int memory = open(path, O_RDONLY | O_CLOEXEC);
  ssize_t count = pread(memory, into, size, address);
  close(memory);
  return count > 0;
}

/* The file that a process names by a descriptor and, unless its address is 0, a path from there. */
static int open_named(pid_t process, int descriptor, uint64_t address, int flags) {
  char start[48], name[LONGEST_PATH] = "";
  if (address && !read_memory(process, address, name, sizeof name - 1)) return errno = EPERM, -1;
  if (descriptor == AT_FDCWD) snprintf(start, sizeof start, "/proc/%d/cwd", process);
  else snprintf(start, sizeof start, "/proc/%d/fd/%d", process, descriptor);
  int from = open(start, O_PATH | O_CLOEXEC);
  if (!*name) return from;
  int file = openat(from, name, O_PATH | O_CLOEXEC | (flags & AT_SYMLINK_NOFOLLOW ? O_NOFOLLOW : 0));
  int error = errno;
  close(from);
  return errno = error, file;
}

static int lies_in(const char *handle, const char *folder) {
  char path[LONGEST_PATH] = "", top[LONGEST_PATH];
  return readlink(handle, path, sizeof path - 1) > 0 && realpath(folder, top) &&
         strncmp(path, top, strlen(top)) == 0 && path[strlen(top)] == '/';
}

/* Returns the call's error, or 0. It acts on the file that it has checked, and not on a name, which
 * the process could change meanwhile. */
static int change_attributes(const struct seccomp_notif *call, const char *own_folder) {
  const __u64 *given = call->data.args;
  int number = call->data.nr, is_times = number == SYS_utimensat;
  int is_at = is_times || number == SYS_fchmodat;
  int file = is_at                  ? open_named(call->pid, given[0], given[1], is_times ? given[3] : 0)
             : number == SYS_fchmod ? open_named(call->pid, given[0], 0, 0)
                                    : open_named(call->pid, AT_FDCWD, given[0], 0);
  if (file < 0) return errno;
  char handle[32];
  snprintf(handle, sizeof handle, "/proc/self/fd/%d", file);
  struct timespec times[2] = {{0, UTIME_NOW}, {0, UTIME_NOW}};
  int error = EPERM;
  if (lies_in(handle, own_folder) &&
      (!is_times || !given[2] || read_memory(call->pid, given[2], times, sizeof times))) {
    long change = is_times ? (long)times : (long)(given[is_at ? 2 : 1] & 0777);
    long ours = is_times ? SYS_utimensat : SYS_fchmodat;
    error = keyed_call(ours, AT_FDCWD, (long)handle, change) == 0 ? 0 : errno;
  }
  close(file);
  return error;
}

static void answer_attribute_call(const char *own_folder) {
  /* With room to spare, since a later kernel's structures may be longer. */
  struct {
    struct seccomp_notif call;
    char spare[256];
  } in = {0};
  struct {
    struct seccomp_notif_resp reply;
    char spare[256];
  } out = {0};
  if (keyed_call(SYS_ioctl, attribute_calls, SECCOMP_IOCTL_NOTIF_RECV, (long)&in) < 0) return;
  look_as_child(1);
  out.reply = (struct seccomp_notif_resp){in.call.id, 0, -change_attributes(&in.call, own_folder), 0};
  look_as_child(0);
  keyed_call(SYS_ioctl, attribute_calls, SECCOMP_IOCTL_NOTIF_SEND, (long)&out);
}
