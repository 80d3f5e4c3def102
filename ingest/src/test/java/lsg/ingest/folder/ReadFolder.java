package lsg.ingest.folder;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import lsg.SiteFolder;
import lsg.ingest.source.LinkResolver;
import lsg.ingest.source.Progress;
import lsg.ingest.source.Snapshot;
import lsg.ingest.source.Spool;
import lsg.ingest.url.WebUrl;
import lsg.model.page.PageCodec;

/**
 * What a folder gives, with URLs cut short by the base. {@code pages} has each one's link targets.
 */
record ReadFolder(
    String base,
    Map<String, List<String>> pages,
    List<String> resources,
    Map<String, String> redirects,
    String home,
    List<String> problems,
    List<String> notes,
    Set<String> missed) {

  static ReadFolder of(SiteFolder site, String baseUrl) throws IOException {
    return of(new FolderReader(site.root(), url(baseUrl), false));
  }

  static WebUrl url(String text) {
    return text == null ? null : WebUrl.parse(text).orElseThrow();
  }

  static ReadFolder of(FolderReader reader) throws IOException {
    try (var spool = new Spool()) {
      List<String> notes = new ArrayList<>();
      Snapshot snapshot = reader.read(spool, Progress.SILENT, notes::add);
      UnaryOperator<String> brief = url -> url.replace(snapshot.base().toString(), "");
      var resolver = new LinkResolver(snapshot);
      Map<String, List<String>> pages = new TreeMap<>();
      resolver.forEachPage(
          Runnable::run,
          page -> page,
          page -> {
            List<String> targets = page.targets();
            pages.put(
                brief.apply(page.url()),
                PageCodec.decode(page.outline()).anchors().stream()
                    .map(link -> brief.apply(targets.get(link.target())))
                    .toList());
          });
      Map<String, String> redirects = new TreeMap<>();
      resolver.redirects().forEach((from, to) -> redirects.put(brief.apply(from), brief.apply(to)));
      return new ReadFolder(
          snapshot.base().toString(),
          pages,
          resolver.resources().values().stream()
              .map(
                  resource ->
                      brief.apply(resource.url())
                          + " "
                          + resource.kind().label()
                          + " "
                          + resource.status())
              .toList(),
          redirects,
          snapshot.home(null).map(brief).orElse(null),
          snapshot.problems().lines(),
          notes,
          snapshot.coverage().missed());
    }
  }
}
