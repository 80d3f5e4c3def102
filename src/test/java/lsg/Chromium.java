package lsg;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogType;

/** A headless Chromium from the PATH that can reach only loopback. Tests skip without one. */
public final class Chromium {
  private static final Pattern RESPONSE_OR_FAILURE =
      Pattern.compile("\"url\":\"((?:http|ws)s?://[^/\"]+)");

  private Chromium() {}

  public static ChromeDriver start() {
    var options = new ChromeOptions().setBinary(onPath("chromium"));
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--window-size=1400,900",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    options.setCapability("goog:loggingPrefs", Map.of(LogType.PERFORMANCE, "ALL"));
    return new ChromeDriver(
        new ChromeDriverService.Builder().usingDriverExecutable(onPath("chromedriver")).build(),
        options);
  }

  /** The origins that the pages so far have asked for. */
  public static Set<String> origins(ChromeDriver browser) {
    return browser.manage().logs().get(LogType.PERFORMANCE).getAll().stream()
        .filter(
            entry ->
                entry.getMessage().contains("\"Network.requestWillBeSentExtraInfo\"")
                    || entry.getMessage().contains("\"Network.requestWillBeSent\"")
                    || entry.getMessage().contains("\"Network.webSocketCreated\""))
        .flatMap(
            entry ->
                RESPONSE_OR_FAILURE
                    .matcher(entry.getMessage())
                    .results()
                    .map(match -> match.group(1)))
        .collect(Collectors.toSet());
  }

  private static File onPath(String program) {
    Optional<File> found =
        Pattern.compile(File.pathSeparator)
            .splitAsStream(System.getenv("PATH"))
            .map(folder -> new File(folder, program))
            .filter(File::canExecute)
            .findFirst();
    assumeTrue(found.isPresent(), "needs " + program);
    return found.orElseThrow();
  }
}
