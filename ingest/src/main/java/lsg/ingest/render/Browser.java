package lsg.ingest.render;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lsg.Refusal;
import org.apache.commons.io.FileUtils;

/** A headless Chromium with a profile of its own. It ends when its pipe closes, and so with lsg. */
public final class Browser implements AutoCloseable {
  private static final List<String> NAMES =
      List.of("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome");
  private static final Duration MIN_TIMEOUT = Duration.ofSeconds(10);

  /** Chromium wants the pipe on descriptors 3 and 4, which Java cannot pass. */
  private static final String WITH_PIPE = "exec \"$0\" \"$@\" 3<&0 4>&1 </dev/null >/dev/null";

  private final Path profile = Files.createTempDirectory("lsg-browser");
  private final Process process;
  private final DevTools devTools;

  /** A browser's executable, and whether it runs in its sandbox. */
  public record Program(Path path, boolean sandbox) {}

  /** The first Chromium or Chrome on the PATH. */
  public static Program find(Map<String, String> environment, boolean sandbox) {
    return NAMES.stream()
        .flatMap(
            name ->
                Pattern.compile(File.pathSeparator)
                    .splitAsStream(environment.getOrDefault("PATH", ""))
                    .filter(folder -> !folder.isEmpty())
                    .map(folder -> Path.of(folder, name)))
        .filter(Files::isExecutable)
        .findFirst()
        .map(path -> new Program(path, sandbox))
        .orElseThrow(
            () ->
                new Refusal(
                    "--render needs one of these on the PATH: " + String.join(", ", NAMES) + "."));
  }

  Browser(Program program, String userAgent, Duration timeout) throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                "/bin/sh",
                "-c",
                WITH_PIPE,
                program.path().toString(),
                "--headless",
                "--remote-debugging-pipe",
                "--user-data-dir=" + profile,
                "--user-agent=" + userAgent,
                "--window-size=1400,900",
                "--host-resolver-rules=MAP * ~NOTFOUND",
                "--no-proxy-server",
                "--webrtc-ip-handling-policy=disable_non_proxied_udp",
                "--no-first-run",
                "--disable-gpu",
                "--disable-extensions",
                "--disable-background-networking",
                "--disable-background-timer-throttling",
                "--disable-renderer-backgrounding",
                "--disable-component-update",
                "--disable-sync"));
    if (!program.sandbox()) {
      command.add("--no-sandbox");
    }
    process = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    devTools =
        new DevTools(
            process, Stream.of(timeout, MIN_TIMEOUT).max(Duration::compareTo).orElseThrow());
    try {
      devTools.call(DevTools.BROWSER, "Browser.setDownloadBehavior", Map.of("behavior", "deny"));
    } catch (IOException e) {
      close();
      throw new Refusal(
          program.path()
              + (program.sandbox() && System.getProperty("user.name").equals("root")
                  ? " does not run in its sandbox as root. Run lsg as another user, or add --no-sandbox if you trust the site's scripts."
                  : " did not start. Try it with --headless --dump-dom about:blank."));
    }
  }

  DevTools devTools() {
    return devTools;
  }

  boolean isAlive() {
    return process.isAlive();
  }

  @Override
  public void close() {
    process.destroy();
    process
        .onExit()
        .completeOnTimeout(process, MIN_TIMEOUT.toSeconds(), TimeUnit.SECONDS)
        .join()
        .destroyForcibly();
    FileUtils.deleteQuietly(profile.toFile());
  }
}
