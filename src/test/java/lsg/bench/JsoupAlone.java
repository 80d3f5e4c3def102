package lsg.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jsoup.Jsoup;

/** The benchmark's baseline: parses a folder's pages on all cores and counts their anchors. */
public final class JsoupAlone {
  private JsoupAlone() {}

  public static void main(String[] arguments) throws IOException {
    try (Stream<Path> files = Files.walk(Path.of(arguments[0]).toRealPath())) {
      List<Path> pages =
          files
              .filter(file -> file.toString().endsWith(".html") && Files.isRegularFile(file))
              .toList();
      System.out.println(
          pages.size()
              + " pages, "
              + pages.parallelStream().mapToLong(JsoupAlone::anchors).sum()
              + " anchors");
    }
  }

  private static long anchors(Path page) {
    try {
      return Jsoup.parse(page).select("a[href]").size();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
