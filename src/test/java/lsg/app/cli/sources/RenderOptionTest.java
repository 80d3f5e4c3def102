package lsg.app.cli.sources;

import static lsg.WebServer.html;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import lsg.Programs;
import lsg.WebServer;
import lsg.app.cli.Outcome;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RenderOptionTest {
  private final WebServer site = new WebServer();

  @BeforeEach
  void aShell() {
    site.on(
            "/",
            html(
                "<title>App</title><nav id=menu></nav><script>menu.innerHTML = '<a href=a>A</a>'</script>"))
        .page("/a");
  }

  @AfterEach
  void stopSite() {
    site.close();
  }

  private Outcome check(String path, String... options) {
    return Outcome.of(Map.of("PATH", path), "check", site, "--delay", 0, List.of(options));
  }

  @Test
  void onlyRootIsAskedToGiveUpTheSandbox() {
    String path = Path.of(Programs.path("chromium")).getParent().toString();
    Outcome outcome = check(path, "--render");
    if (System.getProperty("user.name").equals("root")) {
      outcome.failed(1, "add --no-sandbox");
      outcome = check(path, "--render", "--no-sandbox");
    }
    outcome.succeeded();
    assertThat(site.targets()).contains("/a");
  }

  @Test
  void shellsGetAHint() {
    assertThat(check("").succeeded().err()).contains("--render runs those scripts");
    check("", "--render").failed(1, "--render needs one of these on the PATH");
  }
}
