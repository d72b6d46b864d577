package casestream.judge;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Builds programs once for each content and toolchain. Any number of threads and processes may
 * share a cache folder.
 */
public final class Builds {
  /** Part of every key: raise it when a change to a recipe makes older builds wrong. */
  private static final int RECIPES = 1;

  /** A file lock keeps out other processes only, so threads queue here first. */
  private static final Map<Path, ReentrantLock> BUILDING = new ConcurrentHashMap<>();

  private static final int WAIT_MILLIS = 20;

  private final Path cacheFolder;
  private final Map<Kind, Toolchain> toolchains = new ConcurrentHashMap<>();

  /** Builds kept in this folder, which is made when first needed. */
  public Builds(Path cacheFolder) {
    this.cacheFolder = cacheFolder.toAbsolutePath();
  }

  /**
   * Builds a program, or finds it built.
   *
   * @param checkpoint called while a compiler runs or is awaited; throwing abandons the build
   */
  public Executable build(Program program, Runnable checkpoint) throws IOException, BuildException {
    Bundle bundle = program.contents();
    if (bundle.kind() == Kind.COMMAND) {
      Path origin = Path.of(bundle.origin());
      return new CommandLine(bundle.entries().get(0))
          .executable(origin.isAbsolute() && Files.isDirectory(origin) ? origin : null);
    }
    return cached(program, checkpoint).executable();
  }

  /** The native spawner if it can be built here and is not turned off; otherwise the fallback. */
  Spawner spawner(Runnable checkpoint) throws IOException {
    if ("java".equals(System.getProperty("casestream.spawner"))) {
      return new JavaSpawner();
    }
    SortedMap<String, Bundle.Member> files = new TreeMap<>();
    for (String name : List.of("spawner.c", "tree.h")) {
      try (InputStream in = Objects.requireNonNull(Builds.class.getResourceAsStream(name))) {
        files.put(name, new Bundle.Member(new String(in.readAllBytes(), ISO_8859_1), false));
      }
    }
    Bundle bundle = new Bundle(Kind.C, List.of("spawner.c"), List.of(), "", files);
    try {
      return new NativeSpawner(cached(Program.of("spawner", bundle), checkpoint).binary());
    } catch (BuildException noCompiler) {
      return new JavaSpawner();
    }
  }

  private Recipe cached(Program program, Runnable checkpoint) throws IOException, BuildException {
    Path cache = Files.createDirectories(cacheFolder).toRealPath();
    Kind kind = program.contents().kind();
    Toolchain toolchain = toolchains.get(kind);
    if (toolchain == null) {
      toolchain = Toolchain.find(kind, cache, checkpoint);
      toolchains.put(kind, toolchain);
    }
    String key = RECIPES + "\n" + program.hash() + "\n" + toolchain;
    Path folder = cache.resolve(Sha256.hex(key.getBytes(UTF_8)).substring(0, 32));
    Recipe recipe = new Recipe(program, toolchain, folder);
    try {
      buildOnce(recipe, folder, checkpoint);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted while waiting for a build");
    }
    return recipe;
  }

  /** Builds in place, as a script may record where it ran; a marker tells a finished build. */
  private static void buildOnce(Recipe recipe, Path folder, Runnable checkpoint)
      throws IOException, BuildException, InterruptedException {
    Path marker = folder.resolve("built");
    if (Files.exists(marker)) {
      return;
    }
    ReentrantLock turn = BUILDING.computeIfAbsent(folder, unused -> new ReentrantLock());
    while (!turn.tryLock(WAIT_MILLIS, TimeUnit.MILLISECONDS)) {
      checkpoint.run();
    }
    try (RandomAccessFile lock = new RandomAccessFile(folder + ".lock", "rw")) {
      while (lock.getChannel().tryLock() == null) {
        checkpoint.run();
        Thread.sleep(WAIT_MILLIS);
      }
      if (!Files.exists(marker)) {
        Scratch.deleteTree(folder);
        recipe.build(checkpoint);
        Files.createFile(marker);
      }
    } finally {
      turn.unlock();
    }
  }
}
