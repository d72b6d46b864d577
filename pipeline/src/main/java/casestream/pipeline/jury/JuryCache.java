package casestream.pipeline.jury;

import casestream.judge.build.Executable;
import casestream.judge.results.ResultCache;
import casestream.judge.run.InputCheck;
import casestream.packages.model.TestCase;
import casestream.pipeline.files.DataDirectory;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * What a package's own programs did in earlier commands: the inputs that a validator accepted, and
 * the files that a generator or a solution made. It is for one command, and for any thread.
 */
public final class JuryCache {
  private final ResultCache results;
  private final boolean reuses;
  private final Map<Path, String> digests = new ConcurrentHashMap<>();

  /** Makes one file, or throws. */
  @FunctionalInterface
  interface Maker {
    void make() throws IOException;
  }

  /** Runs a validator. */
  @FunctionalInterface
  interface Validation {
    InputCheck run() throws IOException;
  }

  /** Unless it {@code reuses}, everything runs again, and replaces what was kept. */
  public JuryCache(DataDirectory directory, boolean reuses) throws IOException {
    results = new ResultCache(directory.resultsFolder());
    this.reuses = reuses;
  }

  /** Runs a validator, unless it has accepted the test with these arguments before. */
  InputCheck validate(Executable validator, List<String> args, TestCase test, Validation validation)
      throws IOException {
    Optional<List<String>> key = keyOf("validate", List.of(validator), args, identityOf(test));
    if (reuses && key.flatMap(results::get).isPresent()) {
      return new InputCheck(InputCheck.Result.ACCEPTED, "");
    }
    forget(key);
    InputCheck check = validation.run();
    if (key.isPresent() && check.result() == InputCheck.Result.ACCEPTED) {
      results.put(key.get(), new byte[0]);
    }
    return check;
  }

  /** Writes a file as it was last made by these programs with these words, or else makes it. */
  Path make(Path file, Collection<Executable> programs, List<String> words, Maker maker)
      throws IOException {
    Optional<List<String>> key = keyOf("make", programs, words, List.of());
    if (reuses && key.isPresent() && results.copyTo(key.get(), file)) {
      return file;
    }
    forget(key);
    maker.make();
    if (key.isPresent()) {
      results.put(key.get(), file);
    }
    return file;
  }

  private void forget(Optional<List<String>> key) throws IOException {
    if (key.isPresent()) {
      results.remove(key.get());
    }
  }

  /** Empty if a program may depend on files that we do not know. */
  private static Optional<List<String>> keyOf(
      String purpose, Collection<Executable> programs, List<String> args, List<String> more) {
    List<String> key = new ArrayList<>(List.of(purpose, programs.size() + " " + args.size()));
    for (Executable program : programs) {
      if (program.fingerprint().isEmpty()) {
        return Optional.empty();
      }
      key.add(program.fingerprint().get());
    }
    key.addAll(args);
    key.addAll(more);
    return Optional.of(key);
  }

  /** The SHA-256 of a file that does not change while this command runs. */
  String digestOf(Path file) throws IOException {
    String digest = digests.get(file);
    if (digest == null) {
      digest = new DigestUtils("SHA-256").digestAsHex(file);
      digests.put(file, digest);
    }
    return digest;
  }

  /** Words that are the same for two tests exactly if a program gets the same from both. */
  List<String> identityOf(TestCase test) throws IOException {
    List<String> words = new ArrayList<>(List.of(digestOf(test.input())));
    for (Map.Entry<String, Path> file :
        new TreeMap<>(PackageJury.filesOf(test).sources()).entrySet()) {
      words.add(digestOf(file.getValue()) + " " + file.getKey());
    }
    words.add("arguments");
    words.addAll(test.args().program());
    return words;
  }
}
