package casestream.judge.build;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import casestream.judge.program.BuildException;
import casestream.judge.program.Bundle;
import casestream.judge.program.Language;
import casestream.judge.program.Languages;
import casestream.judge.program.Program;
import casestream.judge.program.ShellCommand;
import casestream.sandbox.Cancellation;
import casestream.sandbox.JavaSpawner;
import casestream.sandbox.NativeSpawner;
import casestream.sandbox.ScratchFolder;
import casestream.sandbox.Spawner;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * Builds programs once for each content and toolchain. Any number of threads and processes may
 * share a cache folder.
 */
public final class BuildCache {
  /** Part of every key: raise it when a change to a builder makes older builds wrong. */
  private static final int BUILDERS_VERSION = 1;

  /** A file lock keeps out other processes only, so threads queue here first. */
  private static final Map<Path, ReentrantLock> BUILDING = new ConcurrentHashMap<>();

  private static final int WAIT_MILLIS = 20;

  private final Path cacheFolder;
  private final Map<Language, Toolchain> toolchains = new ConcurrentHashMap<>();

  /** Builds kept in this folder, which is made when first needed. */
  public BuildCache(Path cacheFolder) {
    this.cacheFolder = cacheFolder.toAbsolutePath();
  }

  /**
   * Builds a program, or finds it built.
   *
   * @param cancellation checked while a compiler runs or is awaited
   */
  public Executable build(Program program, Cancellation cancellation)
      throws IOException, BuildException {
    Language language = program.contents().language();
    if (language.method() == Language.BuildMethod.COMMAND) {
      return command(program.contents());
    }
    return Builder.of(language).executable(built(program, cancellation));
  }

  /** The native spawner if it can be built here and is not turned off; otherwise the fallback. */
  public Spawner spawner(Cancellation cancellation) throws IOException {
    if ("java".equals(System.getProperty("casestream.spawner"))) {
      return new JavaSpawner();
    }
    SortedMap<String, Bundle.Member> files = new TreeMap<>();
    for (String name : NativeSpawner.SOURCE_FILES) {
      files.put(name, new Bundle.Member(new String(NativeSpawner.source(name), ISO_8859_1), false));
    }
    Bundle bundle =
        new Bundle(Languages.C, NativeSpawner.SOURCE_FILES.subList(0, 1), List.of(), "", files);
    try {
      return new NativeSpawner(built(Program.of("spawner", bundle), cancellation).binary());
    } catch (BuildException noCompiler) {
      return new JavaSpawner();
    }
  }

  /** A command runs in the folder where it was given, if this machine has that folder. */
  private static Executable command(Bundle bundle) throws BuildException {
    Path origin = Path.of(bundle.origin());
    Path folder = origin.isAbsolute() && Files.isDirectory(origin) ? origin : null;
    ShellCommand command = new ShellCommand(bundle.entries().get(0));
    if (command.needsShell()) {
      return Executable.in(folder, (limits, args) -> command.inShell(args));
    }
    List<String> words = command.withoutShell(folder);
    return Executable.in(folder, (limits, args) -> Executable.join(words, args));
  }

  private BuildFolder built(Program program, Cancellation cancellation)
      throws IOException, BuildException {
    Path cache = Files.createDirectories(cacheFolder).toRealPath();
    Language language = program.contents().language();
    Toolchain toolchain = toolchains.get(language);
    if (toolchain == null) {
      toolchain = Builder.of(language).findToolchain(language, cache, cancellation);
      toolchains.put(language, toolchain);
    }
    String key = BUILDERS_VERSION + "\n" + program.hash() + "\n" + toolchain;
    Path root = cache.resolve(DigestUtils.sha256Hex(key).substring(0, 32));
    BuildFolder folder = new BuildFolder(program, toolchain.tool(), root);
    buildOnce(folder, cancellation);
    return folder;
  }

  /** Builds in place, as a script may record where it ran. A marker file shows a finished build. */
  private static void buildOnce(BuildFolder folder, Cancellation cancellation)
      throws IOException, BuildException {
    Path marker = folder.root().resolve("built");
    if (Files.exists(marker)) {
      return;
    }
    ReentrantLock threadLock =
        BUILDING.computeIfAbsent(folder.root(), unused -> new ReentrantLock());
    while (!threadLock.tryLock()) {
      cancellation.pause(WAIT_MILLIS);
    }
    try (RandomAccessFile fileLock = new RandomAccessFile(folder.root() + ".lock", "rw")) {
      while (fileLock.getChannel().tryLock() == null) {
        cancellation.pause(WAIT_MILLIS);
      }
      if (!Files.exists(marker)) {
        ScratchFolder.deleteContents(Files.createDirectories(folder.root()));
        folder.bundle().unpack(folder.sources());
        Builder.of(folder.bundle().language()).build(folder, cancellation);
        Files.createFile(marker);
      }
    } finally {
      threadLock.unlock();
    }
  }
}
