package casestream.judge.build.tools;

import casestream.judge.program.Bundle;
import casestream.judge.program.Language;
import casestream.judge.program.ShellCommand;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the files and folders of this machine that a bundle's flags or words name. */
public final class NamedPaths {
  /** Such as {@code -I/a}, {@code --sysroot=/a}, {@code @/a}, or an entry of {@code /a:/b}. */
  private static final Pattern IN_FLAG = Pattern.compile("(?:^-?[\\w@]*|[=,:])(/[^,:]+)");

  private NamedPaths() {}

  /** The paths in its compiler flags, and the files, but no folders, among a command's words. */
  public static List<Path> of(Bundle bundle) {
    Stream<Path> files =
        bundle.language().method() == Language.BuildMethod.COMMAND
            ? inCommand(bundle).stream().filter(Files::isRegularFile)
            : Stream.empty();
    return Stream.concat(inFlags(bundle).stream(), files).toList();
  }

  public static List<Path> inFlags(Bundle bundle) {
    return bundle.flags().stream()
        .flatMap(flag -> IN_FLAG.matcher(flag).results())
        .map(found -> Path.of(found.group(1)))
        .toList();
  }

  /** The existing files and folders that a command's words name. */
  public static List<Path> inCommand(Bundle command) {
    return new ShellCommand(command.entries().get(0))
        .words().stream()
            .filter(word -> !word.isEmpty())
            .map(Path.of(command.origin())::resolve)
            .filter(
                path -> path.isAbsolute() && (Files.isRegularFile(path) || Files.isDirectory(path)))
            .toList();
  }
}
