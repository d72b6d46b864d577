/* Tells what a tree that is joined to pipes is doing, so that a deadlock can be told from work and
 * from sleep. */

/* In the order of Activity.State. */
enum { WORKING, SLEEPING, WAITING, PERHAPS_WAITING };

/* The files of the tree's stdin and stdout. */
static struct stat joined_pipes[2];

#ifdef __linux__
#include <sys/syscall.h>

/* What one thread does. Of a tree's threads, the one that comes last in this list decides. */
enum { FOR_OWN_TREE, UNCLEAR, FOR_PIPE, FOR_TIME, RUNNABLE };

static int doing_with_descriptor(int thread, unsigned long descriptor) {
  char path[64];
  struct stat file;
  snprintf(path, sizeof path, "/proc/%d/fd/%d", thread, (int)descriptor);
  if (stat(path, &file) < 0) return UNCLEAR;
  for (int i = 0; i < 2; i++) {
    if (file.st_dev == joined_pipes[i].st_dev && file.st_ino == joined_pipes[i].st_ino) return FOR_PIPE;
  }
  return FOR_OWN_TREE;
}

static int doing_of(int thread) {
  struct process process = {.pid = thread};
  if (!describe(&process) || process.state == 'Z') return FOR_OWN_TREE;
  if (process.state == 'R' || process.state == 'D') return RUNNABLE;
  if (process.state == 'T') return FOR_TIME;
  const char *text = read_proc(thread, "syscall");
  long call;
  unsigned long first;
  if (strncmp(text, "running", 7) == 0) return RUNNABLE;
  /* Some systems do not let us read this file. */
  if (sscanf(text, "%ld %lx", &call, &first) != 2) return UNCLEAR;
  switch (call) {
    case SYS_read: case SYS_readv: case SYS_write: case SYS_writev:
      return doing_with_descriptor(thread, first);
    case SYS_nanosleep: case SYS_clock_nanosleep:
      return FOR_TIME;
    case SYS_pselect6:
      return first == 0 ? FOR_TIME : UNCLEAR;
    case SYS_futex: case SYS_wait4: case SYS_waitid: case SYS_rt_sigsuspend:
      return FOR_OWN_TREE;
    default:
      return UNCLEAR;
  }
}

/* Of the tree as it was last measured. */
static int activity_of_tree(void) {
  int deciding = -1;
  look_as_child(1);
  for (size_t i = 0; i < table_size && deciding < RUNNABLE; i++) {
    if (!table[i].ours) continue;
    char path[32];
    snprintf(path, sizeof path, "/proc/%d/task", table[i].pid);
    DIR *threads = opendir(path);
    if (!threads) continue;
    for (struct dirent *entry; deciding < RUNNABLE && (entry = readdir(threads));) {
      int thread = atoi(entry->d_name), doing = thread > 0 ? doing_of(thread) : -1;
      if (doing > deciding) deciding = doing;
    }
    closedir(threads);
  }
  look_as_child(0);
  if (deciding == RUNNABLE) return WORKING;
  if (deciding == FOR_PIPE) return WAITING;
  return deciding == FOR_TIME || deciding == FOR_OWN_TREE ? SLEEPING : PERHAPS_WAITING;
}

#else

static int activity_of_tree(void) { return PERHAPS_WAITING; }

#endif
