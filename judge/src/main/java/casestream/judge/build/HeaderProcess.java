package casestream.judge.build;

import casestream.judge.build.builders.LeadingIncludes;
import casestream.judge.program.BuildException;
import casestream.judge.program.Bundle;
import casestream.judge.program.Program;
import casestream.sandbox.SearchPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The process in which a bundle of {@link LeadingIncludes} is precompiled. */
final class HeaderProcess {
  private HeaderProcess() {}

  /** Takes the cache's folder as its argument, and the bundle on stdin. */
  public static void main(String[] args) throws IOException, BuildException {
    Program header = Program.fromBundle(LeadingIncludes.FILE, System.in.readAllBytes());
    new BuildCache(Path.of(args[0])).precompile(header);
  }

  /** Starts that process. It takes longer than most commands, so it may outlive this one. */
  static Process start(Path cacheFolder, Bundle header) throws IOException {
    List<String> words = new ArrayList<>();
    SearchPath.find("nice").ifPresent(nice -> words.addAll(List.of(nice.toString(), "-n", "19")));
    words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    words.addAll(List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"));
    words.addAll(List.of("-cp", System.getProperty("java.class.path")));
    words.addAll(List.of(HeaderProcess.class.getName(), cacheFolder.toString()));
    Path bundle = Files.write(Files.createTempFile("casestream-header", ""), header.encode());
    try {
      return new ProcessBuilder(words)
          .redirectInput(bundle.toFile())
          .redirectOutput(ProcessBuilder.Redirect.DISCARD)
          .redirectError(ProcessBuilder.Redirect.DISCARD)
          .start();
    } finally {
      Files.delete(bundle);
    }
  }
}
