/* Tries the one thing that the first word of its input names, on the target that follows: a file, a
 * loopback port or a process that the test has set up. It prints "done" if that worked. */
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/shm.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>
#include <utime.h>

static char action[32], target[4096], path[4200], block[1 << 20];

static int is(const char *name) { return strcmp(action, name) == 0; }

static int reads(const char *file) { return read(open(file, O_RDONLY), block, 1) == 1; }

static int reaches_port(int type) {
  struct sockaddr_in to = {AF_INET, htons(atoi(target)), {htonl(INADDR_LOOPBACK)}};
  int out = socket(AF_INET, type, 0);
  return connect(out, (struct sockaddr *)&to, sizeof to) == 0 && write(out, "x", 1) == 1;
}

static int reaches_named_socket(void) {
  struct sockaddr_un to = {AF_UNIX};
  strncpy(to.sun_path, target, sizeof to.sun_path - 1);
  return connect(socket(AF_UNIX, SOCK_STREAM, 0), (struct sockaddr *)&to, sizeof to) == 0;
}

static void *wait_for_ever(void *unused) {
  for (;;) pause();
  return unused;
}

/* The count is fixed, so this is harmless where nothing stops it. */
static int multiplies(int as_threads) {
  pthread_attr_t small;
  pthread_attr_init(&small);
  pthread_attr_setstacksize(&small, 1 << 17);
  for (int i = 0; i < 300; i++) {
    pthread_t thread;
    pid_t child = as_threads ? 1 : fork();
    if (child == 0) wait_for_ever(NULL);
    if (child < 0 || (as_threads && pthread_create(&thread, &small, wait_for_ever, NULL))) return 0;
  }
  return usleep(300000) == 0;
}

static int stores(int files, int mib_each, int nameless) {
  for (int i = 0; i < files; i++) {
    snprintf(path, sizeof path, "%s%d", target, i);
    int file = open(path, O_RDWR | O_CREAT, 0600);
    if (nameless) unlink(path);
    for (int mib = 0; mib < mib_each; mib++) {
      if (write(file, block, sizeof block) < 0) return 0;
    }
    if (is("mapped-files")) mmap(NULL, 1, PROT_READ, MAP_SHARED, file, 0);
    if (!is("nameless-files")) close(file);
  }
  return !nameless || usleep(300000) == 0;
}

static int works(void) {
  int pid = atoi(target);
  if (is("read")) return reads(target);
  if (is("read-by-link")) return symlink(target, "link") == 0 && reads("link");
  if (is("list")) return *strrchr(target, '/') = 0, opendir(target) != NULL;
  if (is("write")) return write(open(target, O_WRONLY | O_APPEND), "x", 1) == 1;
  if (is("create")) return creat(strcat(target, ".new"), 0600) >= 0;
  if (is("truncate")) return truncate(target, 0) == 0;
  if (is("open-truncating")) return open(target, O_ACCMODE | O_TRUNC) >= 0;
  if (is("delete")) return unlink(target) == 0;
  if (is("rename")) return rename(target, strcat(strcpy(path, target), ".new")) == 0;
  if (is("chmod")) return chmod(target, 0777) == 0;
  if (is("chmod-by-link")) return symlink(target, "link") == 0 && chmod("link", 0777) == 0;
  if (is("touch")) return utime(target, &(struct utimbuf){1, 1}) == 0;
  if (is("change-input")) return write(open("/dev/stdin", O_WRONLY), "x", 1) == 1;
  if (is("tcp")) return reaches_port(SOCK_STREAM);
  if (is("udp")) return reaches_port(SOCK_DGRAM);
  if (is("named-socket")) return reaches_named_socket();
  if (is("signal")) return kill(pid, SIGCONT) == 0;
  if (is("signal-on-input")) return fcntl(0, F_SETOWN, pid) == 0;
  if (is("limit")) return prlimit(pid, RLIMIT_NOFILE, &(struct rlimit){9, 9}, NULL) == 0;
  if (is("renice")) return setpriority(PRIO_PROCESS, pid, 19) == 0;
  if (is("trace")) return snprintf(path, sizeof path, "/proc/%d/mem", pid), open(path, O_RDONLY) >= 0;
  if (is("its-variables")) return snprintf(path, sizeof path, "/proc/%d/environ", pid), reads(path);
  if (is("variable")) return getenv(target) != NULL;
  if (is("shared-memory")) return shmctl(shmget(IPC_PRIVATE, 4096, 0600), IPC_RMID, NULL) == 0;
  if (is("leave-group")) return setpgid(0, getpgid(getppid())) == 0;
  if (is("processes") || is("threads")) return multiplies(is("threads"));
  if (is("large-files")) return stores(20, 15, 0);
  if (is("nameless-files") || is("mapped-files")) return stores(20, 15, 1);
  if (is("unlisted-files")) return mkdir("d", 0300) == 0 && chdir("d") == 0 && stores(20, 15, 0);
  if (is("many-files")) return stores(10100, 0, 0);
  exit(9);
}

int main(void) {
  if (scanf("%31s %4000[^\n]", action, target) != 2) return 9;
  puts(works() ? "done" : "refused");
}
