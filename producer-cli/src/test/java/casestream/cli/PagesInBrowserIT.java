package casestream.cli;

import static casestream.cli.InProcess.run;
import static casestream.cli.InProcess.solve;
import static casestream.cli.InProcess.write;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The pages as a browser runs them. */
class PagesInBrowserIT {
  private static final int DESKTOP = 1280;
  private static final int PHONE = 390;
  private static final Path EXAMPLES = CliProcess.ROOT.resolve("examples");
  private static final Path MAZE = EXAMPLES.resolve("cases/maze-runner/sample.in");

  /** The board as `solve --trace` prints it, read from where each label is drawn. */
  private static final String BOARD =
      """
      (() => {
        const rows = Array.from({length: 5}, () => Array(5).fill('.'));
        for (const label of document.querySelectorAll('.board .on')) {
          const at = name => Math.floor(label.getAttribute(name) / 40);
          rows[at('y')][at('x')] = label.textContent.replace(/×.*/, 'R');
        }
        return rows.map(row => row.join(' ')).join('\\n');
      })()""";

  @TempDir static Path temp;
  private static Browser browser;

  @BeforeAll
  static void startTheBrowser() throws Exception {
    browser = new Browser(temp);
  }

  @AfterAll
  static void stopIt() throws Exception {
    if (browser != null) {
      browser.close();
    }
  }

  @AfterEach
  void theConsoleIsEmpty() throws Exception {
    assertThat(browser.console()).isEmpty();
  }

  private static Path show(Object... args) throws IOException {
    Path page = Files.createTempFile(temp, "case", ".html");
    run("show", Words.of(args), "--out", page).succeeds();
    return page;
  }

  private static void assertFitsAPhone(Path page) throws Exception {
    browser.open(page, PHONE);
    assertThat(browser.evaluate("document.documentElement.scrollWidth").asInt())
        .isLessThanOrEqualTo(PHONE);
    assertThat(browser.evaluate("document.images.length").asInt()).isZero();
  }

  private static String moment() throws Exception {
    return browser.text("[data-shows=moment]");
  }

  @Test
  void theArrowKeysStepThroughTheStatesOfTheTrace() throws Exception {
    browser.open(show(MAZE), DESKTOP);
    List<String> states = List.of(run("solve --trace", MAZE).succeeds().out().split("\n\n"));
    assertThat(states).hasSize(17);
    for (String state : states) {
      assertThat(state)
          .containsIgnoringCase(moment())
          .contains("steps " + browser.text("[data-shows=steps]") + ";")
          .contains("exit " + browser.text("[data-shows=exit]") + ";")
          .endsWith(browser.evaluate(BOARD).asText());
      browser.press("body", Browser.RIGHT);
    }
    browser.press("body", Browser.LEFT);
    assertThat(moment()).isEqualTo("Second 8, after the move");
  }

  @Test
  void theSliderAndTheButtonsMoveThroughTheGame() throws Exception {
    Path page = show(MAZE, write(temp.resolve("maze.out"), "6\n1 1\n"));
    browser.open(page, DESKTOP);
    browser.click("input");
    assertThat(moment()).isEqualTo("Second 4, after the turn");
    browser.press("input", Browser.RIGHT);
    assertThat(moment()).isEqualTo("Second 5, after the move");
    assertThat(browser.text("[data-shows=square]")).endsWith("turns next");
    browser.click("[data-go=last]");
    assertThat(browser.text("[data-shows=steps]")).isEqualTo("7");
    assertThat(browser.text(".differs")).isEqualTo("✕ 6");
    browser.click("[data-go=first]");
    browser.click("[data-go=back]");
    assertThat(moment()).isEqualTo("Start");
    assertFitsAPhone(page);
  }

  @Test
  void zoomingIntoALargeCubeGoesToItsFault() throws Exception {
    Path input = write(temp.resolve("cube.in"), "1\n50\n31 0 41\n100 63 13\n");
    List<String> lines = new ArrayList<>(solve(input).lines().toList());
    lines.remove(7_000);
    assertFitsAPhone(show(input, Files.write(temp.resolve("cube.out"), lines)));
    for (int i = 0; i < 5; i++) {
      browser.click("[data-zoom=\"2\"]");
    }
    browser.click(".viewport");
    assertThat(browser.text("output")).isEqualTo("cell " + lines.get(7_000));
  }

  @Test
  void markupInAnOutputIsShownAsText() throws Exception {
    String markup = "</script><img src=x onerror=alert(1)>";
    Path input = EXAMPLES.resolve("cases/aunt-zhang/sample.in");
    assertFitsAPhone(show(input, write(temp.resolve("zhang.out"), markup)));
    assertThat(browser.text("mark")).startsWith(markup);
  }

  @Test
  void aReportDrawsItsFailures() throws Exception {
    ServeProcess served = ServeProcess.shared();
    Path program = write(temp.resolve("<img src=x>.py"), "print('</script><img src=x>')\n");
    String run =
        served
            .run(
                "stress",
                program,
                "--problem maze-runner --count 3 --shrink-seconds 0 --json --out",
                temp)
            .exits(1)
            .run();
    Path page = temp.resolve("report.html");
    served.run("report", run, "--out", page).succeeds();
    assertFitsAPhone(page);
    assertThat(browser.text(".counts")).contains("maze-runner", "WA");
    assertThat(browser.text(".failure")).contains("<img src=x>.py", "</script><img src=x>");
    browser.click(".failure [data-go=on]");
    assertThat(moment()).isEqualTo("Second 1, after the move");
  }

  private static Path report(CommandResult ended) throws IOException {
    Path page = Files.createTempFile(temp, "report", ".html");
    ServeProcess.shared().run("report", ended.run(), "--out", page).succeeds();
    return page;
  }

  @Test
  void aFailingCellLeadsToItsProgramsCardByTouchAndByKeyboard() throws Exception {
    Path folder = MixedPackage.writeTo(temp.resolve("package"));
    assertFitsAPhone(report(ServeProcess.shared().run("judge --json", folder).exits(1)));

    browser.click(".grid-of-tests tr:last-child td:nth-child(2) a");
    assertThat(browser.text(":target")).contains("wrong4.py", "secret/1", "guess4");
    browser.press(".grid-of-tests tr:last-child td:nth-child(3) a", Browser.ENTER);
    assertThat(browser.text(":target")).contains("secret/2", "WA: ", "guess4");
    browser.press(".standings a", Browser.ENTER);
    assertThat(browser.text(":target")).contains("broken.py", "SyntaxError");
  }

  @Test
  void theArrowKeysStepOnlyAMazeThatIsOnScreen() throws Exception {
    Path program = write(temp.resolve("wrong.py"), "print('x\\n' * 30)\n");
    String options = "--problem maze-runner --count 40 --keep-going --shrink-seconds 0 --seed 1";
    CommandResult ended =
        ServeProcess.shared().run("stress", program, options, "--json --out", temp).exits(1);
    browser.open(report(ended), PHONE);
    String sliders = "[...document.querySelectorAll('.maze input')].map(s => s.value).join('')";

    // With a screen of space above the report, no maze is visible.
    browser.evaluate("document.body.style.paddingTop = '100vh'");
    browser.press(Browser.RIGHT);
    assertThat(browser.evaluate(sliders).asText()).matches("00+");

    browser.evaluate(
        "scrollTo(0, document.querySelector('.board').getBoundingClientRect().bottom + 1)");
    browser.evaluate("document.querySelector('.maze input').focus({preventScroll: true})");
    browser.press(Browser.RIGHT);
    assertThat(browser.evaluate(sliders).asText()).matches("0[01]0*");

    browser.evaluate("[...document.querySelectorAll('.board')].at(-1).scrollIntoView()");
    browser.press(Browser.RIGHT);
    assertThat(browser.evaluate(sliders).asText()).matches("0.*1");
  }

  @Test
  void aCopyOfTheShownInputIsALegalInput() throws Exception {
    browser.open(show(write(temp.resolve("two.in"), "2\n5\n7\n"), "--case 2"), DESKTOP);
    browser.evaluate("getSelection().selectAllChildren(document.querySelector('pre'))");
    assertThat(browser.evaluate("getSelection().toString()").asText().strip()).isEqualTo("1\n7");
  }
}
