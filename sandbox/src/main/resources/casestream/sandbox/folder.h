/* Measures the disk that a confined tree of processes fills, while it may be changing it. */

enum { MOST_FILES = 10000, DEEPEST_FOLDER = 64 };

struct disk_use {
  int64_t bytes, files;
};

/* The program may have made the folder unreadable, and may swap it for a link at any moment. */
static DIR *open_folder(int parent, const char *name) {
  int flags = O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC;
  int folder = openat(parent, name, O_RDONLY | flags);
  struct stat status;
  if (folder >= 0 && fstat(folder, &status) == 0 && status.st_mode & S_IXUSR) return fdopendir(folder);
  close(folder);
  int handle = openat(parent, name, O_PATH | flags);
  char path[32];
  snprintf(path, sizeof path, "/proc/self/fd/%d", handle);
  keyed_call(SYS_fchmodat, AT_FDCWD, (long)path, S_IRWXU);
  DIR *entries = opendir(path);
  close(handle);
  return entries;
}

static void add_folder(struct disk_use *use, int parent, const char *name, int depth) {
  if (depth > DEEPEST_FOLDER) use->files += MOST_FILES;
  DIR *folder = use->files > MOST_FILES ? NULL : open_folder(parent, name);
  if (!folder) return;
  for (struct dirent *entry; use->files <= MOST_FILES && (entry = readdir(folder));) {
    struct stat file;
    if (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0) continue;
    if (fstatat(dirfd(folder), entry->d_name, &file, AT_SYMLINK_NOFOLLOW) < 0) continue;
    use->files++;
    use->bytes += file.st_blocks * INT64_C(512);
    if (S_ISDIR(file.st_mode)) add_folder(use, dirfd(folder), entry->d_name, depth + 1);
  }
  closedir(folder);
}

/* The files without a name that have been counted. Several processes may hold one. */
static struct {
  uint64_t inodes[MOST_FILES + 1];
  size_t count;
} nameless;

static void add_nameless(struct disk_use *use, uint64_t inode, int64_t bytes) {
  for (size_t i = 0; i < nameless.count; i++) {
    if (nameless.inodes[i] == inode) return;
  }
  if (use->files++ < MOST_FILES) nameless.inodes[nameless.count++] = inode;
  use->bytes += bytes;
}

static void add_open_files(struct disk_use *use, int pid) {
  char path[32];
  snprintf(path, sizeof path, "/proc/%d/fd", pid);
  DIR *descriptors = opendir(path);
  if (!descriptors) return;
  for (struct dirent *entry; (entry = readdir(descriptors));) {
    struct stat file;
    if (fstatat(dirfd(descriptors), entry->d_name, &file, 0) == 0 && file.st_nlink == 0) {
      add_nameless(use, file.st_ino, file.st_blocks * INT64_C(512));
    }
  }
  closedir(descriptors);
}

/* The size of a file that is only mapped cannot be asked, so it counts as the largest allowed. */
static void add_mapped_files(struct disk_use *use, int pid, int64_t file_bytes) {
  char line[2 * LONGEST_PATH];
  snprintf(line, sizeof line, "/proc/%d/maps", pid);
  FILE *maps = fopen(line, "re");
  if (!maps) return;
  while (use->files <= MOST_FILES && fgets(line, sizeof line, maps)) {
    unsigned long long inode;
    int name = 0;
    /* Shared memory with no file behind it is listed like this too, and counts as memory. */
    if (strstr(line, " (deleted)\n") && sscanf(line, "%*s %*s %*s %*s %llu %n", &inode, &name) == 1 &&
        strcmp(line + name, "/dev/zero (deleted)\n") != 0) {
      add_nameless(use, inode, file_bytes);
    }
  }
  fclose(maps);
}

/* A deleted file takes room while it is open or mapped. `file_bytes` is the most that one file may
 * hold, or 0 once the tree has ended. */
static int fills_disk(const char *folder, int64_t most_bytes, int64_t file_bytes) {
  struct disk_use use = {0, 0};
  add_folder(&use, AT_FDCWD, folder, 0);
  if (file_bytes) {
    nameless.count = 0;
    look_as_child(1);
    for (size_t i = 0; i < table_size; i++) {
      if (table[i].ours) add_open_files(&use, table[i].pid);
    }
    for (size_t i = 0; i < table_size; i++) {
      if (table[i].ours) add_mapped_files(&use, table[i].pid, file_bytes);
    }
    look_as_child(0);
  }
  return use.bytes > most_bytes || use.files > MOST_FILES;
}
