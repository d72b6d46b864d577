package casestream.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Headless Chromium, driven through chromedriver's WebDriver interface on loopback. */
final class Browser implements AutoCloseable {
  static final String LEFT = "\uE012";
  static final String RIGHT = "\uE014";

  private static final Pattern STARTED = Pattern.compile("successfully on port (\\d+)");
  private static final ObjectMapper JSON = new ObjectMapper();

  private final HttpClient http =
      HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();
  private final Process driver;
  private String address;

  /** Skips the calling test if either program is missing, except in CI, where that is a failure. */
  Browser(Path folder) throws Exception {
    Optional<Path> chromium = onPath("chromium").or(() -> onPath("chromium-browser"));
    Optional<Path> chromedriver = onPath("chromedriver");
    boolean installed = chromium.isPresent() && chromedriver.isPresent();
    assumeTrue(installed || System.getenv("CI") != null, "needs chromium and chromedriver");
    assertThat(installed).as("chromium and chromedriver are on PATH").isTrue();
    Path log = folder.resolve("chromedriver.log");
    driver =
        new ProcessBuilder(chromedriver.orElseThrow().toString(), "--port=0")
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      CliProcess.until("chromedriver", () -> STARTED.matcher(Files.readString(log)).find());
      Matcher port = STARTED.matcher(Files.readString(log));
      assertThat(port.find()).isTrue();
      address = "http://127.0.0.1:" + port.group(1) + "/session";
      Map<String, ?> wanted =
          Map.of(
              "goog:chromeOptions",
              Map.of("binary", chromium.orElseThrow().toString(), "args", flags(folder)),
              "goog:loggingPrefs",
              Map.of("browser", "ALL"));
      JsonNode opened = post("", Map.of("capabilities", Map.of("alwaysMatch", wanted)));
      address += "/" + opened.get("sessionId").asText();
    } catch (Exception | AssertionError e) {
      stopDriver();
      throw e;
    }
  }

  private static Optional<Path> onPath(String name) {
    return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
        .map(folder -> Path.of(folder, name))
        .filter(Files::isExecutable)
        .findFirst();
  }

  private static List<String> flags(Path folder) {
    List<String> flags =
        new ArrayList<>(
            Words.of(
                "--headless --disable-gpu --disable-quic --no-first-run --disable-sync",
                "--disable-background-networking --disable-component-update"));
    flags.add("--user-data-dir=" + folder.resolve("profile"));
    if (System.getProperty("user.name").equals("root")) {
      flags.add("--no-sandbox");
    }
    return flags;
  }

  void open(Path page, int width) throws Exception {
    Map<String, ?> screen =
        Map.of("width", width, "height", 900, "deviceScaleFactor", 1, "mobile", false);
    post(
        "/goog/cdp/execute", Map.of("cmd", "Emulation.setDeviceMetricsOverride", "params", screen));
    post("/url", Map.of("url", page.toUri().toString()));
  }

  JsonNode evaluate(String expression) throws Exception {
    return post("/execute/sync", Map.of("script", "return " + expression, "args", List.of()));
  }

  String text(String selector) throws Exception {
    return evaluate("document.querySelector('" + selector + "').textContent").asText();
  }

  /** Clicks the middle of an element. */
  void click(String selector) throws Exception {
    post(element(selector) + "/click", Map.of());
  }

  void press(String selector, String keys) throws Exception {
    post(element(selector) + "/value", Map.of("text", keys));
  }

  /** What has reached the console since the last call: errors, and what the policy refused. */
  List<String> console() throws Exception {
    return post("/se/log", Map.of("type", "browser")).findValuesAsText("message");
  }

  private String element(String selector) throws Exception {
    JsonNode found = post("/element", Map.of("using", "css selector", "value", selector));
    return "/element/" + found.elements().next().asText();
  }

  private JsonNode post(String path, Map<String, ?> body) throws IOException, InterruptedException {
    return send(path, "POST", JSON.writeValueAsString(body));
  }

  private JsonNode send(String path, String method, String body)
      throws IOException, InterruptedException {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create(address + path))
            .timeout(CliProcess.PATIENCE)
            .method(method, HttpRequest.BodyPublishers.ofString(body))
            .build();
    HttpResponse<String> response = http.send(request, HttpResponse.BodyHandlers.ofString());
    assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
    return JSON.readTree(response.body()).get("value");
  }

  private void stopDriver() {
    driver.descendants().forEach(ProcessHandle::destroyForcibly);
    driver.destroyForcibly().onExit().join();
  }

  @Override
  public void close() throws IOException, InterruptedException {
    try {
      send("", "DELETE", "");
    } finally {
      stopDriver();
    }
  }
}
