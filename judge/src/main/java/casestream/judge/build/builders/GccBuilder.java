package casestream.judge.build.builders;

import casestream.judge.build.cache.BuildFolder;
import casestream.judge.build.cache.BuildInputs;
import casestream.judge.build.cache.BuildRecord;
import casestream.judge.program.BuildException;
import casestream.judge.program.Bundle;
import casestream.judge.program.Setting;
import casestream.sandbox.Cancellation;
import casestream.sandbox.SearchPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Compiles C and C++. Where that works, it links statically, and with the fork server. */
public final class GccBuilder implements Builder {
  /** Loading libstdc++ is most of a tiny process's cost. Older glibc needs all of libpthread. */
  private static final List<String> STATIC =
      List.of("-static", "-Wl,--whole-archive", "-lpthread", "-Wl,--no-whole-archive");

  private static final List<String> DEBUG =
      List.of(
          "-O1",
          "-g",
          "-fno-omit-frame-pointer",
          "-fsanitize=address,undefined,float-cast-overflow",
          "-fno-sanitize-recover=all",
          "-D_GLIBCXX_DEBUG",
          "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG");

  private static final Pattern LINK_FAILURE = Pattern.compile("\\bld\\b|linker|-static");

  private static final Pattern HEADER_FAILURE =
      Pattern.compile("PCH|precompiled|\\.gch|internal compiler error");

  /**
   * A copy of the object file. It is in the folder of just those builds that are linked with it.
   */
  private static final String FORK_SERVER = "fork-server.o";

  /**
   * A source that does not compile is tried in the row's newer standard, unless a flag names one.
   */
  @Override
  public BuildInputs build(BuildFolder folder, Cancellation cancellation)
      throws IOException, BuildException {
    try {
      return buildAsUsual(folder, cancellation);
    } catch (BuildException usual) {
      List<String> newer = folder.bundle().language().words(Setting.NEWER_STANDARD);
      if (newer.isEmpty() || folder.hasFlag("-std") || !NewerStandard.mayCure(usual)) {
        throw usual;
      }
      try {
        List<String> before = Stream.concat(flagsBefore(folder).stream(), newer.stream()).toList();
        return GccInputs.of(folder, compile(folder, before, cancellation), Set.of());
      } catch (BuildException second) {
        throw NewerStandard.toReport(usual, second, newer);
      }
    }
  }

  private static BuildInputs buildAsUsual(BuildFolder folder, Cancellation cancellation)
      throws IOException, BuildException {
    Optional<Path> server = folder.shared().forkServer(cancellation);
    if (server.isPresent()) {
      Files.copy(server.get(), forkServerIn(folder));
    }
    Optional<Bundle> header = LeadingIncludes.of(folder.bundle());
    Optional<BuildFolder> precompiled =
        header.isEmpty()
            ? Optional.empty()
            : folder.shared().precompiled(header.get(), cancellation);
    if (precompiled.isPresent()) {
      Optional<BuildInputs> inputs = buildWith(precompiled.get(), folder, cancellation);
      if (inputs.isPresent()) {
        return inputs.get();
      }
    }
    String printed = compile(folder, flagsBefore(folder), cancellation);
    if (header.isPresent() && precompiled.isEmpty()) {
      folder.shared().precompileLater(header.get());
    }
    return GccInputs.of(folder, printed, Set.of());
  }

  /** Empty if the precompiled header cannot serve this program. */
  private static Optional<BuildInputs> buildWith(
      BuildFolder header, BuildFolder folder, Cancellation cancellation)
      throws IOException, BuildException {
    Set<Path> read = Set.copyOf(new BuildRecord(header.root()).inputs());
    // One of the program's own files, such as a math.h, would have been read in place of the
    // system's.
    if (folder.bundle().files().keySet().stream()
        .anyMatch(own -> read.stream().anyMatch(file -> file.endsWith(own)))) {
      return Optional.empty();
    }
    List<String> before = new ArrayList<>(flagsBefore(folder));
    before.addAll(List.of("-include", header.entry().toString()));
    try {
      return Optional.of(
          GccInputs.of(
              folder, compile(folder.reading(header.sources()), before, cancellation), read));
    } catch (BuildException e) {
      String message = String.valueOf(e.getMessage()).replace(header.sources() + "/", "");
      if (!e.isCompileError()
          || HEADER_FAILURE.matcher(message).find()
          || Files.notExists(header.entry())) {
        return Optional.empty();
      }
      throw BuildException.compileError(message);
    }
  }

  /** The flags that come before the user's. */
  static List<String> flagsBefore(BuildFolder folder) {
    if (folder.bundle().debug()) {
      // At a random address, a program can collide with the memory that older sanitizers reserve.
      return Stream.concat(
              SearchPath.ON_LINUX ? Stream.of("-no-pie") : Stream.empty(), DEBUG.stream())
          .toList();
    }
    return folder.hasFlag("-fsanitize") ? List.of("-g") : List.of();
  }

  /** If the linker fails, this tries again without what it may have failed on. */
  private static String compile(BuildFolder folder, List<String> before, Cancellation cancellation)
      throws IOException, BuildException {
    boolean isStatic =
        SearchPath.ON_LINUX && !folder.bundle().debug() && !folder.hasFlag("-fsanitize");
    while (true) {
      List<String> after = new ArrayList<>(GccInputs.HEADER_FLAGS);
      if (Files.exists(forkServerIn(folder))) {
        // After a flag -x of the user's, a plain file name would be taken for a source.
        after.addAll(List.of("-Xlinker", "../" + FORK_SERVER));
      }
      after.addAll(folder.bundle().language().words(Setting.LIBRARIES));
      after.addAll(List.of("-lm", GccInputs.LINKER_FLAG));
      after.addAll(isStatic ? STATIC : List.of());
      try {
        return folder.compileBinary(before, after, cancellation);
      } catch (BuildException e) {
        String message = String.valueOf(e.getMessage());
        if (!message.contains(FORK_SERVER) || !Files.deleteIfExists(forkServerIn(folder))) {
          if (!isStatic || !LINK_FAILURE.matcher(message).find()) {
            throw e;
          }
          isStatic = false;
        }
      }
    }
  }

  private static Path forkServerIn(BuildFolder folder) {
    return folder.root().resolve(FORK_SERVER);
  }

  @Override
  public Path product(BuildFolder folder) {
    return folder.binary();
  }

  @Override
  public Invocation invocation(BuildFolder folder) {
    List<String> words = List.of(folder.binary().toString());
    Invocation cold = Invocation.of(call -> call.after(words));
    return Files.exists(forkServerIn(folder))
        ? cold.withResident((call, ownFiles) -> call.after(words))
        : cold;
  }
}
