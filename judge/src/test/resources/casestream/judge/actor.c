/* Misbehaves as the first word of its input says, so that one build serves many scenarios.
 * The right answer is always "ok". Children write their pids to the file named next. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static char role[32], path[4096], block[1 << 16];

static int is(const char *name) { return strcmp(role, name) == 0; }

static void spin(void) {
  for (volatile unsigned turn = 0;; turn++) continue;
}

static void hold(size_t mib) {
  volatile char *memory = malloc(mib << 20);
  for (size_t at = 0; at < mib << 20; at += 4096) memory[at] = 1;
}

static int descend(int depth) {
  volatile char frame[64] = {1};
  return depth == 0 ? 0 : descend(depth - 1) + frame[0];
}

static void leave_child(int detached) {
  if (scanf(" %4095[^\n]", path) != 1) exit(9);
  if (fork() == 0) {
    if (detached && (setsid() < 0 || fork() != 0)) _exit(0);
    FILE *file = fopen(path, "w");
    fprintf(file, "%d\n", getpid());
    fclose(file);
    sleep(100);
    _exit(0);
  }
  while (access(path, F_OK) != 0) usleep(1000);
  usleep(20000);
}

int main(void) {
  if (scanf("%31s", role) != 1) return 9;
  if (is("silent")) return 0;
  if (is("crlf")) return printf("OK  \r\n\r\n") < 0;
  if (is("binary")) return putchar(0xFF) < 0;
  if (is("echo")) {
    for (size_t count; (count = fread(block, 1, sizeof block, stdin));) fwrite(block, 1, count, stdout);
    return 0;
  }
  if (is("parent") || is("daemon")) leave_child(is("daemon"));
  if (is("parent") || is("spin")) spin();
  if (is("sleep")) sleep(100);
  if (is("nap")) usleep(400000);
  if (is("deaf-flood")) signal(SIGXFSZ, SIG_IGN);
  while (is("flood") || is("deaf-flood")) fwrite(block, 1, sizeof block, stdout);
  for (int i = 0; is("noisy") && i < 500; i++) fwrite(block, 1, sizeof block, stderr);
  if (is("noisy")) fputs("last words", stderr);
  while (is("hoard")) hold(1), usleep(200);
  while (is("drain") && getchar() != EOF) continue;
  if (is("deep") && descend(1000000) != 1000000) return 9;
  if (is("delegate") && fork() == 0) spin();
  if (is("share")) hold(40);
  for (int i = 0; (is("crowd") || is("share")) && i < 4; i++) {
    if (fork() != 0) continue;
    if (is("crowd")) hold(24), sleep(100);
    usleep(200000);
    _exit(0);
  }
  while (!is("daemon") && wait(NULL) > 0) continue;
  puts("ok");
  fflush(stdout);
  if (is("segv")) raise(SIGSEGV);
  return is("exit");
}
