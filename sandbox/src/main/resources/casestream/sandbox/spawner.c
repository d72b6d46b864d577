/* Starts one process at a time for a JVM, holds its tree to limits, and reports how it ended.
 *
 * The JVM cannot do this itself: it can set no limits, and a child's peak memory would start at the
 * JVM's. Requests come on stdin and replies go to stdout; NativeSpawner.java is the other end. The
 * end of stdin means that the JVM is gone, however it died. */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "tree.h"

/* Times are in microseconds. `size` bytes of strings follow, each ended by NUL: the folder, stdin,
 * stdout, as many NAME=VALUE as `variables` says, then argv. `inherits` adds our own environment.
 * `joined` says that stdin or stdout is a pipe. */
struct request {
  int64_t size, cpu, wall, memory_kib, output_bytes, stack_bytes, variables, inherits, joined;
};

enum { FOLDER, STDIN_PATH, STDOUT_PATH, FIRST_VARIABLE };

extern char **environ;

/* In the order of Exit.Cause. A RUNNING reply is a heartbeat, and another reply follows it. */
enum { EXITED, SIGNALLED, CPU, WALL, MEMORY, OUTPUT, NOT_STARTED, CANCELLED, RUNNING };

enum { TICK = 20000, STALL = 1000000, PROGRESS = 20000, PATIENCE = 10, KEPT = 32 << 10 };

static struct {
  int64_t cause, code, cpu, peak_kib, error_bytes;
  char errors[4 * KEPT];
} reply;

enum { REPLY_HEADER = 5 * sizeof(int64_t) };

static int wakeups[2];
static volatile sig_atomic_t leaving;
/* Shared memory, because some systems implement vfork as fork. */
static volatile int *start_error;

static void on_signal(int number) {
  int saved = errno;
  if (number != SIGCHLD) leaving = 1;
  if (write(wakeups[1], "", 1) < 0) errno = saved;
}

static int64_t now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * INT64_C(1000000) + time.tv_nsec / 1000;
}

static void receive(void *into, size_t size) {
  for (size_t done = 0; done < size && !leaving;) {
    ssize_t count = read(0, (char *)into + done, size - done);
    if (count > 0) done += count;
    else if (count == 0 || errno != EINTR) leaving = 1;
  }
}

static void transmit(const void *from, size_t size) {
  for (size_t done = 0; done < size && !leaving;) {
    ssize_t count = write(1, (const char *)from + done, size - done);
    if (count > 0) done += count;
    else if (errno != EINTR) leaving = 1;
  }
}

static void send_heartbeat(void) {
  int64_t heartbeat[5] = {RUNNING};
  transmit(heartbeat, sizeof heartbeat);
}

static int open_pipe(int ends[2]) {
  if (pipe(ends) < 0) return -1;
  fcntl(ends[0], F_SETFD, FD_CLOEXEC);
  fcntl(ends[1], F_SETFD, FD_CLOEXEC);
  return fcntl(ends[0], F_SETFL, O_NONBLOCK);
}

/* Keeps the start and the end of stderr: a crash explains itself last. */
static ssize_t drain(int errors) {
  static const char gap[] = "\n[...]\n";
  ssize_t count = read(errors, reply.errors + reply.error_bytes, 2 * KEPT);
  if (count > 0 && (reply.error_bytes += count) > 2 * KEPT) {
    memmove(reply.errors + KEPT, reply.errors + reply.error_bytes - KEPT, KEPT);
    memcpy(reply.errors + KEPT - (sizeof gap - 1), gap, sizeof gap - 1);
    reply.error_bytes = 2 * KEPT;
  }
  return count;
}

static void set_limit(int resource, rlim_t value) {
  struct rlimit limit;
  getrlimit(resource, &limit);
  limit.rlim_cur = value < limit.rlim_max ? value : limit.rlim_max;
  setrlimit(resource, &limit);
}

/* The request's variables, then the inherited ones that they do not replace. The caller frees it. */
static char **environment_for(const struct request *request, char **given) {
  size_t own = 0;
  while (request->inherits && environ[own]) own++;
  char **all = calloc(request->variables + own + 1, sizeof *all);
  if (!all) return NULL;
  memcpy(all, given, request->variables * sizeof *all);
  char **next = all + request->variables;
  for (size_t i = 0; i < own; i++) {
    int replaced = 0;
    for (int64_t j = 0; j < request->variables; j++) {
      replaced |= strncmp(environ[i], given[j], strcspn(given[j], "=") + 1) == 0;
    }
    if (!replaced) *next++ = environ[i];
  }
  return all;
}

static pid_t start(const struct request *limits, char **words, int in, int out, int errors) {
  pid_t child = vfork();
  if (child != 0) return child;
  char **argv = words + FIRST_VARIABLE + limits->variables;
  setpgid(0, 0);
  die_with_parent();
  set_limit(RLIMIT_STACK, limits->stack_bytes);
  /* One byte more, so that a full file proves that the limit was passed. */
  set_limit(RLIMIT_FSIZE, limits->output_bytes + 1);
  if (dup2(in, 0) >= 0 && dup2(out, 1) >= 0 && dup2(errors, 2) >= 0 && chdir(words[FOLDER]) == 0) {
    /* A file just written stays busy while a process forked meanwhile holds it open. */
    for (int tries = 0; execvp(argv[0], argv) && errno == ETXTBSY && tries < 50; tries++) {
      poll(NULL, 0, 2);
    }
  }
  *start_error = errno;
  _exit(127);
}

/* Collects every dead child, adopted ones too. Returns whether a living one remains. */
static int reap(pid_t child, int *ended) {
  for (;;) {
    int status;
    struct rusage used;
    pid_t dead = wait4(-1, &status, WNOHANG, &used);
    if (dead <= 0) return dead == 0;
    reply.cpu += (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * INT64_C(1000000) +
                 used.ru_utime.tv_usec + used.ru_stime.tv_usec;
    int64_t peak = used.ru_maxrss / MAXRSS_PER_KIB;
    if (peak > reply.peak_kib) reply.peak_kib = peak;
    if (dead == child) {
      *ended = 1;
      reply.cause = WIFEXITED(status) ? EXITED : SIGNALLED;
      reply.code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
    }
  }
}

static int overflows(int out, const struct request *limits) {
  struct stat file;
  return fstat(out, &file) == 0 && file.st_size > limits->output_bytes;
}

/* Waits until the child ends by itself (RUNNING), or must be ended (the reason). */
static int watch(pid_t child, const struct request *limits, int out, int errors, int *ended) {
  struct pollfd events[] = {{wakeups[0], POLLIN, 0}, {errors, POLLIN, 0}, {0, POLLIN, 0}};
  int64_t began = now(), sampled = began, progressed = began, cpu_then = 0;
  int heavy_samples = 0;
  for (int64_t time = began; !leaving; time = now()) {
    if (time - sampled >= TICK) {
      sampled = time;
      struct usage tree = measure_tree(child, limits->memory_kib);
      int64_t cpu = reply.cpu + tree.cpu;
      if (cpu >= cpu_then + PROGRESS) cpu_then = cpu, progressed = time;
      /* Between vfork and exec two processes show the same memory, so one sample proves nothing. */
      heavy_samples = tree.kib > limits->memory_kib ? heavy_samples + 1 : 0;
      int doubtful = heavy_samples == 1 && tree.processes > 1;
      if (!doubtful && tree.kib > reply.peak_kib) reply.peak_kib = tree.kib;
      if (overflows(out, limits)) return OUTPUT;
      if (reply.peak_kib > limits->memory_kib) return MEMORY;
      if (cpu > limits->cpu) return CPU;
      /* A tree that still gets CPU time is starved, not asleep, and the CPU limit will decide. */
      if (time - began > limits->wall * (time - progressed > STALL ? 1 : PATIENCE)) return WALL;
      send_heartbeat();
    }
    if (poll(events, 3, (sampled + TICK - time) / 1000 + 1) <= 0) continue;
    if (events[1].revents) drain(errors);
    if (events[0].revents) {
      char signals[64];
      if (read(wakeups[0], signals, sizeof signals) > 0) reap(child, ended);
      if (*ended) return RUNNING;
    }
    /* Nothing is sent while a process runs, so this is the end of stdin. */
    if (events[2].revents) leaving = 1;
  }
  return CANCELLED;
}

static void supervise(pid_t child, const struct request *limits, int out, int errors) {
  int ended = 0;
  forget_strangers();
  int reason = watch(child, limits, out, errors, &ended);
  if (!ended) kill(child, SIGKILL);
  kill(-child, SIGKILL);
  /* Bounded, because a process that changed its user cannot be killed. */
  for (int round = 0; reap(child, &ended) && round < 5000; round++) {
    kill_tree();
    poll(NULL, 0, 1);
  }
  for (int round = 0; round < 32 && drain(errors) > 0; round++) continue;
  if (*start_error) reply.cause = NOT_STARTED, reply.code = *start_error;
  else if (reason != RUNNING) reply.cause = reason;
  else if (overflows(out, limits)) reply.cause = OUTPUT;
  else if (reply.peak_kib > limits->memory_kib) reply.cause = MEMORY;
  else if (reply.cpu > limits->cpu) reply.cause = CPU;
}

static void close_if_pipe(int *descriptor) {
  struct stat file;
  if (fstat(*descriptor, &file) == 0 && S_ISFIFO(file.st_mode)) {
    close(*descriptor);
    *descriptor = -1;
  }
}

static void run(const struct request *limits, char **words) {
  memset(&reply, 0, REPLY_HEADER);
  *start_error = 0;
  int errors[2] = {-1, -1};
  int in = open(words[STDIN_PATH], O_RDONLY | O_CLOEXEC);
  int out = in < 0 ? -1 : open(words[STDOUT_PATH], O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
  pid_t child = out < 0 || open_pipe(errors) < 0 ? -1 : start(limits, words, in, out, errors[1]);
  if (child < 0) reply.cause = NOT_STARTED, reply.code = errno;
  if (limits->joined) {
    /* A copy kept here would hide from the partner that the process has closed its end. */
    close_if_pipe(&in);
    close_if_pipe(&out);
    send_heartbeat();
  }
  if (child >= 0) supervise(child, limits, out, errors[0]);
  if (reply.cause == NOT_STARTED) {
    reply.error_bytes = strlen(strcpy(reply.errors, strerror(reply.code)));
  }
  transmit(&reply, REPLY_HEADER + reply.error_bytes);
  close(in);
  close(out);
  close(errors[0]);
  close(errors[1]);
}

static void prepare(void) {
  /* A session of our own keeps the terminal's Ctrl-C from the programs. */
  setsid();
  adopt_orphans();
  set_limit(RLIMIT_CORE, 0);
  start_error = mmap(NULL, sizeof(int), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
  if (start_error == MAP_FAILED || open_pipe(wakeups) < 0) exit(1);
  fcntl(wakeups[1], F_SETFL, O_NONBLOCK);
  /* Handled rather than ignored, since programs would inherit an ignored signal. */
  struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_NOCLDSTOP};
  int handled[] = {SIGCHLD, SIGPIPE, SIGTERM, SIGHUP, SIGINT};
  for (size_t i = 0; i < sizeof handled / sizeof *handled; i++) sigaction(handled[i], &action, NULL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, NULL);
}

int main(void) {
  prepare();
  for (;;) {
    struct request request;
    receive(&request, sizeof request);
    if (leaving) return 0;
    char *text = malloc(request.size);
    char **words = malloc((request.size + 1) * sizeof *words);
    if (!text || !words) return 1;
    receive(text, request.size);
    if (leaving) return 0;
    size_t count = 0;
    for (char *at = text; at < text + request.size; at += strlen(at) + 1) words[count++] = at;
    words[count] = NULL;
    /* A process inherits whatever `environ` points to when it starts. */
    char **own = environ, **given = environment_for(&request, words + FIRST_VARIABLE);
    if (!given) return 1;
    environ = given;
    run(&request, words);
    environ = own;
    free(given);
    free(words);
    free(text);
  }
}
