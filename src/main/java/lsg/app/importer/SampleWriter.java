package lsg.app.importer;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import lsg.ingest.html.Document;
import lsg.ingest.html.LinkTargets;
import lsg.ingest.source.Progress;
import lsg.ingest.source.Sample;
import lsg.ingest.url.Domains;
import lsg.ingest.url.WebUrl;
import lsg.insight.blogs.PageSigns;
import lsg.insight.blogs.Sign;
import lsg.model.page.Annotations;
import lsg.model.page.PageCodec;
import lsg.model.page.PageContent;
import lsg.model.page.PageFacts;
import lsg.model.site.HintReader;
import lsg.study.survey.SampledLinks;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.SimpleQueryRunner;

/** Streams a sample to the database as a survey. All its calls belong in one transaction. */
public final class SampleWriter {
  /** A bound on what a row takes for each of its page's links. */
  private static final int BYTES_PER_LINK = 32;

  private SampleWriter() {}

  /**
   * {@code replace} says whether it may take the place of another source, or a far larger sample.
   */
  public static void write(
      SimpleQueryRunner tx, String name, Sample sample, boolean replace, Progress progress)
      throws IOException {
    Map<String, Object> facts =
        Map.of(
            "name",
            name,
            "source",
            sample.source(),
            "pages",
            sample.pages().size(),
            "replace",
            replace);
    tx.run("CALL lsg.internal.beginSurvey($name, $source, $pages, $replace)", facts).consume();
    var hints = new HintReader();
    LinkTargets<WebUrl> targets = LinkTargets.cleaned();
    try (Progress.Task task = progress.start("Storing", sample.pages().size());
        var sender = new Sender(new Calls(tx, false), Calls.Procedure.PUT_SAMPLES, name)) {
      for (Map.Entry<WebUrl, Long> page : sample.pages().entrySet()) {
        Document document = sample.spool().document(page.getValue());
        sender.add(
            row(page.getKey(), document, targets, hints), BYTES_PER_LINK * document.hrefs().size());
        task.advance(1);
      }
    }
    tx.run("CALL lsg.internal.finishSurvey($name)", facts).consume();
  }

  private static Map<String, @Nullable Object> row(
      WebUrl url, Document document, LinkTargets<WebUrl> targets, HintReader hints) {
    Predicate<WebUrl> fits = link -> link.toString().length() <= WebUrl.MAX_LENGTH;
    // A link that is not valid counts no more than one to the page itself.
    List<WebUrl> links =
        targets.of(document, url).stream().map(link -> link.filter(fits).orElse(url)).toList();
    Map<String, String> known = new HashMap<>();
    Function<WebUrl, String> domainOf =
        link -> known.computeIfAbsent(link.authority(), unused -> Domains.of(link));
    Annotations annotations =
        document
            .annotations()
            .resolved(href -> document.elsewhere(url, href).filter(fits).map(WebUrl::toString));
    var page =
        new PageContent(
            document.title(),
            links.stream().map(WebUrl::toString).toList(),
            PageCodec.decode(document.outline()),
            annotations,
            PageFacts.NONE);
    var sampled =
        SampledLinks.of(
            url.toString(),
            domainOf.apply(url),
            page,
            links.stream().map(domainOf).toList(),
            hints);
    PageSigns signs = sampled.signs();

    Map<String, @Nullable Object> row = new HashMap<>();
    row.put("url", url.toString());
    row.put("title", document.title());
    row.put("domain", sampled.domain());
    row.put("intraLinks", sampled.intraLinks());
    row.put("interLinks", sampled.interLinks());
    row.put("cites", sampled.cites());
    row.put("signs", signs.signs().stream().map(Sign::label).toList());
    row.put("listed", signs.listed().isEmpty() ? null : PageCodec.encodeTargets(signs.listed()));
    row.put("annotations", annotations.encode());
    return row;
  }
}
