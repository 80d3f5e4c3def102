package lsg.app.explorer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import lsg.Chromium;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Timeout;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.support.ui.WebDriverWait;

/** The base of the tests of pages. Each ends with no console error and no outside request. */
@Timeout(180)
abstract class BrowserCase extends ExplorerCase {
  static ChromeDriver browser;

  @BeforeAll
  static void startBrowser() {
    browser = null;
    browser = Chromium.start();
  }

  @AfterAll
  static void stopBrowser() {
    if (browser != null) {
      browser.quit();
    }
  }

  @AfterEach
  void sawNoErrorAndContactedNoOneElse() throws IOException {
    assertThat(Chromium.errors(browser)).isEmpty();
    assertThat(Chromium.origins(browser)).isSubsetOf("http://" + EXPLORER.link().getAuthority());
  }

  static void open(Object address) {
    browser.get("about:blank");
    browser.get(address.toString());
    settle();
  }

  static void explore(String route) {
    open(EXPLORER.link() + "#" + route);
  }

  /** Waits until the view for the present address is whole. */
  static void settle() {
    browser.executeAsyncScript("requestAnimationFrame(() => setTimeout(arguments[0]))");
    waitFor("document.querySelector('main > *') && !document.querySelector('[aria-busy]')");
    // A picture is drawn again a frame after its width is known, and again if that brings a scroll
    // bar.
    browser.executeAsyncScript(
        "const after = (frames) => frames ? requestAnimationFrame(() => after(frames - 1)) : arguments[0](); after(5)");
  }

  static void waitFor(String condition) {
    new WebDriverWait(browser, Duration.ofSeconds(30), Duration.ofMillis(20))
        .until(unused -> (Boolean) browser.executeScript("return Boolean(" + condition + ")"));
  }

  static WebElement find(String selector) {
    return browser.findElement(By.cssSelector(selector));
  }

  static List<String> texts(String selector) {
    var found =
        (List<?>)
            browser.executeScript(
                "return [...document.querySelectorAll(arguments[0])].map(each => each.textContent)",
                selector);
    return found.stream().map(String::valueOf).toList();
  }

  /** Follows a link or presses a button by keyboard. */
  static void press(String text) {
    browser
        .findElement(By.xpath("(//a|//button|//summary)[starts-with(., '" + text + "')]"))
        .sendKeys(Keys.ENTER);
    settle();
  }

  static void type(CharSequence... keys) {
    new Actions(browser).sendKeys(keys).perform();
    settle();
  }

  /** Types into a field and sends its form. */
  static void enter(String name, String text) {
    WebElement field = find("[name='" + name + "']");
    field.clear();
    field.sendKeys(text, Keys.ENTER);
    settle();
  }

  static Object script(String body) {
    return browser.executeScript(body);
  }

  /** Runs some steps in a window of a phone's width. */
  static void onPhone(Runnable steps) {
    browser.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", 390, "height", 800, "deviceScaleFactor", 1, "mobile", false));
    try {
      steps.run();
    } finally {
      browser.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
    }
  }
}
