package casestream.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/**
 * Runs shell commands in a scratch folder, where {@code $root} is the checkout, {@code $casestream}
 * its launcher and {@code $baselines} the folder of native programs.
 */
record Shell(Path folder, Path root, Path baselines) {

  /** {@code peakMib} is that of the shell's own process, so a command to be weighed must exec. */
  record Measured(double seconds, long peakMib) {}

  /** Throws if any command of the script fails. */
  Measured run(String script) throws IOException, InterruptedException {
    Path log = folder.resolve("log");
    ProcessBuilder builder =
        new ProcessBuilder("bash", "-ec", script)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    builder.environment().put("root", root.toString());
    builder.environment().put("casestream", root.resolve("casestream").toString());
    builder.environment().put("baselines", baselines.toString());
    builder.environment().put("CASESTREAM_DATA_DIR", folder.resolve("data").toString());
    builder.environment().remove("CASESTREAM_BOOTSTRAP_SERVER");
    builder.environment().remove("CASESTREAM_SCHEMA_REGISTRY");
    long start = System.nanoTime();
    Process process = builder.start();
    long peakKib = 0;
    while (!process.waitFor(100, TimeUnit.MILLISECONDS)) {
      peakKib = Math.max(peakKib, peakKib(process));
    }
    double seconds = (System.nanoTime() - start) / 1e9;
    if (process.exitValue() != 0) {
      throw new IOException(
          script + "\nexited " + process.exitValue() + ":\n" + Files.readString(log));
    }
    return new Measured(seconds, peakKib >> 10);
  }

  /** The kernel's own high-water mark, on Linux; 0 elsewhere, or once the process has ended. */
  private static long peakKib(Process process) {
    try {
      return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
          .filter(line -> line.startsWith("VmHWM:"))
          .mapToLong(line -> Long.parseLong(line.replaceAll("[^0-9]", "")))
          .sum();
    } catch (IOException e) {
      return 0;
    }
  }
}
