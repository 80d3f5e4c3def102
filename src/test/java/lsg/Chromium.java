package lsg;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lsg.model.page.Texts;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogType;

/** A headless Chromium from the PATH that can reach only loopback. Tests skip without one. */
public final class Chromium {
  private static final Pattern ORIGIN = Pattern.compile("(?:http|ws)s?://[^/]+");

  private Chromium() {}

  public static ChromeDriver start() {
    var options = new ChromeOptions().setBinary(onPath("chromium"));
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--window-size=1920,1080",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    options.setCapability(
        "goog:loggingPrefs", Map.of(LogType.PERFORMANCE, "ALL", LogType.BROWSER, "SEVERE"));
    return new ChromeDriver(
        new ChromeDriverService.Builder().usingDriverExecutable(onPath("chromedriver")).build(),
        options);
  }

  /**
   * The origins that the pages so far have tried to reach, unless a page's own policy forbade it.
   */
  public static Set<String> origins(ChromeDriver browser) throws IOException {
    Map<String, String> requests = new HashMap<>();
    for (var entry : browser.manage().logs().get(LogType.PERFORMANCE)) {
      var event =
          new com.fasterxml.jackson.databind.ObjectMapper()
              .readTree(entry.getMessage())
              .at("/message/params");
      String id = event.path("requestId").asText();
      Matcher origin = ORIGIN.matcher(event.at("/request/url").asText(event.path("url").asText()));
      if (!id.isEmpty() && origin.lookingAt()) {
        requests.put(id, origin.group());
      } else if (event.path("blockedReason").asText().equals("csp")) {
        requests.remove(id);
      }
    }
    return Set.copyOf(requests.values());
  }

  /** The errors on the console since the last call. */
  public static List<String> errors(ChromeDriver browser) {
    return browser.manage().logs().get(LogType.BROWSER).getAll().stream()
        .map(entry -> Texts.shorten(entry.getMessage().replaceAll("base64,\\S+", ""), 400))
        .toList();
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
