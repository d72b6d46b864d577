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

/* A file without a name takes room for as long as it is open. Children may share one. */
static void add_nameless_files(struct disk_use *use) {
  static ino_t seen[MOST_FILES + 1];
  size_t count = 0;
  for (size_t i = 0; i < table_size; i++) {
    if (!table[i].ours) continue;
    char path[32];
    snprintf(path, sizeof path, "/proc/%d/fd", table[i].pid);
    DIR *descriptors = opendir(path);
    if (!descriptors) continue;
    for (struct dirent *entry; use->files <= MOST_FILES && (entry = readdir(descriptors));) {
      struct stat file;
      if (fstatat(dirfd(descriptors), entry->d_name, &file, 0) < 0 || file.st_nlink > 0) continue;
      size_t known = 0;
      while (known < count && seen[known] != file.st_ino) known++;
      if (known < count) continue;
      seen[count++] = file.st_ino;
      use->files++;
      use->bytes += file.st_blocks * INT64_C(512);
    }
    closedir(descriptors);
  }
}

/* `living` says that the latest scan of the tree still holds. */
static int fills_disk(const char *folder, int64_t most_bytes, int living) {
  struct disk_use use = {0, 0};
  add_folder(&use, AT_FDCWD, folder, 0);
  if (living) add_nameless_files(&use);
  return use.bytes > most_bytes || use.files > MOST_FILES;
}
