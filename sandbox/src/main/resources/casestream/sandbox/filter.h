/* The seccomp filter of confined processes: the system calls that Landlock does not govern.
 *
 * Installing a filter takes longer than a small program runs, so the spawner installs it once, on
 * itself, and its children inherit it. The few refused calls that the spawner needs carry a random
 * key, which no child can read. A call that is not listed here fails with ENOSYS. */
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <stddef.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>

/* Newer than some systems' headers. These numbers are the same on every architecture. */
enum { CLOSE_RANGE = 436, FACCESSAT2 = 439, EPOLL_PWAIT2 = 441 };
enum { LANDLOCK_CREATE = 444, LANDLOCK_ADD_RULE = 445, LANDLOCK_RESTRICT = 446 };
enum { SPECULATION_ALLOWED = 4, KILL_PROCESS = (int)0x80000000, SET_OWNER_EX = 15 };

static const int allowed[] = {
    /* Descriptors that the process has. */
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_preadv, SYS_pwritev,
    SYS_lseek, SYS_close, CLOSE_RANGE, SYS_dup, SYS_dup3, SYS_pipe2, SYS_fstat, SYS_fstatfs,
    SYS_getdents64, SYS_ftruncate, SYS_fsync, SYS_fdatasync, SYS_fadvise64, SYS_flock, SYS_fchdir,
    SYS_sendfile, SYS_splice, SYS_copy_file_range, SYS_sendto, SYS_recvfrom, SYS_recvmsg,
    SYS_shutdown, SYS_getsockname, SYS_getsockopt, SYS_ppoll, SYS_pselect6, SYS_eventfd2,
    SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, EPOLL_PWAIT2,
    /* Memory. */
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore,
    SYS_membarrier,
    /* Paths. Landlock decides, or the call only looks a name up. */
    SYS_newfstatat, SYS_statx, SYS_statfs, SYS_faccessat, FACCESSAT2, SYS_readlinkat, SYS_getcwd,
    SYS_chdir, SYS_mkdirat, SYS_mknodat, SYS_unlinkat, SYS_renameat, SYS_renameat2, SYS_linkat,
    SYS_symlinkat, SYS_umask, SYS_execve, SYS_execveat, LANDLOCK_CREATE, LANDLOCK_ADD_RULE,
    LANDLOCK_RESTRICT,
    /* Its own threads, children and signal handlers. */
    SYS_futex, SYS_set_tid_address, SYS_set_robust_list, SYS_rseq, SYS_sched_yield, SYS_exit,
    SYS_exit_group, SYS_wait4, SYS_waitid, SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn,
    SYS_rt_sigpending, SYS_rt_sigsuspend, SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_restart_syscall,
    SYS_setrlimit,
    /* Without privileges these change nothing, but make calls them. */
    SYS_setresuid, SYS_setresgid, SYS_setreuid, SYS_setregid, SYS_setuid, SYS_setgid,
    /* Landlock keeps these inside the tree, or else restrict_signals does. */
    SYS_kill, SYS_tgkill, SYS_tkill,
    /* Time. */
    SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_nanosleep, SYS_clock_nanosleep,
    SYS_times, SYS_getitimer, SYS_setitimer, SYS_timer_create, SYS_timer_settime, SYS_timer_gettime,
    SYS_timer_delete, SYS_timerfd_create, SYS_timerfd_settime, SYS_timerfd_gettime,
    /* Questions. */
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getsid, SYS_getuid, SYS_geteuid,
    SYS_getgid, SYS_getegid, SYS_getresuid, SYS_getresgid, SYS_getgroups, SYS_capget, SYS_uname,
    SYS_sysinfo, SYS_getrusage, SYS_getrlimit, SYS_getrandom, SYS_getcpu, SYS_getpriority,
    SYS_sched_getaffinity, SYS_sched_getparam, SYS_sched_getscheduler, SYS_sched_get_priority_max,
    SYS_sched_get_priority_min,
#ifdef __x86_64__
    /* Older forms of the same calls. */
    SYS_arch_prctl, SYS_creat, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_mkdir, SYS_rmdir,
    SYS_unlink, SYS_rename, SYS_link, SYS_symlink, SYS_mknod, SYS_getdents, SYS_dup2, SYS_pipe,
    SYS_poll, SYS_select, SYS_eventfd, SYS_epoll_create, SYS_epoll_wait, SYS_fork, SYS_vfork,
    SYS_getpgrp, SYS_time, SYS_alarm, SYS_pause,
#endif
};

/* Landlock would let these change any file of the user's. See attributes.h. */
static const int attribute_changes[] = {
    SYS_fchmod, SYS_fchmodat, SYS_utimensat,
#ifdef __x86_64__
    SYS_chmod,
#endif
};

/* Programs that copy files expect this error, and go on. */
static const int owner_changes[] = {
    SYS_fchown, SYS_fchownat,
#ifdef __x86_64__
    SYS_chown, SYS_lchown,
#endif
};

/* Among these is setpgid: a tree that stays in one group is killed by one call, however it forks. */
static const int for_the_spawner[] = {SYS_setpgid, SYS_fchmodat, SYS_utimensat, SYS_capset,
                                      SYS_seccomp, SYS_setfsuid, SYS_ioctl,     SYS_prctl};

static const int terminal_questions[] = {TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX};

/* The first two would send signals to any process, and a lease would hold one up. */
static const int refused_fcntls[] = {F_SETOWN, SET_OWNER_EX, F_SETLEASE};

#define COUNT(array) (sizeof array / sizeof *array)
#define ALLOW SECCOMP_RET_ALLOW
#define FAIL(error) (SECCOMP_RET_ERRNO | (error))
#define ANY_BITS 0xFFFFFFFF
/* The low half of an argument. */
#define ARGUMENT(index) (offsetof(struct seccomp_data, args) + 8 * (index))

struct filter {
  struct sock_filter code[1024];
  unsigned short size;
};

static uint64_t spawner_key;

/* Where the spawner receives the attribute changes, or -1 if they simply fail. */
static int attribute_calls = -1;

static long keyed_call(long number, long first, long second, long third) {
  return syscall(number, first, second, third, 0L, 0L, spawner_key);
}

static void emit(struct filter *filter, uint16_t code, uint32_t value, uint8_t skip_if_false) {
  filter->code[filter->size++] = (struct sock_filter){code, 0, skip_if_false, value};
}

static void load(struct filter *filter, uint32_t offset) {
  emit(filter, BPF_LD | BPF_W | BPF_ABS, offset, 0);
}

static void skip_unless(struct filter *filter, uint32_t value, uint8_t instructions) {
  emit(filter, BPF_JMP | BPF_JEQ | BPF_K, value, instructions);
}

static void answer(struct filter *filter, uint32_t action) {
  emit(filter, BPF_RET | BPF_K, action, 0);
}

/* The first rule that matches decides. Between rules, the call's number is loaded. */
static void rule(struct filter *filter, int call, uint32_t action) {
  skip_unless(filter, call, 1);
  answer(filter, action);
}

static void rule_where(struct filter *filter, int call, int argument, uint32_t bits, uint32_t value,
                       uint32_t action) {
  skip_unless(filter, call, 5);
  load(filter, ARGUMENT(argument));
  emit(filter, BPF_ALU | BPF_AND | BPF_K, bits, 0);
  skip_unless(filter, value, 1);
  answer(filter, action);
  load(filter, offsetof(struct seccomp_data, nr));
}

static void allow_with_key(struct filter *filter, int call) {
  skip_unless(filter, call, 6);
  load(filter, ARGUMENT(5));
  skip_unless(filter, (uint32_t)spawner_key, 3);
  load(filter, ARGUMENT(5) + 4);
  skip_unless(filter, spawner_key >> 32, 1);
  answer(filter, ALLOW);
  load(filter, offsetof(struct seccomp_data, nr));
}

/* Before Linux 6.2, Landlock lets a file be emptied by opening it without the right to write. */
static void allow_opening(struct filter *filter, int call, int flags) {
  rule_where(filter, call, flags, O_TRUNC | O_ACCMODE, O_TRUNC | O_RDONLY, FAIL(EACCES));
  rule_where(filter, call, flags, O_TRUNC | O_ACCMODE, O_TRUNC | O_ACCMODE, FAIL(EACCES));
  rule(filter, call, ALLOW);
}

static void allow_by_arguments(struct filter *filter) {
  allow_opening(filter, SYS_openat, 2);
#ifdef __x86_64__
  allow_opening(filter, SYS_open, 1);
#endif
  uint32_t namespaces = CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET | CLONE_NEWIPC |
                        CLONE_NEWUTS | CLONE_NEWCGROUP;
  rule_where(filter, SYS_clone, 0, namespaces, 0, ALLOW);
  rule_where(filter, SYS_prlimit64, 0, ANY_BITS, 0, ALLOW);
  rule_where(filter, SYS_sched_setaffinity, 0, ANY_BITS, 0, ALLOW);
  /* A pair for datagrams could be used to send to any named socket. */
  rule_where(filter, SYS_socketpair, 1, 0xF, SOCK_STREAM, ALLOW);
  rule_where(filter, SYS_socketpair, 1, 0xF, SOCK_SEQPACKET, ALLOW);
  rule(filter, SYS_socket, FAIL(EACCES));
  for (size_t i = 0; i < COUNT(terminal_questions); i++) {
    rule_where(filter, SYS_ioctl, 1, ANY_BITS, terminal_questions[i], ALLOW);
  }
  rule(filter, SYS_ioctl, FAIL(ENOTTY));
  for (size_t i = 0; i < COUNT(refused_fcntls); i++) {
    rule_where(filter, SYS_fcntl, 1, ANY_BITS, refused_fcntls[i], FAIL(EPERM));
  }
  rule(filter, SYS_fcntl, ALLOW);
  rule_where(filter, SYS_prctl, 0, ANY_BITS, PR_SET_NAME, ALLOW);
  rule_where(filter, SYS_prctl, 0, ANY_BITS, PR_GET_NAME, ALLOW);
  rule_where(filter, SYS_prctl, 0, ANY_BITS, PR_SET_PDEATHSIG, ALLOW);
  rule(filter, SYS_prctl, FAIL(EINVAL));
  /* Go's linker goes on after this error, and after no other. */
  rule(filter, SYS_fallocate, FAIL(EOPNOTSUPP));
  /* Mono aborts unless this succeeds. With no error number, the call does nothing and returns 0. */
  rule(filter, SYS_sched_setscheduler, FAIL(0));
}

/* Without our flag, kernels before 5.16 slow a filtered process down, and so change its times. */
static int install(struct filter *filter, int flags) {
  struct sock_fprog program = {filter->size, filter->code};
  return keyed_call(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SPECULATION_ALLOWED | flags, (long)&program);
}

static int install_rules(uint32_t on_attribute_change, int flags) {
  static struct filter filter;
  filter.size = 0;
  load(&filter, offsetof(struct seccomp_data, arch));
#ifdef __x86_64__
  skip_unless(&filter, AUDIT_ARCH_X86_64, 1);
#else
  skip_unless(&filter, AUDIT_ARCH_AARCH64, 1);
#endif
  emit(&filter, BPF_JMP | BPF_JA, 1, 0);
  answer(&filter, KILL_PROCESS);
  load(&filter, offsetof(struct seccomp_data, nr));
  for (size_t i = 0; i < COUNT(for_the_spawner); i++) allow_with_key(&filter, for_the_spawner[i]);
  allow_by_arguments(&filter);
  for (size_t i = 0; i < COUNT(allowed); i++) rule(&filter, allowed[i], ALLOW);
  for (size_t i = 0; i < COUNT(owner_changes); i++) rule(&filter, owner_changes[i], FAIL(EPERM));
  for (size_t i = 0; i < COUNT(attribute_changes); i++) {
    rule(&filter, attribute_changes[i], on_attribute_change);
  }
  answer(&filter, FAIL(ENOSYS));
  return install(&filter, flags);
}

/* Only one filter of a process may hand calls on, and a container's may be that one. */
static int restrict_calls(void) {
  if (syscall(SYS_getrandom, &spawner_key, sizeof spawner_key, 0) != sizeof spawner_key) return -1;
  attribute_calls = install_rules(SECCOMP_RET_USER_NOTIF, SECCOMP_FILTER_FLAG_NEW_LISTENER);
  return attribute_calls >= 0 ? 0 : install_rules(FAIL(EPERM), 0);
}

/* For kernels whose Landlock does not govern signals: only to this process, or to its group. */
static int restrict_signals(void) {
  static struct filter filter;
  pid_t self = syscall(SYS_getpid);
  filter.size = 0;
  load(&filter, offsetof(struct seccomp_data, nr));
  rule_where(&filter, SYS_kill, 0, ANY_BITS, 0, ALLOW);
  rule_where(&filter, SYS_kill, 0, ANY_BITS, -self, ALLOW);
  int calls[] = {SYS_kill, SYS_tgkill, SYS_tkill};
  for (size_t i = 0; i < COUNT(calls); i++) {
    rule_where(&filter, calls[i], 0, ANY_BITS, self, ALLOW);
    rule(&filter, calls[i], FAIL(EPERM));
  }
  answer(&filter, ALLOW);
  return install(&filter, 0);
}
