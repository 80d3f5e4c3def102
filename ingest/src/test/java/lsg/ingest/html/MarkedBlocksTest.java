package lsg.ingest.html;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lsg.SharedData;
import lsg.model.page.Anchor;
import lsg.model.page.Outline;
import lsg.model.page.PageCodec;
import lsg.model.site.BlockRule;
import lsg.model.site.Span;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;

/**
 * Scores the block rules against the menus and link lists that people marked on real front pages.
 * Over all pairs of marked links on a page, it compares "these two are in one block".
 */
class MarkedBlocksTest {
  private record Score(double precision, double recall) {
    double f1() {
      return 2 * precision * recall / (precision + recall);
    }
  }

  @Test
  void theDefaultRuleFindsTheBlocksThatPeopleSee() throws IOException {
    Score strict = score(BlockRule.STRICT);
    Score layout = score(BlockRule.LAYOUT);
    assertThat(strict.precision()).isGreaterThan(0.85);
    assertThat(layout.f1()).isGreaterThan(0.85).isGreaterThan(strict.f1());
  }

  private static Score score(BlockRule rule) throws IOException {
    long found = 0;
    long marked = 0;
    long both = 0;
    double f1s = 0;
    int pages = 0;
    try (Stream<Path> files = Files.list(SharedData.path("marked-blocks"))) {
      for (Path file : files.filter(name -> name.toString().endsWith(".html")).toList()) {
        Outline outline = readWithMarks(file);
        List<Anchor> links = outline.anchors();
        int[] blocks = IntStream.range(0, links.size()).toArray();
        for (Span span : rule.spans(outline, links.stream().mapToInt(Anchor::target).toArray())) {
          Arrays.fill(blocks, span.from(), span.to(), span.from());
        }
        long pageFound = pairs(links, link -> blocks[link]);
        long pageMarked = pairs(links, link -> links.get(link).rel());
        long pageBoth = pairs(links, link -> blocks[link] + " " + links.get(link).rel());
        found += pageFound;
        marked += pageMarked;
        both += pageBoth;
        if (pageMarked > 0) {
          f1s += 2.0 * pageBoth / (pageFound + pageMarked);
          pages++;
        }
      }
    }
    var score = new Score((double) both / found, (double) both / marked);
    System.out.printf(
        Locale.ROOT,
        "%s: precision %.2f, recall %.2f, F1 %.3f; mean F1 of %d pages %.3f%n",
        rule,
        score.precision(),
        score.recall(),
        score.f1(),
        pages,
        f1s / pages);
    return score;
  }

  /** Moves each link's mark to its {@code rel}, which no rule reads, and removes the marks. */
  private static Outline readWithMarks(Path file) throws IOException {
    var page = Jsoup.parse(file);
    List<Element> marks = page.select("[data-block-type*=Menu], [data-block-type*=LinkList]");
    page.select("[rel]").removeAttr("rel");
    for (int mark = 0; mark < marks.size(); mark++) {
      marks.get(mark).select("a, area").attr("rel", "m" + mark);
    }
    page.getAllElements().removeAttr("data-block").removeAttr("data-block-type");
    page.outputSettings().prettyPrint(false);
    return PageCodec.decode(
        PageReader.read(page.outerHtml().getBytes(page.charset()), false).outline());
  }

  private static long pairs(List<Anchor> links, IntFunction<Object> group) {
    return IntStream.range(0, links.size())
        .filter(link -> !links.get(link).rel().isEmpty())
        .mapToObj(group)
        .collect(Collectors.groupingBy(key -> key, Collectors.counting()))
        .values()
        .stream()
        .mapToLong(size -> size * (size - 1) / 2)
        .sum();
  }
}
