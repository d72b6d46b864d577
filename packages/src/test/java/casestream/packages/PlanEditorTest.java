package casestream.packages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import casestream.packages.generators.PlanEditor;
import casestream.packages.model.PackageException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class PlanEditorTest {
  private static final String ENTRY = "new: {copy: new}";

  @TempDir Path folder;

  @BeforeEach
  void writeTheFiles() throws IOException {
    new PackageDraft(folder).files("generators/g.py", "generators/new.in");
  }

  private PlanEditor.Edit add(String text, String group) throws PackageException {
    return new PlanEditor(folder, Map.of()).add(text, group, "new", "new");
  }

  /** In each text, » and « enclose what is inserted, and @ is the new entry. */
  static List<Arguments> layouts() {
    return List.of(
        Arguments.of(
            "secret/2-new",
            "# 😀\ndata:\n  secret:\n    data:\n    -   a: g.py  # why\n»    - @\n«\n    # the end\n"),
        Arguments.of(
            "secret/2-new",
            "data:\n  secret:\n    data:\n      - a:\n          in: |\n            - 1\n»      - @\n«  sample: {}\n"),
        Arguments.of("secret/2-new", "data:\n secret:\n  data:\n  - a: g.py»\n  - @\n«"),
        Arguments.of(
            "secret/new",
            "\uFEFFdata:\r\n  secret:\r\n    data:\r\n      »@\r\n      «a: g.py\r\n"),
        Arguments.of("secret/2-new", "data: {secret: {data: [{a: g.py}», {@}«,]}}"),
        Arguments.of("secret/1-new", "data:\n  secret:\n    data: [»{@}«]\n"),
        Arguments.of("secret/new", "data:\n  secret:\n    data:» {@}«\n  sample: {}\n"),
        Arguments.of("secret/new", "data:\n  »secret: {data: {@}}\n  «sample: {data: {a: g.py}}\n"),
        Arguments.of(
            "secret/1-hardened/new",
            "data:\n  secret:\n    data:\n      - a: {in: 1, count: 9}\n»      - hardened: {data: {@}}\n«"),
        Arguments.of(
            "secret/1-hardened/new",
            "data: {secret: {data: [{hardened: {data: {a: g.py», @«}}}]}}"));
  }

  @ParameterizedTest
  @MethodSource("layouts")
  void aTestIsInsertedAndNoOtherIsRenamed(String test, String layout) throws Exception {
    assertThat(add(layout.replaceAll("(?s)».*«", ""), "secret"))
        .isEqualTo(
            new PlanEditor.Edit(
                layout.replaceAll("[»«]", "").replace("@", ENTRY), test, List.of()));
  }

  @Test
  void aListThatTwoGroupsShareIsLeftToTheUser() {
    String shared = "data: {sample: {data: &tests [{a: g.py}]}, secret: {data: *tests}}";
    assertThatThrownBy(() -> add(shared, "secret"))
        .hasMessageContaining("no line can be added to secret");
  }
}
