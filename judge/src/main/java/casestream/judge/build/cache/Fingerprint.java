package casestream.judge.build.cache;

import casestream.judge.build.tools.FileStamps;
import casestream.judge.program.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.commons.codec.digest.DigestUtils;

/** Identifies a build across commands. It is worked out once, when it is first asked for. */
public final class Fingerprint implements Supplier<Optional<String>> {
  private final String origin;
  private final Path product;
  private Optional<String> state;

  private Fingerprint(BuildFolder folder, Path product) {
    // A folder is named by the hash of its slot's key, and a number.
    String slot = String.valueOf(folder.root().getFileName()).replaceFirst("-\\d+$", "");
    this.origin = slot + " " + folder.program().hash();
    this.product = product;
    this.state = new BuildRecord(folder.root()).stateOfInputs();
  }

  /** That of a finished build, which runs from {@code product}. */
  public static Supplier<Optional<String>> of(BuildFolder folder, Path product) {
    return folder.bundle().language().method() == Language.BuildMethod.EXECUTABLE
        ? Optional::empty
        : new Fingerprint(folder, product);
  }

  @Override
  public synchronized Optional<String> get() {
    state = state.or(this::digestOfProduct);
    return state.map(known -> DigestUtils.sha256Hex(origin + " " + known));
  }

  private Optional<String> digestOfProduct() {
    try {
      StringBuilder listing = new StringBuilder();
      for (Path path : FileStamps.tree(product)) {
        if (Files.isSymbolicLink(path) && !path.toRealPath().startsWith(product)) {
          return Optional.empty();
        }
        if (Files.isRegularFile(path)) {
          listing.append(product.relativize(path)).append('\0');
          listing.append(new DigestUtils("SHA-256").digestAsHex(path));
        }
      }
      return Optional.of(listing.toString());
    } catch (IOException unreadable) {
      return Optional.empty();
    }
  }
}
