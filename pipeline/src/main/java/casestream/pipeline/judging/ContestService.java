package casestream.pipeline.judging;

import casestream.packages.PackageReader;
import casestream.packages.model.PackageException;
import casestream.packages.model.ProblemPackage;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.messages.IoErrors;
import casestream.pipeline.messages.Severity;
import casestream.pipeline.messages.StoppedException;
import casestream.pipeline.messages.UnfinishedException;
import casestream.stream.tasks.SandboxScope;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Judges each package in a folder of packages. One that cannot be judged stops no other. */
public record ContestService(JudgeService service) {

  /**
   * One package of the folder.
   *
   * @param result empty if it could not be judged
   * @param error why not; otherwise ""
   */
  public record Entry(Path path, Optional<JudgeResult> result, String error, Severity severity) {}

  /** The packages below the folder; none if it is itself a package, or a plain folder of tests. */
  public static List<Path> packagesIn(JudgeRequest request) throws IOException {
    List<Path> packages =
        Files.isDirectory(request.folder())
            ? PackageReader.packagesIn(request.folder())
            : List.of();
    if (!packages.isEmpty() && !request.programs().isEmpty()) {
      throw new BadInputException(
          "%s is a folder of packages, and a program solves one problem: name one, such as %s"
              .formatted(request.folder(), packages.get(0)));
    }
    return packages;
  }

  /** Hands each entry to {@code finished} as soon as it is known. An interruption ends the list. */
  public List<Entry> judge(List<Path> packages, JudgeRequest request, Consumer<Entry> finished)
      throws IOException {
    if (request.options().sandbox() != SandboxScope.NONE) {
      // A program that two packages share is built once, so all of them are hidden from the start.
      service.loader().withhold(List.of(), packages);
    }
    List<JudgeRequest> requests = requestsFor(packages, request);
    List<Entry> entries = new ArrayList<>();
    for (JudgeRequest one : requests) {
      service
          .listener()
          .info("%s (%d of %d)".formatted(one.folder(), entries.size() + 1, requests.size()));
      Entry entry = judge(one);
      entries.add(entry);
      finished.accept(entry);
      if (entry.severity == Severity.INTERRUPTED) {
        break;
      }
    }
    return entries;
  }

  /** Leaves out the packages of which nothing is selected. Each pattern must match in some. */
  private static List<JudgeRequest> requestsFor(List<Path> packages, JudgeRequest request) {
    Selection selection = request.selection();
    if (selection.isAll()) {
      return packages.stream().map(path -> request.on(path, selection)).toList();
    }
    List<JudgeRequest> requests = new ArrayList<>();
    List<ProblemPackage> readable = new ArrayList<>();
    for (Path path : packages) {
      try {
        ProblemPackage contents = PackageReader.read(path);
        readable.add(contents);
        selection.within(contents).ifPresent(own -> requests.add(request.on(path, own)));
      } catch (PackageException | IOException reportedInItsTurn) {
        requests.add(request.on(path, selection));
      }
    }
    selection.requireMatchesIn(readable);
    return requests;
  }

  private Entry judge(JudgeRequest request) {
    try {
      JudgeResult result = service.judge(request);
      return new Entry(request.folder(), Optional.of(result), "", result.severity());
    } catch (BadInputException e) {
      return failed(request, e.getMessage(), Severity.BAD_INPUT);
    } catch (UnfinishedException e) {
      return failed(request, e.getMessage(), Severity.UNFINISHED);
    } catch (IOException e) {
      return failed(request, IoErrors.describe(e), Severity.UNFINISHED);
    } catch (UncheckedIOException e) {
      return failed(request, IoErrors.describe(e), Severity.UNFINISHED);
    } catch (StoppedException e) {
      if (!e.isByUser()) {
        throw e;
      }
      return failed(
          request, "interrupted; to continue, give the command again", Severity.INTERRUPTED);
    }
  }

  private static Entry failed(JudgeRequest request, @Nullable String error, Severity severity) {
    return new Entry(request.folder(), Optional.empty(), String.valueOf(error), severity);
  }
}
