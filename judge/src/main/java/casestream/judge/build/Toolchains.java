package casestream.judge.build;

import casestream.judge.build.builders.Builder;
import casestream.judge.build.tools.Toolchain;
import casestream.judge.program.BuildException;
import casestream.judge.program.Language;
import casestream.judge.program.Languages;
import casestream.sandbox.Cancellation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** This machine's toolchains. Each is looked for once, and again when its tool has changed. */
final class Toolchains {
  private final Map<Language, Toolchain> found = new ConcurrentHashMap<>();

  /** A tool may be run in {@code folder}, to ask it about itself. */
  Toolchain of(Language language, Path folder, Cancellation cancellation)
      throws IOException, BuildException {
    if (language.method() == Language.BuildMethod.UNSUPPORTED) {
      throw BuildException.unavailable(
          "%s programs are unsupported here: the table of languages has no way to run them"
              .formatted(language.title()));
    }
    Toolchain toolchain = found.get(language);
    if (toolchain == null || !toolchain.isCurrent()) {
      toolchain =
          Builder.of(language)
              .findToolchain(language, folder, cancellation)
              .completedBy(language, folder, cancellation);
      found.put(language, toolchain);
    }
    return toolchain;
  }

  /** That of a language which {@link #of} has been asked about. */
  Optional<Toolchain> known(Language language) {
    return Optional.ofNullable(found.get(language));
  }

  /** A script or an executable may use any language, and Rust links with the C compiler. */
  List<Toolchain> usedBy(Language own, Path folder, Cancellation cancellation) throws IOException {
    List<Toolchain> used = new ArrayList<>();
    Set<List<List<String>>> asked = new HashSet<>();
    for (Language language :
        own.hasSources() ? List.of(own, Languages.C) : Languages.table().rows()) {
      try {
        if (asked.add(List.of(language.tools(), language.namedPrograms()))) {
          used.add(of(language, folder, cancellation));
        }
      } catch (BuildException notInstalled) {
        // If the program cannot do without it, its build says so.
      }
    }
    return used;
  }
}
