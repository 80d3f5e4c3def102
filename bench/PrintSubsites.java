import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import lsg.analysis.AnalysedSite;
import lsg.detect.subsites.Subsite;
import lsg.ingest.SiteAnalyser;
import lsg.model.site.Urls;

/** Serves accuracy.py. For each line with a folder, a tab and a base URL, prints a line of JSON. */
public class PrintSubsites {
  record Row(
      String id, String method, String parent, String name, String entry, List<String> pages) {}

  public static void main(String[] arguments) throws IOException {
    var analyser = new SiteAnalyser(ForkJoinPool.commonPool());
    var lines = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line; (line = lines.readLine()) != null; ) {
      String[] words = line.split("\t");
      AnalysedSite site = analyser.folder(Path.of(words[0]), words[1]);
      var subsites =
          site.analysis().subsites().stream().map(subsite -> row(subsite, site)).toList();
      System.out.write(
          new ObjectMapper()
              .writeValueAsBytes(Map.of("subsites", subsites, "copies", copies(site))));
      System.out.println();
    }
  }

  private static Row row(Subsite subsite, AnalysedSite site) {
    Urls urls = site.analysis().site().urls();
    return new Row(
        subsite.id(),
        subsite.method().label(),
        subsite.parent(),
        subsite.name(),
        urls.url(subsite.entry()),
        IntStream.of(subsite.members()).mapToObj(urls::url).toList());
  }

  /** Each URL that leads to a page, with that page. */
  private static List<List<String>> copies(AnalysedSite site) {
    Urls urls = site.analysis().site().urls();
    return IntStream.range(urls.pageCount(), urls.size())
        .filter(id -> urls.destination(id) < urls.pageCount())
        .mapToObj(id -> List.of(urls.url(id), urls.url(urls.destination(id))))
        .toList();
  }
}
