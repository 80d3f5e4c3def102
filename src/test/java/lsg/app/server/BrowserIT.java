package lsg.app.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import lsg.Chromium;
import lsg.app.cli.Packaged;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.support.ui.ExpectedConditions;
import org.openqa.selenium.support.ui.WebDriverWait;

@Timeout(300)
class BrowserIT {
  @Test
  void logsInAndListsSubsitesWithoutContactingAnyoneElse(@TempDir Path data) throws IOException {
    ChromeDriver browser = Chromium.start();
    var lsg = new Packaged(data);
    try (Packaged.Served served = lsg.serve()) {
      lsg.run("import", "../example-site").succeeded();
      var wait = new WebDriverWait(browser, Duration.ofSeconds(45));
      browser.get(served.browser());
      wait.until(
          ExpectedConditions.attributeContains(
              testId("boltaddress"), "value", served.bolt().replace("bolt://", "")));
      wait.until(ExpectedConditions.elementToBeClickable(testId("username"))).sendKeys("neo4j");
      browser.findElement(testId("password")).sendKeys(served.password());
      browser.findElement(testId("connect")).click();
      wait.until(
          ExpectedConditions.textToBePresentInElementLocated(
              By.tagName("body"), "lsg: how a site is organised"));
      wait.until(
          ExpectedConditions.numberOfElementsToBe(
              By.cssSelector("g.node circle[fill='#0072B2']"), 4));
      wait.until(
          ExpectedConditions.numberOfElementsToBe(
              By.cssSelector("g.node circle[fill='#E69F00']"), 3));
      Files.write(Path.of("target/browser-map.png"), browser.getScreenshotAs(OutputType.BYTES));

      browser.findElement(By.cssSelector("pre.runnable")).click();
      new Actions(browser).keyDown(Keys.CONTROL).sendKeys(Keys.ENTER).keyUp(Keys.CONTROL).perform();
      wait.until(
          ExpectedConditions.textToBePresentInElementLocated(
              testId("frameContents"), "\"site\": \"example-site\""));

      browser.findElement(testId("activeEditor")).click();
      new Actions(browser)
          .sendKeys("CALL lsg.subsites()")
          .keyDown(Keys.CONTROL)
          .sendKeys(Keys.ENTER)
          .keyUp(Keys.CONTROL)
          .perform();
      wait.until(
          ExpectedConditions.textToBePresentInElementLocated(
              testId("frameContents"), "http://example-site.invalid/sky/index.html"));
      assertThat(Chromium.origins(browser))
          .isNotEmpty()
          .allMatch(origin -> origin.contains("//127.0.0.1:"));
    } finally {
      Files.write(Path.of("target/browser.png"), browser.getScreenshotAs(OutputType.BYTES));
      browser.quit();
    }
  }

  private static By testId(String id) {
    return By.cssSelector("[data-testid='" + id + "']");
  }
}
