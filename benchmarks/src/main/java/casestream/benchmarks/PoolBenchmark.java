package casestream.benchmarks;

import java.io.IOException;
import java.net.SocketAddress;
import java.net.UnixDomainSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Judges a program that sleeps on pools of several sizes, and prints how busy they were kept. */
@Command(name = "benchmarks/run pool", mixinStandardHelpOptions = true)
public final class PoolBenchmark implements Callable<Integer> {
  private static final int CASES_A_SECOND = 10;
  private static final int DELAY_MILLIS = 50;

  private record Pool(int processes, int threadsEach, boolean isDistant) {
    int threads() {
      return processes * threadsEach;
    }

    String name() {
      return (isDistant ? "distant-" : "near-") + threads();
    }
  }

  private static final List<Pool> POOLS =
      List.of(
          new Pool(1, 1, false),
          new Pool(2, 2, false),
          new Pool(4, 4, false),
          new Pool(4, 16, false),
          new Pool(4, 4, true),
          new Pool(4, 16, true));

  @Option(
      names = "--seconds",
      paramLabel = "S",
      description = "The ideal time of a run. Default: 60.")
  private int seconds = 60;

  @Parameters(paramLabel = "NAME", description = "Default: all.")
  private List<String> names = new ArrayList<>();

  /** See {@code benchmarks/run}. */
  public static void main(String[] args) {
    System.exit(new CommandLine(new PoolBenchmark()).execute(args));
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    List<String> known = POOLS.stream().map(Pool::name).toList();
    if (!known.containsAll(names) || seconds < 1) {
      System.err.println("expected at least one second, and names among " + known);
      return 2;
    }
    System.out.println(
        "| Pool | Worker processes | Cases | Time | Share of the ideal rate |\n|---|---|---|---|---|");
    for (Pool pool : POOLS) {
      if (names.isEmpty() || names.contains(pool.name())) {
        Path root = Path.of(System.getProperty("casestream.root", "."));
        Shell shell = new Shell(Files.createTempDirectory("casestream-bench"), root, root);
        try {
          measure(pool, shell);
        } finally {
          shell.run(
              "for pid in $(tac pids); do kill $pid || true; tail --pid=$pid -f /dev/null; done; rm -rf \"$PWD\"");
        }
      }
    }
    return 0;
  }

  private void measure(Pool pool, Shell shell) throws IOException, InterruptedException {
    shell.run(
        """
        cp "$root/benchmarks/sleeper.cpp" "$root/examples/programs/maze-runner/right.cpp" .
        "$casestream" serve --port 0 --registry-port 0 --partitions 64 2> serve.log & echo $! >> pids
        """
            + awaitLine("serving", "serve.log"));
    Matcher served =
        Pattern.compile("--bootstrap-server \\S+:(\\d+) --schema-registry \\S+:(\\d+)")
            .matcher(Files.readString(shell.folder().resolve("serve.log")));
    if (!served.find()) {
      throw new IOException("serve gave no addresses");
    }
    List<String> ports = List.of(served.group(1), served.group(2));
    if (pool.isDistant) {
      for (String port : ports) {
        SocketAddress file = UnixDomainSocketAddress.of(shell.folder().resolve(port));
        new DelayedLink(file, DelayedLink.loopback(port), DELAY_MILLIS).start();
      }
    }
    for (int n = 0; n < pool.processes; n++) {
      shell.run(startWorker(pool, n, served.group(), ports));
    }
    // Every worker builds the program, and the pool settles.
    shell.run(stress(pool.threads() * CASES_A_SECOND * 10));
    int cases = pool.threads() * CASES_A_SECOND * seconds;
    double taken = shell.run(stress(cases)).seconds();
    System.out.printf(
        Locale.ROOT,
        "| `%s` | %d | %,d | %.1f s | %.0f%% |%n",
        pool.name(),
        pool.processes,
        cases,
        taken,
        100 * seconds / taken);
  }

  private static String startWorker(Pool pool, int n, String addresses, List<String> ports) {
    String log = "worker-" + n + ".log";
    String worker =
        "\"$casestream\" worker --accept-programs --threads %d --data-dir worker-%d %s"
            .formatted(pool.threadsEach, n, addresses);
    String relay = "";
    if (pool.isDistant) {
      relay =
          """
          unshare -rn sh -c 'ip link set lo up && exec "$@"' sh \\
            java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp '%s' %s "$PWD" %s \\
            > relay-%d.log 2>&1 & relay=$!; echo $relay >> pids
          """
                  .formatted(
                      System.getProperty("java.class.path"),
                      DelayedLink.class.getName(),
                      String.join(" ", ports),
                      n)
              + awaitLine("relaying", "relay-" + n + ".log");
      worker = "nsenter -t $relay -U -n --preserve-credentials " + worker;
    }
    return relay + worker + " 2> " + log + " & echo $! >> pids\n" + awaitLine("joined pool", log);
  }

  /** Fails if the process that was started last ends first. */
  private static String awaitLine(String words, String log) {
    return "until grep -qs '%s' %s; do kill -0 $! || { cat %2$s; exit 1; }; sleep 0.1; done\n"
        .formatted(words, log);
  }

  private static String stress(int cases) {
    return """
        "$casestream" stress sleeper.cpp --problem maze-runner --pool default --seed 1 --json \\
          --count %d > verdicts.json
        grep -F '"verdicts":{"AC":%1$d}' verdicts.json
        """
        .formatted(cases);
  }
}
