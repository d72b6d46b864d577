package casestream.packages.icpc;

import casestream.packages.files.SettingsFiles;
import casestream.packages.model.PackageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.SafeConstructor;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.representer.Representer;
import org.yaml.snakeyaml.resolver.Resolver;

/** A YAML map, with the file that errors name. A key with no value counts as absent. */
record YamlMap(Path file, Map<String, Object> values) {

  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");

  /** Keeps scalars as written: an argument such as 010 or 1.50 must reach a checker unchanged. */
  private static final class TextResolver extends Resolver {
    @Override
    protected void addImplicitResolvers() {
      addImplicitResolver(Tag.MERGE, MERGE, "<");
      addImplicitResolver(Tag.NULL, NULL, "~nN\0");
      addImplicitResolver(Tag.NULL, EMPTY, null);
    }
  }

  /** A missing file has no settings. Each {@code {{name}}} of {@code constants} is replaced. */
  static YamlMap read(Path file, Map<String, String> constants)
      throws IOException, PackageException {
    return Files.exists(file)
        ? parse(file, SettingsFiles.textOf(file), constants)
        : new YamlMap(file, Map.of());
  }

  /** The same for the text that a file has, or is to have. */
  static YamlMap parse(Path file, String content, Map<String, String> constants)
      throws PackageException {
    LoaderOptions loading = new LoaderOptions();
    loading.setAllowDuplicateKeys(false);
    DumperOptions unused = new DumperOptions();
    Yaml yaml =
        new Yaml(
            new SafeConstructor(loading),
            new Representer(unused),
            unused,
            loading,
            new TextResolver());

    try {
      return of(file, "the file", yaml.load(SettingsFiles.withConstants(content, constants)));
    } catch (YAMLException | IllegalArgumentException | ClassCastException e) {
      // The last two come from an explicit tag that does not fit its value.
      throw SettingsFiles.badYaml(file, e);
    }
  }

  static double positive(String text, String what, Path file) throws PackageException {
    double number = NUMBER.matcher(text).matches() ? Double.parseDouble(text) : 0;
    if (number <= 0 || number > Integer.MAX_VALUE) {
      throw new PackageException(
          file, "expected a positive number for " + what + ", but found " + text);
    }
    return number;
  }

  Set<String> keys() {
    return values.keySet();
  }

  boolean has(String key) {
    return values.containsKey(key);
  }

  boolean hasSection(String key) {
    return values.get(key) instanceof Map;
  }

  YamlMap section(String key) throws PackageException {
    return of(file, key, values.get(key));
  }

  Optional<String> text(String key) throws PackageException {
    Object value = values.get(key);
    return value == null ? Optional.empty() : Optional.of(scalar(key, value));
  }

  /** The items of a sequence, or the words of a string. */
  List<String> words(String key) throws PackageException {
    if (values.get(key) instanceof List<?> items) {
      List<String> words = new ArrayList<>();
      for (Object item : items) {
        words.add(scalar(key, item));
      }
      return List.copyOf(words);
    }
    String text = text(key).orElse("").strip();
    return text.isEmpty() ? List.of() : List.of(text.split("\\s+"));
  }

  Optional<Double> positive(String key) throws PackageException {
    Optional<String> text = text(key);
    return text.isEmpty() ? Optional.empty() : Optional.of(positive(text.get(), key, file));
  }

  OptionalInt positiveInt(String key) throws PackageException {
    Optional<Double> number = positive(key);
    if (number.isPresent() && number.get() % 1 != 0) {
      throw fault("expected a whole number for " + key + ", but found " + number.get());
    }
    return number.isEmpty() ? OptionalInt.empty() : OptionalInt.of(number.get().intValue());
  }

  /** The numbers of a sequence or a string, which may be infinite. */
  List<Double> numbers(String key) throws PackageException {
    List<Double> numbers = new ArrayList<>();
    for (String word : words(key)) {
      if (!NUMBER.matcher(word).matches() && !word.matches("[-+]?\\.?inf")) {
        throw fault("expected a number for " + key + ", but found " + word);
      }
      numbers.add(Double.parseDouble(word.replaceFirst("\\.?inf", "Infinity")));
    }
    return numbers;
  }

  Optional<Double> number(String key) throws PackageException {
    List<Double> numbers = numbers(key);
    if (has(key) && (numbers.size() != 1 || numbers.get(0).isInfinite())) {
      throw fault("expected one number for " + key + ", but found " + words(key));
    }
    return numbers.stream().findFirst();
  }

  /** One of some words, in lower case. */
  Optional<String> choice(String key, String... choices) throws PackageException {
    Optional<String> word = text(key).map(text -> text.toLowerCase(Locale.ROOT));
    if (word.isPresent() && !List.of(choices).contains(word.get())) {
      throw fault(
          "expected %s for %s, but found %s"
              .formatted(String.join(" or ", choices), key, word.get()));
    }
    return word;
  }

  /** A map that holds only the value of {@code key}, under another name. */
  YamlMap only(String key, String name) throws PackageException {
    return new YamlMap(file, Map.of(name, text(key).orElseThrow()));
  }

  /** Refuses a key. {@code cause} is a phrase whose subject is the key. */
  void refuse(String key, String cause) throws PackageException {
    if (has(key)) {
      throw fault("the key " + key + " " + cause);
    }
  }

  /** An error in the folder that these settings are for. */
  PackageException faultOfFolder(String cause) {
    return new PackageException(file.resolveSibling(""), cause);
  }

  PackageException fault(String cause) {
    return new PackageException(file, cause);
  }

  private String scalar(String key, @Nullable Object value) throws PackageException {
    if (value == null || value instanceof Map || value instanceof Collection) {
      throw fault(
          "expected text for "
              + key
              + ", but found "
              + (value == null ? "nothing" : "a list or a map"));
    }
    if (value.toString().indexOf('\0') >= 0) {
      throw fault("expected text for " + key + ", but found a NUL character");
    }
    return value.toString();
  }

  private static YamlMap of(Path file, String what, @Nullable Object node) throws PackageException {
    Map<String, Object> values = new LinkedHashMap<>();
    if (node instanceof Map<?, ?> map) {
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        if (entry.getValue() != null) {
          values.put(entry.getKey() instanceof String key ? key : "?", entry.getValue());
        }
      }
    } else if (node != null) {
      throw new PackageException(file, "expected " + what + " to hold keys with values");
    }
    return new YamlMap(file, values);
  }
}
