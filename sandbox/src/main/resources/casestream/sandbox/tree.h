/* What the spawner needs from the system to measure and end a tree of processes. */

/* Of the processes that are not yet reaped. CPU time is in microseconds. */
struct usage {
  int64_t cpu, kib, processes, tasks, stopped;
};

#ifdef __linux__
#include <dirent.h>
#include <stdio.h>
#include <sys/prctl.h>

enum { MAXRSS_PER_KIB = 1 };

struct process {
  int pid, parent, ours, threads;
  char state;
  long long ticks, pages;
};

/* The latest scan, in order of pid as /proc lists them. */
static struct process *table;
static size_t table_size;

/* Orphans become our children, so neither setsid nor a double fork leaves the tree. */
static void adopt_orphans(void) { prctl(PR_SET_CHILD_SUBREAPER, 1); }

static void signal_at_parents_death(int number) { prctl(PR_SET_PDEATHSIG, number); }

/* A pid may be reused between runs, though not between two scans of one run. */
static void forget_strangers(void) { table_size = 0; }

static int by_pid(const void *key, const void *entry) {
  return *(const int *)key - ((const struct process *)entry)->pid;
}

static struct process *find(int pid) {
  return table_size ? bsearch(&pid, table, table_size, sizeof *table, by_pid) : NULL;
}

static const char *read_proc(int pid, const char *name) {
  static char text[2048];
  snprintf(text, sizeof text, "/proc/%d/%s", pid, name);
  int file = open(text, O_RDONLY);
  ssize_t size = file < 0 ? 0 : read(file, text, sizeof text - 1);
  close(file);
  text[size > 0 ? size : 0] = 0;
  return text;
}

static int describe(struct process *process) {
  /* The name, in brackets, may hold anything. */
  const char *fields = strrchr(read_proc(process->pid, "stat"), ')');
  long long ticks[4];
  if (!fields || sscanf(fields, ") %c %d %*s %*s %*s %*s %*s %*s %*s %*s %*s %lld %lld %lld %lld"
                                " %*s %*s %d %*s %*s %*s %lld",
                        &process->state, &process->parent, ticks, ticks + 1, ticks + 2, ticks + 3,
                        &process->threads, &process->pages) != 8) {
    return 0;
  }
  process->ticks = ticks[0] + ticks[1] + ticks[2] + ticks[3];
  return 1;
}

/* A stranger never becomes our descendant, so the ones seen last time are not read again. */
static void scan(void (*meanwhile)(void)) {
  DIR *proc = opendir("/proc");
  if (!proc) return;
  struct process *fresh = NULL;
  size_t size = 0, room = 0;
  for (struct dirent *entry; (entry = readdir(proc));) {
    struct process process = {.pid = atoi(entry->d_name)};
    if (process.pid <= 0) continue;
    if (meanwhile && size % 32 == 31) meanwhile();
    struct process *known = find(process.pid);
    if ((!known || known->ours) && !describe(&process)) continue;
    if (size == room && !(fresh = realloc(fresh, (room += 256) * sizeof *fresh))) exit(1);
    fresh[size++] = process;
  }
  closedir(proc);
  free(table);
  table = fresh;
  table_size = size;
  int self = getpid();
  for (int grown = 1; grown;) {
    grown = 0;
    for (struct process *process = table; process < table + size; process++) {
      if (process->ours || !process->parent) continue;
      struct process *parent = find(process->parent);
      if (process->parent == self || (parent && parent->ours)) grown = process->ours = 1;
    }
  }
}

enum { SMALL_TREE = 64 };

/* Adds the children of one thread to a small tree. Returns 0 if they do not fit. */
static int add_children(int pid, int thread, struct process *tree, size_t *size) {
  char name[48];
  snprintf(name, sizeof name, "task/%d/children", thread);
  const char *list = read_proc(pid, name);
  for (int child, length; sscanf(list, "%d%n", &child, &length) == 1; list += length) {
    if (*size == SMALL_TREE) return 0;
    tree[(*size)++] = (struct process){.pid = child, .ours = 1};
  }
  return 1;
}

static int add_children_of_threads(int pid, struct process *tree, size_t *size) {
  char path[32];
  snprintf(path, sizeof path, "/proc/%d/task", pid);
  DIR *threads = opendir(path);
  if (!threads) return 0;
  int fits = 1;
  for (struct dirent *entry; fits && (entry = readdir(threads));) {
    if (atoi(entry->d_name) > 0) fits = add_children(pid, atoi(entry->d_name), tree, size);
  }
  closedir(threads);
  return fits;
}

/* Follows the kernel's lists of children, which unlike a scan takes no longer on a busy machine.
 * Returns 0 if the kernel has no such lists, or if the tree is large or is changing, since they
 * may then miss a process. */
static int walk(void) {
  struct process tree[SMALL_TREE];
  size_t size = 0;
  if (!add_children(getpid(), getpid(), tree, &size) || size == 0) return 0;
  for (size_t i = 0; i < size; i++) {
    int pid = tree[i].pid;
    if (!describe(tree + i) || tree[i].threads > SMALL_TREE) return 0;
    int fits = tree[i].threads > 1 ? add_children_of_threads(pid, tree, &size)
                                   : add_children(pid, pid, tree, &size);
    if (!fits) return 0;
  }
  /* A process comes twice if it was adopted meanwhile. */
  qsort(tree, size, sizeof *tree, by_pid);
  for (size_t i = 1; i < size; i++) {
    if (tree[i].pid == tree[i - 1].pid) return 0;
  }
  if (!(table = realloc(table, sizeof tree))) exit(1);
  memcpy(table, tree, (table_size = size) * sizeof *tree);
  return 1;
}

/* Pages that forked processes share count once. It is slow to read, so it only settles a doubt. */
static int64_t proportional_kib(const struct process *process) {
  const char *field = strstr(read_proc(process->pid, "smaps_rollup"), "\nPss:");
  return field ? atoll(field + 5) : process->pages * (getpagesize() / 1024);
}

/* Measuring many processes takes long, so `meanwhile` is called now and then. */
static struct usage measure_tree(pid_t root, int64_t limit_kib, void (*meanwhile)(void)) {
  (void)root;
  struct usage sum = {0};
  if (!walk()) scan(meanwhile);
  for (size_t i = 0; i < table_size; i++) {
    if (!table[i].ours) continue;
    sum.cpu += table[i].ticks * 1000000 / sysconf(_SC_CLK_TCK);
    sum.kib += table[i].pages * (getpagesize() / 1024);
    sum.processes++;
    sum.tasks += table[i].threads;
    sum.stopped += table[i].state == 'T';
  }
  if (sum.processes > 1 && sum.kib > limit_kib) {
    sum.kib = 0;
    for (size_t i = 0; i < table_size; i++) {
      if (table[i].ours) sum.kib += proportional_kib(table + i);
    }
  }
  return sum;
}

static void kill_tree(void) {
  /* One whose parent died during a scan looked like a stranger, so nothing is taken as known. */
  forget_strangers();
  scan(NULL);
  for (size_t i = 0; i < table_size; i++) {
    if (table[i].ours) kill(table[i].pid, SIGKILL);
  }
}

#elif defined __APPLE__
#include <libproc.h>
#include <mach/mach_time.h>

/* macOS cannot adopt orphans, so here the tree is the child's process group. */
enum { MAXRSS_PER_KIB = 1024 };

static void adopt_orphans(void) {}
static void signal_at_parents_death(int number) { (void)number; }
static void forget_strangers(void) {}
static void kill_tree(void) {}

static struct usage measure_tree(pid_t root, int64_t limit_kib, void (*meanwhile)(void)) {
  (void)limit_kib, (void)meanwhile;
  struct usage sum = {0};
  mach_timebase_info_data_t unit;
  mach_timebase_info(&unit);
  pid_t pids[1024];
  int count = proc_listpids(PROC_PGRP_ONLY, root, pids, sizeof pids) / (int)sizeof *pids;
  for (int i = 0; i < count; i++) {
    struct rusage_info_v2 used;
    if (proc_pid_rusage(pids[i], RUSAGE_INFO_V2, (rusage_info_t *)&used) != 0) continue;
    uint64_t time = used.ri_user_time + used.ri_system_time + used.ri_child_user_time +
                    used.ri_child_system_time;
    sum.cpu += time * unit.numer / unit.denom / 1000;
    sum.kib += used.ri_phys_footprint / 1024;
    sum.processes++;
  }
  return sum;
}

#else
#error "The spawner knows Linux and macOS; other systems use the Java fallback."
#endif
