package casestream.packages.model;

import java.util.List;
import java.util.Map;

/** The arguments of input validators: the same for all, or by validator. */
public record ValidatorArgs(List<String> forAll, Map<String, List<String>> byName) {

  public static final ValidatorArgs NONE = new ValidatorArgs(List.of(), Map.of());

  /** A validator goes by its file's name, with or without the extension. */
  List<String> of(String validator) {
    return byName.getOrDefault(
        validator, byName.getOrDefault(validator.replaceFirst("\\.[^.]*$", ""), forAll));
  }
}
