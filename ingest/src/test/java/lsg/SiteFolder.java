package lsg;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;

/** Writes a site's files for a test. */
public record SiteFolder(Path root) {
  /** A page with a title and a list of links. */
  public static String html(String title, String... hrefs) {
    return "<!doctype html><title>"
        + title
        + "</title><ul>"
        + Arrays.stream(hrefs)
            .map(href -> "<li><a href=\"" + href + "\">link</a>")
            .collect(Collectors.joining())
        + "</ul>";
  }

  /** The name is percent-encoded, so that it does not depend on the machine's locale. */
  public SiteFolder bytes(String name, byte[] content) {
    try {
      Path file = Path.of(URI.create(Files.createDirectories(root).toUri() + name));
      Files.createDirectories(file.getParent());
      Files.write(file, content);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return this;
  }

  public SiteFolder file(String name, String content) {
    return bytes(name, content.getBytes(UTF_8));
  }

  public SiteFolder page(String name, String... hrefs) {
    return file(name, html(name, hrefs));
  }

  public SiteFolder redirect(String name, String to) {
    return file(name, "<meta http-equiv=refresh content='0; url=" + to + "'>");
  }

  @Override
  public String toString() {
    return root.toString();
  }
}
