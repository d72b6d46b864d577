package casestream.judge.build;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import casestream.judge.build.builders.Builder;
import casestream.judge.build.builders.CommandInvocation;
import casestream.judge.build.builders.GccBuilder;
import casestream.judge.build.builders.HeaderCompilation;
import casestream.judge.build.builders.LeadingIncludes;
import casestream.judge.build.cache.BuildFolder;
import casestream.judge.build.cache.BuildSlot;
import casestream.judge.build.cache.CacheBound;
import casestream.judge.build.cache.Compilation;
import casestream.judge.build.cache.Fingerprint;
import casestream.judge.build.cache.SharedParts;
import casestream.judge.build.cache.SlotFiles;
import casestream.judge.build.tools.Access;
import casestream.judge.build.tools.BuildStep;
import casestream.judge.build.tools.NamedPaths;
import casestream.judge.build.tools.Toolchain;
import casestream.judge.program.BuildException;
import casestream.judge.program.Bundle;
import casestream.judge.program.Language;
import casestream.judge.program.Languages;
import casestream.judge.program.Program;
import casestream.judge.warm.ResidentCode;
import casestream.sandbox.Cancellation;
import casestream.sandbox.JavaSpawner;
import casestream.sandbox.NativeSpawner;
import casestream.sandbox.SearchPath;
import casestream.sandbox.Spawner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * Builds programs, and reuses a build while everything that went into it is unchanged. Any number
 * of threads and processes may share a cache folder.
 */
public final class BuildCache {
  /** Part of every key: raise it when a change to a builder makes older builds wrong. */
  private static final int BUILDERS_VERSION = 3;

  /** Beside the search paths, the variables that change what a compiler does. */
  private static final List<String> COMPILER_VARIABLES =
      List.of(
          "GCC_EXEC_PREFIX",
          "SDKROOT",
          "JDK_JAVAC_OPTIONS",
          "JAVA_TOOL_OPTIONS",
          "RUSTC_BOOTSTRAP");

  private final Path cacheFolder;
  private final Toolchains toolchains = new Toolchains();
  private final Set<Bundle> precompiling = ConcurrentHashMap.newKeySet();
  private boolean triedSandbox;
  private Optional<String> obstacle = Optional.empty();

  /** Builds kept in this folder, which is made when first needed. */
  public BuildCache(Path cacheFolder) {
    this.cacheFolder = cacheFolder.toAbsolutePath();
  }

  /**
   * Builds a program, or finds it built.
   *
   * @param sandbox confines both the compiler and the program; null for neither
   * @param cancellation checked while a compiler runs or is awaited
   */
  public Executable build(Program program, @Nullable Sandbox sandbox, Cancellation cancellation)
      throws IOException, BuildException {
    Executable.Deferred plain = later -> build(program.withDebug(false), sandbox, later);
    Language language = program.contents().language();
    Access access = sandbox == null ? Access.OPEN : confined(program, sandbox, cancellation);
    if (language.method() == Language.BuildMethod.COMMAND) {
      return new Executable(
          program, CommandInvocation.of(program, access), access, null, plain, Optional::empty);
    }
    toolOf(language, cancellation);
    Builder builder = Builder.of(language);
    BuildSlot slot =
        slotOf(program, builder, access, new CachedParts(access.isConfined()), cancellation);
    BuildFolder folder = slot.current(cancellation);
    new CacheBound(realFolder(), CacheBound.DEFAULT_BYTES).enforce(Instant.now());
    Path files = builder.product(folder);
    Build build = new Build(files, SourceNames.of(folder), later -> slot.repair(folder, later));
    return new Executable(
        program,
        builder.invocation(folder).withFilesOf(program.contents()),
        access,
        build,
        plain,
        Fingerprint.of(folder, files));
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
      return new NativeSpawner(buildOwn(Program.of("spawner", bundle), cancellation));
    } catch (BuildException noCompiler) {
      return new JavaSpawner();
    }
  }

  private Path buildOwn(Program part, Cancellation cancellation)
      throws IOException, BuildException {
    return slotOf(part, new GccBuilder(), Access.OPEN, SharedParts.NONE, cancellation)
        .current(cancellation)
        .binary();
  }

  /** Precompiles a bundle of {@link LeadingIncludes}, unless that has been done. */
  void precompile(Program header) throws IOException, BuildException {
    headerSlot(header, Cancellation.NEVER).current(Cancellation.NEVER);
  }

  private BuildSlot headerSlot(Program header, Cancellation cancellation)
      throws IOException, BuildException {
    return slotOf(header, new HeaderCompilation(), Access.OPEN, SharedParts.NONE, cancellation);
  }

  /** Why this machine cannot confine programs; empty if it can. */
  public synchronized Optional<String> obstacleToSandbox(Cancellation cancellation)
      throws IOException {
    if (!triedSandbox) {
      try (Spawner spawner = spawner(cancellation)) {
        obstacle = spawner.obstacleToConfining();
        triedSandbox = true;
      }
    }
    return obstacle;
  }

  private Access confined(Program program, Sandbox sandbox, Cancellation cancellation)
      throws IOException {
    return Access.confined(
        sandbox.hiding(List.of(cacheFolder)).hidden(),
        toolchains.usedBy(program.contents().language(), realFolder(), cancellation),
        program.isLocal() ? NamedPaths.of(program.contents()) : List.of());
  }

  /**
   * The compiler or interpreter that a language would use here.
   *
   * @throws BuildException with the reason, if its programs cannot run here
   */
  public Path toolOf(Language language, Cancellation cancellation)
      throws IOException, BuildException {
    return toolchains.of(language, realFolder(), cancellation).tool();
  }

  /** A confined build is kept apart, since any other may hold a file that it could not read. */
  private BuildSlot slotOf(
      Program program,
      Compilation compilation,
      Access access,
      SharedParts shared,
      Cancellation cancellation)
      throws IOException, BuildException {
    Language language = program.contents().language();
    Toolchain toolchain = toolchains.of(language, realFolder(), cancellation);
    List<Object> key =
        List.of(
            BUILDERS_VERSION,
            DigestUtils.sha256Hex(program.contents().withArguments(List.of()).encode()),
            language,
            toolchain.tool(),
            toolchain.identity(),
            access.isConfined(),
            Stream.concat(Access.PATH_VARIABLES.stream(), COMPILER_VARIABLES.stream())
                .map(System::getenv)
                .toList());
    BuildStep step =
        new BuildStep(
            access, access.isConfined() ? this::spawner : BuildStep.UNCONFINED, List.of());
    return new BuildSlot(
        new SlotFiles(realFolder().resolve(DigestUtils.sha256Hex(key.toString()).substring(0, 32))),
        compilation,
        root -> new BuildFolder(program, toolchain.tool(), root, step, shared));
  }

  private Path realFolder() throws IOException {
    return Files.createDirectories(cacheFolder).toRealPath();
  }

  /** The shared parts as slots of this cache. They are built outside the sandbox. */
  private final class CachedParts implements SharedParts {
    private final boolean forConfinedBuild;

    CachedParts(boolean forConfinedBuild) {
      this.forConfinedBuild = forConfinedBuild;
    }

    @Override
    public Optional<Path> forkServer(Cancellation cancellation) throws IOException {
      try {
        return SearchPath.ON_LINUX
            ? Optional.of(buildOwn(ResidentCode.forkServerInC(), cancellation))
            : Optional.empty();
      } catch (BuildException unsupportedHere) {
        return Optional.empty();
      }
    }

    @Override
    public Optional<BuildFolder> precompiled(Bundle header, Cancellation cancellation)
        throws IOException {
      try {
        return maySupply(header)
            ? headerSlot(Program.of(LeadingIncludes.FILE, header), cancellation).ifCurrent()
            : Optional.empty();
      } catch (BuildException noCompiler) {
        return Optional.empty();
      }
    }

    @Override
    public void precompileLater(Bundle header) throws IOException {
      if (Boolean.getBoolean("casestream.precompile")
          && maySupply(header)
          && precompiling.add(header)) {
        HeaderProcess.start(cacheFolder, header);
      }
    }

    /** Nothing of a confined program's, neither a file nor a flag, may reach an open compiler. */
    private boolean maySupply(Bundle header) {
      return toolchains
              .known(header.language())
              .filter(compiler -> compiler.identity().contains("Free Software Foundation"))
              .isPresent()
          && !(forConfinedBuild && (header.files().size() > 1 || !header.flags().isEmpty()));
    }
  }
}
