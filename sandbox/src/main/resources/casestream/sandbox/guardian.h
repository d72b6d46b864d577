/* The spawner's own parent. A program that is not confined can stop or kill the process that
 * started it; this one then continues that process, or kills what the program left. */

static void ignore(int number) { (void)number; }

/* Returns only in the child, which goes on as the spawner. */
static void start_guardian(void) {
  adopt_orphans();
  pid_t spawner = fork();
  if (spawner < 0) exit(1);
  if (spawner == 0) {
    signal_at_parents_death(SIGTERM);
    return;
  }
  /* The spawner ends when its input does, and we follow it. */
  signal(SIGTERM, ignore);
  for (int status;;) {
    if (waitpid(spawner, &status, WUNTRACED) < 0) {
      if (errno != EINTR) break;
    } else if (WIFSTOPPED(status)) {
      /* If someone is stopping every process, they reach this one in the meantime. */
      poll(NULL, 0, 100);
      kill(spawner, SIGCONT);
    } else {
      break;
    }
  }
  for (int round = 0; round < 5000; round++) {
    pid_t dead;
    while ((dead = waitpid(-1, NULL, WNOHANG)) > 0) continue;
    if (dead < 0) break;
    kill_tree();
    poll(NULL, 0, 1);
  }
  exit(0);
}
