package casestream.pipeline.judging;

import casestream.avro.ProgramRef;
import casestream.avro.Task;
import casestream.avro.TaskKind;
import casestream.avro.Text;
import casestream.avro.TextCase;
import casestream.judge.run.Conditions;
import casestream.judge.run.Role;
import casestream.packages.model.Expectation;
import casestream.packages.model.ProblemPackage;
import casestream.packages.model.TestCase;
import casestream.pipeline.encoding.ByteOrderMarks;
import casestream.pipeline.jury.PackageJury;
import casestream.pipeline.publish.BatchCutter;
import casestream.pipeline.publish.BatchSizes;
import casestream.pipeline.publish.CaseCodec;
import casestream.pipeline.publish.Publication;
import casestream.pipeline.standings.VerdictGrid;
import casestream.problems.text.InputSource;
import casestream.problems.text.SavedText;
import casestream.sandbox.ResourceLimits;
import casestream.stream.tasks.Tasks;
import casestream.stream.tasks.TestConditions;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Publishes a program's tests. Each text and each program is stored once, when first needed. */
final class PackageTasks {
  /** Longer tests become blobs, which are stored once however many programs there are. */
  private static final int INLINE_BYTES = 4 << 10;

  private final JudgePlan plan;
  private final Publication run;
  private final BatchCutter<TextCase> cutter;
  private final Map<Role, ProgramRef> jury;
  private final Map<Path, Text> textsByRealPath = new HashMap<>();

  PackageTasks(JudgePlan plan, Publication run) throws IOException {
    this.plan = plan;
    this.run = run;
    cutter = new BatchCutter<>(run.run(), run::send, CaseCodec.ofTexts());
    jury = run.store(plan.jury().programs());
  }

  /** Sends a candidate's tests. Their results carry {@code name}. */
  void send(Candidate candidate, String name, List<TestCase> tests, ResourceLimits limits)
      throws IOException {
    Map<Role, ProgramRef> programs = new HashMap<>(jury);
    programs.put(Role.PROGRAM, run.store(name, candidate.program().orElseThrow()));
    List<String> phrases = candidate.rules().map(Expectation::phrases).orElse(List.of());
    for (TestCase test : tests) {
      run.check();
      Task task = Tasks.of(TaskKind.JUDGE, programs, plan.jury().comparisonOn(test), limits, true);
      task = Tasks.withOptions(task, plan.request().options());
      task = Tasks.withConditions(task, conditions(test, phrases));
      cutter.assign(
          Tasks.withReuse(task, plan.request().reuses()),
          run.sizes(task, BatchSizes.sharing(tests.size())));
      cutter.beginFile(test.name());
      cutter.add(
          new TextCase(store(test.input(), INLINE_BYTES), store(test.answer(), INLINE_BYTES)));
      cutter.endFile(null);
    }
  }

  /** Returns when the grid has a result for all that was sent. */
  void awaitResults(VerdictGrid grid) {
    cutter.flush();
    while (grid.cases() < run.cases()) {
      run.pause(10);
    }
  }

  void close() {
    cutter.close(1);
  }

  private TestConditions conditions(TestCase test, List<String> phrases) throws IOException {
    Map<String, Text> files = new HashMap<>();
    for (Map.Entry<String, Path> file : PackageJury.filesOf(test).sources().entrySet()) {
      // A task is repeated in every batch, so it holds no file inline.
      files.put(file.getKey(), store(file.getValue(), 0));
    }
    Conditions own = plan.jury().conditions();

    return new TestConditions(
        own.passes(), test.args().program(), files, own.juryLimits(), own.scored(), phrases);
  }

  /** Groups often share a test through links. */
  private Text store(Path file, int inlineBytes) throws IOException {
    Path real = file.toRealPath();
    Text text = textsByRealPath.get(real);
    if (text == null) {
      text = put(real, inlineBytes);
      textsByRealPath.put(real, text);
    }
    return text;
  }

  /** A package defines its tests byte for byte. A plain folder holds what an editor saved. */
  private Text put(Path file, int inlineBytes) throws IOException {
    if (plan.contents().format() != ProblemPackage.Format.FOLDER
        || ByteOrderMarks.of(InputSource.of(file)).isEmpty()) {
      return run.texts().put(run.run(), file, inlineBytes);
    }
    try (InputStream saved = Files.newInputStream(file)) {
      InputStream text = SavedText.asUtf8(saved);
      return Files.size(file) <= inlineBytes
          ? run.texts().put(run.run(), text.readAllBytes(), inlineBytes)
          : new Text(run.texts().putBlob(run.run(), text));
    }
  }
}
