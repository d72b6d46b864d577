package casestream.packages;

import casestream.packages.model.PackageException;
import casestream.packages.model.ProblemPackage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A package that a test writes file by file. */
record PackageDraft(Path folder) {
  static PackageDraft legacy(Path folder, String settings) throws IOException {
    return new PackageDraft(folder).file("problem.yaml", settings).tests("secret/1");
  }

  static PackageDraft current(Path folder, String settings) throws IOException {
    return legacy(folder, "problem_format_version: 2025-09\n" + settings);
  }

  PackageDraft file(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
    return this;
  }

  PackageDraft files(String... names) throws IOException {
    for (String name : names) {
      file(name, "");
    }
    return this;
  }

  PackageDraft tests(String... names) throws IOException {
    for (String name : names) {
      files("data/" + name + ".in", "data/" + name + ".ans");
    }
    return this;
  }

  ProblemPackage read() throws IOException, PackageException {
    return PackageReader.read(folder);
  }
}
