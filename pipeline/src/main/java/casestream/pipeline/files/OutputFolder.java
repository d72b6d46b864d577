package casestream.pipeline.files;

import casestream.pipeline.messages.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The folder that a run's outputs go to. Names come from topics, and none may lead out of it. */
public final class OutputFolder {
  private static final int LONGEST_NAME = 255;

  private final Path root;
  private final OutputNames names;
  private final Set<Path> checkedFolders = new HashSet<>();

  private OutputFolder(Path root, OutputNames names) {
    this.root = root;
    this.names = names;
  }

  /** Makes the folder, and fails now if nothing can be written in it. */
  public static OutputFolder open(Path root) {
    return open(root, OutputNames.OUT);
  }

  /** The same, for outputs with these names. */
  public static OutputFolder open(Path root, OutputNames names) {
    try {
      if (!Files.isDirectory(root)) {
        Files.createDirectories(root);
      }
      new OutputFile(root.resolve("probe")).close();
    } catch (IOException e) {
      throw OutputFile.cannotWrite(root, e);
    }
    return new OutputFolder(root, names);
  }

  /** The same, but it refuses a run in which an output would replace one of its inputs. */
  public static OutputFolder openFor(Path root, OutputNames names, List<InputFile> inputs)
      throws IOException {
    requireApart(root, names, inputs);
    return open(root, names);
  }

  private static void requireApart(Path root, OutputNames names, List<InputFile> inputs)
      throws IOException {
    Set<Path> realInputs = new HashSet<>();
    for (InputFile input : inputs) {
      if (Files.exists(input.path())) {
        realInputs.add(input.path().toRealPath());
      }
    }
    for (InputFile input : inputs) {
      Path output = root.resolve(names.of(input.name()));
      if (Files.exists(output) && realInputs.contains(output.toRealPath())) {
        throw new BadInputException(
            "the output of %s would overwrite the input %s; choose another --out"
                .formatted(input.source().name(), output));
      }
    }
  }

  public OutputNames names() {
    return names;
  }

  public Path root() {
    return root;
  }

  /** Where an input's output belongs; empty if its name is not a plain relative path. */
  public Optional<Path> targetOf(String input) {
    String output = names.of(input);
    for (String part : output.split("/", -1)) {
      if (part.isEmpty() || part.equals(".") || part.equals("..") || part.length() > LONGEST_NAME) {
        return Optional.empty();
      }
    }
    try {
      return input.isEmpty() ? Optional.empty() : Optional.of(root.resolve(output));
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }

  /** Starts to write a target; empty if a link on the way leads out of the folder. */
  public Optional<OutputFile> create(Path target) throws IOException {
    Path folder = OutputFile.folderOf(target);
    if (!checkedFolders.contains(folder)) {
      Path existing = folder;
      while (!Files.exists(existing, LinkOption.NOFOLLOW_LINKS)) {
        existing = OutputFile.folderOf(existing);
      }
      if (!existing.toRealPath().startsWith(root.toRealPath())) {
        return Optional.empty();
      }
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      PartialFiles.sweep(folder);
      checkedFolders.add(folder);
    }
    return Optional.of(new OutputFile(target));
  }
}
