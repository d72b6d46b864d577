package casestream.packages.icpc;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A folder of {@code data/}, with the tests below it.
 *
 * @param name its path under {@code data/}, which itself has the name ""
 * @param settings its own, which are empty if it has no file for them
 * @param tests the names of its tests at any depth, in judging order
 */
record TestGroup(String name, YamlMap settings, List<TestGroup> subgroups, List<String> tests) {

  /** It and every folder below it, in judging order. */
  Stream<TestGroup> withAllBelow() {
    return Stream.concat(Stream.of(this), subgroups.stream().flatMap(TestGroup::withAllBelow));
  }

  Optional<TestGroup> subgroup(String fullName) {
    return subgroups.stream().filter(group -> group.name.equals(fullName)).findFirst();
  }

  /** The subgroup that has this test; empty if the test lies directly in this folder. */
  Optional<TestGroup> subgroupOf(String test) {
    return subgroups.stream().filter(group -> test.startsWith(group.name + "/")).findFirst();
  }
}
