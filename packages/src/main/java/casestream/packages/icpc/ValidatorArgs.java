package casestream.packages.icpc;

import casestream.packages.files.FileNames;
import casestream.packages.model.PackageException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The arguments of input validators: the same for all, or by validator. */
record ValidatorArgs(List<String> forAll, Map<String, List<String>> byName) {
  static final ValidatorArgs NONE = new ValidatorArgs(List.of(), Map.of());

  static ValidatorArgs read(YamlMap settings, String key) throws PackageException {
    if (!settings.hasSection(key)) {
      return new ValidatorArgs(settings.words(key), Map.of());
    }
    YamlMap map = settings.section(key);
    if (map.keys().equals(Set.of("name", "flags"))) {
      return new ValidatorArgs(
          List.of(), Map.of(map.text("name").orElseThrow(), map.words("flags")));
    }
    Map<String, List<String>> byName = new HashMap<>();
    for (String name : map.keys()) {
      byName.put(name, map.words(name));
    }
    return new ValidatorArgs(List.of(), byName);
  }

  /** A validator goes by its file's name, with or without the extension. */
  List<String> of(String validator) {
    return byName.getOrDefault(
        validator, byName.getOrDefault(FileNames.withoutExtension(validator), forAll));
  }
}
