package casestream.pipeline.harden;

import casestream.judge.program.BuildException;
import casestream.judge.program.Program;
import casestream.judge.run.GeneratorCall;
import casestream.packages.PackageReader;
import casestream.packages.files.Warnings;
import casestream.packages.generators.GeneratorCommand;
import casestream.packages.generators.PlannedTest;
import casestream.packages.generators.TestPlan;
import casestream.packages.icpc.IcpcSources;
import casestream.packages.model.PackageException;
import casestream.packages.model.ProblemPackage;
import casestream.packages.model.TestArgs;
import casestream.pipeline.generate.DataSettings;
import casestream.pipeline.generate.GeneratorPrograms;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.messages.Quantities;
import casestream.pipeline.programs.ProgramLoader;
import casestream.pipeline.programs.SpecChoice;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Chooses where the inputs of a search come from, and builds the generators. */
record InputOrigins(HardenRequest request, ProgramLoader loader, Listener listener) {
  /** Refuses a package that cannot be hardened as asked. */
  List<InputOrigin> choose() throws IOException, PackageException {
    Path folder = request.folder();
    ProblemPackage contents = PackageReader.read(folder);
    if (contents.submissions().isEmpty()) {
      throw new BadInputException(
          folder
              + " has no submissions; harden takes one package, and 'casestream stress' tests a program of your own");
    }
    if (contents.format() == ProblemPackage.Format.POLYGON) {
      if (request.writes() || request.group().isPresent()) {
        throw new BadInputException(
            "--write and --group are for ICPC packages; without them, each finding is saved with its answer");
      }
      return List.of(
          ofGeneratorOrSpec("", contents.tests().get(contents.tests().size() - 1).args())
              .orElseThrow(this::noInputs));
    }
    IcpcSources sources = new IcpcSources(folder, new Warnings());
    Optional<TestPlan> plan = TestPlan.readIfAny(folder, contents.settings().constants());
    DataSettings settings = DataSettings.of(sources, plan);
    SecretGroups groups = SecretGroups.of(sources.data(), contents.tests(), plan);
    String group = request.group().map(groups::named).orElseGet(groups::mostGeneral);
    Optional<InputOrigin> chosen = ofGeneratorOrSpec(group, settings.ofGroup(group));
    if (chosen.isPresent()) {
      listener.info("inputs come from " + chosen.get().name() + ", and must be legal in " + group);
      return List.of(chosen.get());
    }
    List<PlannedTest> tests =
        plan.orElseThrow(this::noInputs).tests().stream()
            .filter(
                test ->
                    test.name().startsWith(request.group().isPresent() ? group + "/" : "secret/"))
            .toList();
    return ofSeededLines(
        tests,
        settings,
        new GeneratorPrograms(contents.settings().constants(), request.judging().flags()));
  }

  private Optional<InputOrigin> ofGeneratorOrSpec(String group, TestArgs args) throws IOException {
    if (request.generator().isPresent()) {
      Program generator =
          loader.require(request.generator().get(), request.judging().flags().forJury());
      return Optional.of(
          new InputOrigin(
              generator.name(),
              new InputOrigin.ByGenerator(generator, List.of(GeneratorCall.SEED)),
              group,
              args));
    }
    Optional<SpecChoice> spec = request.spec();
    if (spec.isEmpty()) {
      return Optional.empty();
    }
    SpecChoice.Loaded loaded = spec.get().load();
    // Making the generator throws if no input satisfies the spec.
    loaded.setup().spec().generator();
    return Optional.of(
        new InputOrigin(spec.get().file().toString(), new InputOrigin.BySpec(loaded), group, args));
  }

  private List<InputOrigin> ofSeededLines(
      List<PlannedTest> tests, DataSettings settings, GeneratorPrograms generators)
      throws IOException, PackageException {
    Map<List<Object>, InputOrigin> origins = new LinkedHashMap<>();
    for (PlannedTest test : tests) {
      GeneratorCommand line = test.generator().filter(GeneratorCommand::isSeeded).orElse(null);
      if (line != null) {
        InputOrigin.Maker maker = new InputOrigin.ByGenerator(generators.of(line), line.args());
        origins.putIfAbsent(
            List.of(maker, test.group()),
            new InputOrigin(
                "the line for " + test.name(),
                maker,
                test.group(),
                settings.ofGroup(test.group())));
      }
    }
    if (origins.isEmpty()) {
      throw noInputs();
    }
    for (InputOrigin origin : origins.values()) {
      try {
        loader.build(((InputOrigin.ByGenerator) origin.maker()).program());
      } catch (BuildException e) {
        throw ProgramLoader.refusal(e);
      }
    }
    listener.info(
        "inputs come from "
            + Quantities.count(origins.size(), "seeded line")
            + " of generators.yaml");
    return List.copyOf(origins.values());
  }

  private BadInputException noInputs() {
    return new BadInputException(
        request.folder()
            + " has no input.spec, and no secret test of a generators.yaml with {seed}; give --spec or --generator");
  }
}
