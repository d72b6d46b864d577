package casestream.judge.program;

import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a program is made of, and so how it is bundled and built. {@link Languages} is the table.
 *
 * @param id the name that bundles store, so it may never change
 * @param title the name in messages
 * @param extensions of its source files, without the dot
 * @param tools the compilers or interpreters to look for on the {@code PATH}, best first
 * @param defaultFlags the compiler's flags that come before the user's
 * @param imports how a source names the local files that it needs
 * @param alsoCompiles the ids of languages whose files may lie in a folder of this one
 * @param shebangs patterns of a first line that asks for another language, with its title
 */
public record Language(
    String id,
    String title,
    List<String> extensions,
    BuildMethod method,
    List<String> tools,
    List<String> defaultFlags,
    Imports imports,
    Set<String> alsoCompiles,
    Map<String, String> shebangs) {

  /** The ways to build and start a program. Each has a builder in {@code judge.build}. */
  public enum BuildMethod {
    /** A compiler with the command line of gcc. */
    GCC(true, false),
    RUSTC(true, true),
    JAVAC(true, false),
    PYTHON(false, true),
    /** A folder with a {@code build} or a {@code run} script. */
    SCRIPTS(false, false),
    /** A file that is run as it is. */
    EXECUTABLE(false, true),
    /** A command line, which has no files. */
    COMMAND(false, true);

    private final boolean takesFlags;
    private final boolean hasOneEntry;

    BuildMethod(boolean takesFlags, boolean hasOneEntry) {
      this.takesFlags = takesFlags;
      this.hasOneEntry = hasOneEntry;
    }
  }

  /** The ways to name a local file in a source. {@link Dependencies} reads each. */
  public enum Imports {
    NONE,
    C_HEADERS,
    PYTHON_MODULES,
    RUST_MODULES
  }

  boolean takesHeaders() {
    return imports == Imports.C_HEADERS;
  }

  /** Whether a compiler builds it, and so can add checks for {@code --debug}. */
  public boolean isCompiled() {
    return method.takesFlags;
  }

  /** Whether its tool is given only the main file of a folder, and not every source. */
  boolean hasOneEntry() {
    return method.hasOneEntry;
  }

  /** Those of the user's flags that its compiler, if it has one, should get. */
  List<String> flagsAmong(List<String> flags) {
    if (!method.takesFlags) {
      return List.of();
    }
    return takesHeaders() ? flags : Dependencies.withoutFolders(flags);
  }
}
