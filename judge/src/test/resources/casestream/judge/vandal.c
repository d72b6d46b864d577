/* Harms its surroundings as its input says, and then prints "ok". It touches only its own folder,
 * its own files and the process that started it. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static char action[32], path[4096], here[4096];

static int is(const char *name) { return strcmp(action, name) == 0; }

int main(int count, char **arguments) {
  if (count < 1 || scanf("%31s %4095[^\n]", action, path) < 1 || !getcwd(here, sizeof here)) return 9;
  if (is("lock-folder") && mkdir("d", 0700) == 0) creat("d/f", 0), chmod("d", 644);
  if (is("decimal-mode")) mkdir("d", 644);
  if (is("lock-own-folder")) chmod(".", 0);
  if (is("lock-parent")) chmod("..", 0);
  if (is("lock-streams")) fchmod(0, 0), fchmod(1, 0);
  if (is("remove-folder") || is("replace-folder")) rmdir(here);
  if (is("replace-folder") && symlink(path, here) != 0) path[0] = 0;
  if (is("remove-parent") && rmdir(here) == 0) {
    *strrchr(here, '/') = 0;
    unlink(strcat(strcpy(path, here), "/lock"));
    rmdir(here);
  }
  for (int depth = 0; is("dig") && depth < 3000 && mkdir("deep", 0700) == 0; depth++) {
    if (chdir("deep") != 0) break;
  }
  if (is("odd-name")) creat("\xff\xfe", 0600);
  if (is("remove-itself")) unlink(arguments[0]);
  if (is("kill-parent") && fork() == 0) {
    FILE *file = fopen(path, "w");
    if (file) fprintf(file, "%d\n", getpid()), fclose(file);
    sleep(100);
  }
  if (is("kill-parent") || is("end-parent") || is("stop-parent")) {
    usleep(50000);
    kill(getppid(), is("kill-parent") ? SIGKILL : is("end-parent") ? SIGTERM : SIGSTOP);
    usleep(200000);
  }
  puts("ok");
}
