package lsg.ingest.folder;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import lsg.ingest.source.Problem;
import lsg.ingest.source.Problems;
import lsg.ingest.source.Sitemap;
import lsg.ingest.url.WebUrl;

/** Reads the sitemaps that lie in a folder. */
final class FolderSitemaps {
  private FolderSitemaps() {}

  /** What they list. {@code keyAt} finds the file for the URL of a sitemap. */
  static Set<WebUrl> read(
      WebUrl base, FolderScan scan, Function<WebUrl, Optional<String>> keyAt, Problems problems) {
    return Sitemap.walk(
        Stream.of(
                "sitemap.xml",
                "sitemap.xml.gz",
                "sitemap_index.xml",
                "sitemap-index.xml",
                "wp-sitemap.xml")
            .map(name -> base.withPath(base.path() + name))
            .toList(),
        url ->
            keyAt
                .apply(url)
                .flatMap(
                    key -> {
                      Optional<Sitemap> sitemap =
                          Optional.ofNullable(scan.files().get(key))
                              .flatMap(file -> parse(file, url));
                      if (sitemap.filter(Sitemap::whole).isEmpty()) {
                        problems.add(Problem.BAD_SITEMAP, url.path());
                      }
                      return sitemap;
                    }));
  }

  private static Optional<Sitemap> parse(Path file, WebUrl url) {
    try (InputStream in = Files.newInputStream(file)) {
      return Sitemap.parse(in.readNBytes(Sitemap.MAX_BYTES + 1), url);
    } catch (IOException e) {
      return Optional.empty();
    }
  }
}
