/* Starts one process at a time for a JVM, holds its tree to limits, and reports how it ended.
 *
 * The JVM cannot do this itself: it can set no limits, and a child's peak memory would start at the
 * JVM's. Requests come on stdin and replies go to stdout; NativeSpawner.java is the other end. The
 * end of stdin means that the JVM is gone, however it died.
 *
 * Given an argument, the newest version of Landlock to use, it confines every process.
 * Its first reply answers no request: EXITED if it is ready, or NOT_STARTED with the reason. */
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
#include "confine.h"
#include "guardian.h"
#include "activity.h"

/* Times are in microseconds. `size` bytes of strings follow, each ended by NUL: the folder, stdin,
 * stdout, the folder that a confined process may write, as many paths as `readable` says, as many
 * NAME=VALUE as `variables` says, then argv. `inherits` adds our own environment, but for each NAME
 * that has no value. `joined` says that stdin and stdout are pipes; the JVM then applies the backstop,
 * since only it sees both ends. For `lasting`, see confine.h, and for `purpose`, resident.h. */
struct request {
  int64_t size, cpu, wall, memory_kib, output_bytes, stack_bytes, folder_bytes;
  int64_t readable, lasting, variables, inherits, joined, purpose;
};

/* As in SpawnerProcess.Purpose. STOP has no strings and no reply: it ends the process, if one runs. */
enum { RUN_PROCESS, START_RESIDENT, SERVE_CASE, STOP };

enum { FOLDER, STDIN_PATH, STDOUT_PATH, OWN_FOLDER, FIRST_READABLE };

extern char **environ;

/* In the order of Exit.Cause. A RUNNING reply is a heartbeat, and another reply follows it. The code
 * of WALL is the number of processes that a signal has stopped. */
enum { EXITED, SIGNALLED, CPU, WALL, MEMORY, OUTPUT, TASKS, DISK, NOT_STARTED, CANCELLED };
enum { RUNNING = -1 };

enum { TICK = 20000, STALL = 1000000, PROGRESS = 20000, PATIENCE = 10, KEPT = 32 << 10 };

/* A longer gap between two samples means that the machine stood still. A program can
 * cause such gaps, so only so many are taken off its time. */
enum { PAUSE = 250000, MOST_PAUSES = 20 };

static struct {
  int64_t cause, code, cpu, peak_kib, error_bytes;
  char errors[4 * KEPT];
} reply;

enum { REPLY_HEADER = 5 * sizeof(int64_t) };

static int wakeups[2], confining;
/* The tasks of the whole system, when they were last counted for a confined process. */
static int64_t tasks_then;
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

/* After RUNNING come the fields of Activity.java. */
static void send_heartbeat(int activity, int64_t cpu, int64_t time) {
  int64_t heartbeat[5] = {RUNNING, activity, cpu, time};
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
  char **next = all;
  for (int64_t j = 0; j < request->variables; j++) {
    if (strchr(given[j], '=')) *next++ = given[j];
  }
  for (size_t i = 0; i < own; i++) {
    int replaced = 0;
    for (int64_t j = 0; j < request->variables; j++) {
      size_t length = strcspn(given[j], "=");
      replaced |= strncmp(environ[i], given[j], length) == 0 && environ[i][length] == '=';
    }
    if (!replaced) *next++ = environ[i];
  }
  return all;
}

/* The child gets `descriptors` as its 0, 1 and so on. The list ends with -1. */
static pid_t start(const struct request *limits, char **words, int rules, const int *descriptors) {
  pid_t child = vfork();
  if (child != 0) return child;
  char **argv = words + FIRST_READABLE + limits->readable + limits->variables;
  if (!confining) setpgid(0, 0);
  set_limit(RLIMIT_STACK, limits->stack_bytes);
  /* One byte more, so that a full file proves that the limit was passed. */
  set_limit(RLIMIT_FSIZE, limits->output_bytes + 1);
  int given = 0;
  while (descriptors[given] >= 0 && dup2(descriptors[given], given) >= 0) given++;
  if (descriptors[given] < 0 && chdir(words[FOLDER]) == 0 &&
      (!confining || confine_child(rules, limits->output_bytes + 1, tasks_then) == 0)) {
    /* Only now, because a change of user cancels it. */
    signal_at_parents_death(SIGKILL);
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

/* The confined tree that is being watched, or 0; and whether we have stopped it. */
static pid_t confined_group;
static int stopped_group;

/* Hundreds of busy processes would leave us no CPU time to count them. So when the system gains
 * many tasks, the tree waits until the next sample shows whether they are its own. */
static void stop_if_multiplying(void) {
  if (!confined_group || system_tasks() <= tasks_then + MOST_TASKS / 2) return;
  kill(-confined_group, SIGSTOP);
  stopped_group = 1;
  tasks_then = system_tasks();
}

/* A process that has been started, or a case that a resident process is serving. Only the latter has
 * `answers`, which is otherwise -1. */
struct run {
  const struct request *limits;
  const char *own_folder;
  pid_t child;
  int out, errors, answers, ended, samples, heavy_samples, pauses;
  int64_t began, progressed, cpu_before, cpu_then, stopped;
};

/* Measures the tree. Returns the limit that it has passed, or RUNNING. */
static int sample(struct run *run, int64_t time) {
  const struct request *limits = run->limits;
  struct usage tree = measure_tree(run->child, limits->memory_kib, stop_if_multiplying);
  /* A resident's earlier cases do not count. Measuring before each case would take too long. */
  if (run->answers >= 0 && run->samples++ == 0) run->cpu_before = tree.cpu;
  int64_t cpu = reply.cpu + tree.cpu - run->cpu_before;
  if (cpu >= run->cpu_then + PROGRESS) run->cpu_then = cpu, run->progressed = time;
  /* Between vfork and exec two processes show the same memory, so one sample proves nothing. */
  run->heavy_samples = tree.kib > limits->memory_kib ? run->heavy_samples + 1 : 0;
  int doubtful = run->heavy_samples == 1 && tree.processes > 1;
  if (!doubtful && tree.kib > reply.peak_kib) reply.peak_kib = tree.kib;
  run->stopped = tree.stopped;
  if (confining && tree.tasks > MOST_TASKS) return TASKS;
  if (confining && fills_disk(run->own_folder, limits->folder_bytes, limits->output_bytes)) {
    return DISK;
  }
  if (overflows(run->out, limits)) return OUTPUT;
  if (reply.peak_kib > limits->memory_kib) return MEMORY;
  if (cpu > limits->cpu) return CPU;
  if (limits->joined) return RUNNING;
  /* A tree that still gets CPU time is starved, not asleep, and the CPU limit will decide. */
  int patience = time - run->progressed > STALL ? 1 : PATIENCE;
  return time - run->began > limits->wall * patience ? WALL : RUNNING;
}

/* Waits until the child ends by itself or answers (RUNNING), or must be ended (the reason). */
static int watch(struct run *run) {
  run->began = run->progressed = now();
  confined_group = confining ? run->child : 0;
  stopped_group = 0;
  forget_strangers();
  struct pollfd events[] = {{wakeups[0], POLLIN, 0}, {run->errors, POLLIN, 0}, {0, POLLIN, 0},
                            {attribute_calls, POLLIN, 0}, {run->answers, POLLIN, 0}};
  int64_t sampled = run->began;
  for (int64_t time = sampled; !leaving; time = now()) {
    if (time > sampled) stop_if_multiplying();
    if (stopped_group || time - sampled >= TICK) {
      if (time - sampled > PAUSE && run->pauses++ < MOST_PAUSES) {
        run->began += time - sampled, run->progressed += time - sampled;
      }
      sampled = time;
      int reason = sample(run, time);
      if (reason != RUNNING) return reason;
      if (stopped_group) kill(-run->child, SIGCONT), stopped_group = 0;
      send_heartbeat(run->limits->joined ? activity_of_tree() : WORKING, run->cpu_then, time);
    }
    if (poll(events, 5, confining ? 5 : (sampled + TICK - time) / 1000 + 1) <= 0) continue;
    if (events[1].revents) drain(run->errors);
    if (events[3].revents & POLLIN) answer_attribute_call(run->own_folder);
    if (events[0].revents) {
      char signals[64];
      if (read(wakeups[0], signals, sizeof signals) > 0) reap(run->child, &run->ended);
      if (run->ended) return RUNNING;
    }
    /* While a process runs, this is either STOP or the end of stdin. */
    if (events[2].revents) {
      struct request stop;
      receive(&stop, sizeof stop);
      return CANCELLED;
    }
    if (events[4].revents && !stopped_group) return RUNNING;
  }
  return CANCELLED;
}

static void end_tree(struct run *run) {
  if (!run->ended) kill(run->child, SIGKILL);
  kill(-run->child, SIGKILL);
  /* Bounded, because a process that changed its user cannot be killed. */
  for (int round = 0; reap(run->child, &run->ended) && round < 5000; round++) {
    kill_tree();
    poll(NULL, 0, 1);
  }
}

/* Completes the reply. `reason` is what `watch` returned. */
static void conclude(struct run *run, int reason) {
  const struct request *limits = run->limits;
  for (int round = 0; round < 32 && drain(run->errors) > 0; round++) continue;
  int wrote_too_much = reply.cause == SIGNALLED && reply.code == SIGXFSZ;
  if (*start_error) reply.cause = NOT_STARTED, reply.code = *start_error;
  else if (reason == WALL) reply.cause = WALL, reply.code = run->stopped;
  else if (reason != RUNNING) reply.cause = reason;
  else if (confining && fills_disk(run->own_folder, limits->folder_bytes, 0)) reply.cause = DISK;
  else if (wrote_too_much || overflows(run->out, limits)) reply.cause = OUTPUT;
  else if (reply.peak_kib > limits->memory_kib) reply.cause = MEMORY;
  else if (reply.cpu > limits->cpu) reply.cause = CPU;
}

static void refuse(const char *why) {
  reply.cause = NOT_STARTED;
  reply.error_bytes = strlen(strcpy(reply.errors, why));
}

/* Opens the request's streams, and starts its process. If that fails, the run's child is -1 and errno
 * says why. `more` are two more descriptors for the process, or -1. */
static struct run open_and_start(const struct request *limits, char **words, int *in, int errors[2],
                                 const int more[2]) {
  *in = open(words[STDIN_PATH], O_RDONLY | O_CLOEXEC);
  int out = *in < 0 ? -1 : open(words[STDOUT_PATH], O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
  struct access access = {words[OWN_FOLDER], words[STDIN_PATH], words[STDOUT_PATH],
                          words + FIRST_READABLE, limits->readable, limits->lasting};
  int rules = out < 0 ? -1 : confining ? rules_for(&access) : 0;
  int ready = rules >= 0 && open_pipe(errors) == 0;
  int descriptors[] = {*in, out, errors[1], more[0], more[1], -1};
  pid_t child = ready ? start(limits, words, rules, descriptors) : -1;
  return (struct run){limits, words[OWN_FOLDER], child, out, errors[0], .answers = -1};
}

/* A copy kept here would hide from the other end that the process has closed the pipe. */
static void hand_over_pipe(int *descriptor, struct stat *file) {
  if (fstat(*descriptor, file) == 0 && S_ISFIFO(file->st_mode)) {
    close(*descriptor);
    *descriptor = -1;
  }
}

static void run_process(const struct request *limits, char **words) {
  int in, errors[2] = {-1, -1};
  struct run run = open_and_start(limits, words, &in, errors, (int[]){-1, -1});
  if (run.child < 0) reply.cause = NOT_STARTED, reply.code = errno;
  if (limits->joined) {
#ifdef F_SETPIPE_SZ
    /* As on other judges, one side may write this much ahead of the other's reading. */
    fcntl(in, F_SETPIPE_SZ, 1 << 20);
#endif
    hand_over_pipe(&in, joined_pipes);
    hand_over_pipe(&run.out, joined_pipes + 1);
    send_heartbeat(WORKING, 0, now());
  }
  if (run.child >= 0) {
    int reason = watch(&run);
    end_tree(&run);
    conclude(&run, reason);
  }
  if (reply.cause == NOT_STARTED) refuse(strerror(reply.code));
  close(in);
  close(run.out);
  close(errors[0]);
  close(errors[1]);
}

#include "resident.h"

static void serve(const struct request *request, char **words) {
  memset(&reply, 0, REPLY_HEADER);
  *start_error = 0;
  if (confining) tasks_then = system_tasks();
  if (request->purpose == RUN_PROCESS) run_process(request, words);
  else if (request->purpose == START_RESIDENT) start_resident(request, words);
  else serve_case(request, words);
  transmit(&reply, REPLY_HEADER + reply.error_bytes);
}

static void prepare(void) {
  /* A session of our own keeps the terminal's Ctrl-C from the programs. */
  setsid();
  start_guardian();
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

int main(int count_of_arguments, char **arguments) {
  prepare();
  confining = count_of_arguments == 2;
  const char *obstacle = confining ? prepare_confinement(atoi(arguments[1])) : NULL;
  if (obstacle) refuse(obstacle);
  transmit(&reply, REPLY_HEADER + reply.error_bytes);
  if (obstacle) return 1;
  for (;;) {
    struct request request;
    receive(&request, sizeof request);
    if (leaving) return 0;
    if (request.purpose == STOP) continue;
    char *text = malloc(request.size);
    char **words = malloc((request.size + 1) * sizeof *words);
    if (!text || !words) return 1;
    receive(text, request.size);
    if (leaving) return 0;
    size_t count = 0;
    for (char *at = text; at < text + request.size; at += strlen(at) + 1) words[count++] = at;
    words[count] = NULL;
    /* A process inherits whatever `environ` points to when it starts. */
    char **own = environ, **given = environment_for(&request, words + FIRST_READABLE + request.readable);
    if (!given) return 1;
    environ = given;
    serve(&request, words);
    environ = own;
    free(given);
    free(words);
    free(text);
  }
}
