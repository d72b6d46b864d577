package casestream.judge.build.cache;

import casestream.judge.program.BuildException;
import casestream.sandbox.Cancellation;
import casestream.sandbox.Deletion;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Function;

/**
 * The builds of one bundle with one toolchain. When a header or a library changes, the next build
 * gets a new folder, because another process may be in the middle of a run with the old one.
 *
 * @param folders gives the program's folder at a path
 */
public record BuildSlot(
    SlotFiles files, Compilation compilation, Function<Path, BuildFolder> folders) {
  /** A folder with a whole build of the inputs as they are now. */
  public BuildFolder current(Cancellation cancellation) throws IOException, BuildException {
    return files.locked(
        () -> {
          int newest = files.newest();
          BuildRecord record = new BuildRecord(files.root(newest));
          boolean isCurrent = record.isCurrent();
          BuildFolder folder =
              folders.apply(files.root(isCurrent || !record.mayBeInUse() ? newest : newest + 1));
          if (!isCurrent || !record.matches(compilation.product(folder))) {
            build(folder, cancellation);
          }
          return folder;
        },
        cancellation);
  }

  /** The same if there is one already. It neither builds nor waits. */
  public Optional<BuildFolder> ifCurrent() {
    files.markUsed();
    BuildFolder folder = folders.apply(files.root(files.newest()));
    BuildRecord record = new BuildRecord(folder.root());
    return Optional.of(folder)
        .filter(found -> record.isCurrent() && record.matches(compilation.product(found)));
  }

  /** Builds in a folder again, unless its files are whole. */
  public void repair(BuildFolder folder, Cancellation cancellation)
      throws IOException, BuildException {
    files.locked(
        () -> {
          if (!new BuildRecord(folder.root()).matches(compilation.product(folder))) {
            build(folder, cancellation);
          }
          return folder;
        },
        cancellation);
  }

  /** Builds in place, as a script may record where it ran. */
  private void build(BuildFolder folder, Cancellation cancellation)
      throws IOException, BuildException {
    BuildRecord.delete(folder.root());
    if (!Deletion.delete(folder.root())) {
      throw new IOException("cannot delete the damaged build in " + folder.root());
    }
    Instant began = Instant.now();
    folder.bundle().unpack(folder.sources());
    BuildInputs inputs = compilation.build(folder, cancellation);
    BuildRecord.write(folder.root(), inputs, began, compilation.product(folder));
  }
}
