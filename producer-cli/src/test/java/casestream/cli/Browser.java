package casestream.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import casestream.sandbox.SearchPath;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** The system's headless Chromium, driven through the system's chromedriver. */
final class Browser implements AutoCloseable {
  static final Keys LEFT = Keys.ARROW_LEFT;
  static final Keys ENTER = Keys.ENTER;
  static final Keys RIGHT = Keys.ARROW_RIGHT;

  private final ChromeDriver driver;

  /** Skips the calling test if either program is missing, except in CI, where that is a failure. */
  Browser(Path folder) {
    Optional<Path> chromium = SearchPath.find("chromium", "chromium-browser");
    Optional<Path> chromedriver = SearchPath.find("chromedriver");
    boolean installed = chromium.isPresent() && chromedriver.isPresent();
    assumeTrue(installed || System.getenv("CI") != null, "needs chromium and chromedriver");
    assertThat(installed).as("chromium and chromedriver are on PATH").isTrue();

    ChromeOptions options = new ChromeOptions().setBinary(chromium.orElseThrow().toFile());
    options.addArguments(
        Words.of(
            "--headless --disable-gpu --disable-quic --no-first-run --disable-sync",
            "--disable-background-networking --disable-component-update"));
    options.addArguments("--user-data-dir=" + folder.resolve("profile"));
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    options.setCapability(ChromeOptions.LOGGING_PREFS, Map.of(LogType.BROWSER, "ALL"));
    // Given both paths, Selenium downloads nothing.
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder()
                .usingDriverExecutable(chromedriver.orElseThrow().toFile())
                .build(),
            options);
  }

  void open(Path page, int width) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", 900, "deviceScaleFactor", 1, "mobile", false));
    driver.get(page.toUri().toString());
  }

  JsonNode evaluate(String expression) {
    return new ObjectMapper().valueToTree(driver.executeScript("return " + expression));
  }

  String text(String selector) {
    return driver.findElement(By.cssSelector(selector)).getDomProperty("textContent");
  }

  /** Clicks the middle of an element. */
  void click(String selector) {
    driver.findElement(By.cssSelector(selector)).click();
  }

  void press(String selector, Keys key) {
    driver.findElement(By.cssSelector(selector)).sendKeys(key);
  }

  /** Presses a key, and neither moves the focus nor scrolls. */
  void press(Keys key) {
    new Actions(driver).sendKeys(key).perform();
  }

  /** What has reached the console since the last call: errors, and what the policy refused. */
  List<String> console() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .map(LogEntry::getMessage)
        .toList();
  }

  @Override
  public void close() {
    driver.quit();
  }
}
