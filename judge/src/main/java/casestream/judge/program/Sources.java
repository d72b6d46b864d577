package casestream.judge.program;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import casestream.judge.program.Language.BuildMethod;
import casestream.problems.text.SavedText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Reads a file or a folder, and what it depends on, into a bundle.
 *
 * @param withheld says of a real path that the program may not take that file along
 * @param isOfPackage whether it finds its data files in its working folder, as the format says
 */
record Sources(
    List<String> flags, PackageHints hints, Predicate<Path> withheld, boolean isOfPackage) {
  private static final long LARGEST_BYTES = 256L << 20;
  private static final Pattern HEADER = Pattern.compile("(?s).*\\.(h|hh|hpp|hxx)");

  Bundle read(Path given) throws IOException, BuildException {
    ProgramFiles own = ProgramFiles.of(given);
    if (hints.language().isEmpty() && !own.scripts().isEmpty()) {
      ProgramFiles files = own.including(hints.includedFor(Languages.SCRIPTS));
      return bundle(Languages.SCRIPTS, own.scripts(), files);
    }
    Language language = languageOf(own);
    if (language.method() == BuildMethod.UNSUPPORTED) {
      throw BuildException.unavailable(given + ": " + language.title() + " is not supported");
    }
    if (!language.hasSources()) {
      return bundle(language, List.copyOf(own.own().keySet()), own);
    }
    ProgramFiles files = own.in(language).including(hints.includedFor(language));
    return bundle(language, files.entries(language, hints.entryPoint()), files);
  }

  private Language languageOf(ProgramFiles own) throws IOException, BuildException {
    if (hints.language().isPresent()) {
      try {
        return Languages.named(hints.language().get());
      } catch (BuildException unknown) {
        throw BuildException.unavailable(own.given() + ": " + unknown.getMessage());
      }
    }
    if (!own.isFolder()) {
      Path file = own.own().firstKey();
      return LanguageChoice.byShebang(LanguageChoice.ofFile(file, own.given()), file);
    }
    Language language = LanguageChoice.ofFolder(own.own().keySet(), own.given());
    ProgramFiles files = own.including(hints.includedFor(language));
    Path first = files.entries(language, hints.entryPoint()).get(0);
    return LanguageChoice.byShebang(language, files.fileAt(first));
  }

  private Bundle bundle(Language language, List<Path> entries, ProgramFiles start)
      throws IOException, BuildException {
    Path own = start.given().toRealPath();
    Set<Path> included = new HashSet<>();
    for (Path file : start.included().values()) {
      included.add(file.toRealPath());
    }
    Set<Path> allowed = new HashSet<>(included);
    if (isOfPackage && !hints.isOutsider()) {
      // A package's submissions may share a source through links.
      for (Path file : start.own().values()) {
        if (Files.exists(file) && ProgramFiles.isIn(language, file.toRealPath())) {
          allowed.add(file.toRealPath());
        }
      }
    }
    Dependencies dependencies =
        new Dependencies(
            language,
            entries.get(0),
            language.flagsAmong(flags),
            file -> !file.startsWith(own) && !allowed.contains(file) && withheld.test(file));
    SortedMap<Path, Path> files = dependencies.closure(start);
    if (!files.keySet().containsAll(entries)) {
      throw BuildException.compileError(
          start.given() + ": its source is a link to a file that is not its own");
    }
    List<Path> inside = new ArrayList<>(files.keySet());
    inside.addAll(dependencies.usedFolders());
    Path root = rootOf(entries.get(0), inside);
    return new Bundle(
            language,
            entries.stream().map(root::relativize).map(Path::toString).toList(),
            dependencies.flagsFrom(root),
            language.equals(Languages.EXECUTABLE) ? entries.get(0).toString() : "",
            members(language, entries, files, root, included))
        .withStart(
            hints.entryPoint().filter(name -> !language.needsMainFile()).orElse(""),
            workingFiles(language, start, files.keySet(), root));
  }

  /** The deepest folder that holds them all. A Python package keeps its own folder's name. */
  private static Path rootOf(Path entry, List<Path> inside) {
    Path root = Dependencies.folderOf(entry);
    if (entry.endsWith("__main__.py") && inside.contains(entry.resolveSibling("__init__.py"))) {
      root = Optional.ofNullable(root.getParent()).orElse(root);
    }
    for (Path path : inside) {
      while (!path.startsWith(root)) {
        root = Dependencies.folderOf(root);
      }
    }
    return root;
  }

  private SortedMap<String, Bundle.Member> members(
      Language language,
      List<Path> entries,
      SortedMap<Path, Path> files,
      Path root,
      Set<Path> included)
      throws IOException, BuildException {
    SortedMap<String, Bundle.Member> members = new TreeMap<>();
    long size = 0;
    for (Map.Entry<Path, Path> placed : files.entrySet()) {
      Path file = placed.getValue();
      size += Files.size(file);
      if (size > LARGEST_BYTES) {
        throw BuildException.unavailable(entries.get(0) + ": a program may take 256 MiB at most");
      }
      // Archives often lose the mode of a script, and the mode of a source must not change a hash.
      boolean executable =
          language.equals(Languages.EXECUTABLE)
              || (language.equals(Languages.SCRIPTS)
                  && (entries.contains(placed.getKey()) || Files.isExecutable(file)));
      String content =
          contentOf(file, language.hasSources() && ProgramFiles.isIn(language, placed.getKey()));
      if (!hints.isOutsider() || included.contains(file.toRealPath())) {
        content = hints.withConstants(content);
      }
      members.put(
          root.relativize(placed.getKey()).toString(), new Bundle.Member(content, executable));
    }
    return members;
  }

  /** With a character for each byte. Compilers refuse the byte order marks that editors write. */
  private static String contentOf(Path file, boolean isSource) throws IOException {
    try (InputStream saved = Files.newInputStream(file)) {
      return new String((isSource ? SavedText.asUtf8(saved) : saved).readAllBytes(), ISO_8859_1);
    }
  }

  /** Its own and the included files that are not code. A {@code run} script has all of its own. */
  private SortedMap<String, String> workingFiles(
      Language language, ProgramFiles start, Set<Path> taken, Path root) {
    SortedMap<String, String> working = new TreeMap<>();
    if (isOfPackage && language.hasSources()) {
      for (Path place : start.all().keySet()) {
        if (taken.contains(place)
            && !ProgramFiles.isIn(language, place)
            && !HEADER.matcher(place.toString()).matches()) {
          working.put(
              start.folder().relativize(place).toString(), root.relativize(place).toString());
        }
      }
    }
    return working;
  }
}
