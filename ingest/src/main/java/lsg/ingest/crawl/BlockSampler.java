package lsg.ingest.crawl;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.net.URLConnection;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import lsg.ingest.url.WebUrl;
import lsg.model.page.Anchor;
import lsg.model.page.Outline;
import lsg.model.page.PageCodec;
import lsg.model.site.BlockRule;
import lsg.model.site.Span;

/**
 * Follows the links in blocks, as the selective crawl of Mendes Rodrigues et al. (2006, section
 * 4.2) does, but beyond a seed's own blocks only a sample of each new block's targets.
 *
 * <p>Every target of a seed gets the same allowance of pages, so a small section is seen as well as
 * a large one. A page spends half its allowance, first on the blocks that no earlier page had, and
 * hands on the rest. The crawl's size therefore depends on the seeds' links, not on the site's
 * size.
 */
public final class BlockSampler extends Strategy {
  /** A seed with fewer targets than this divides the allowances of that many among them. */
  private static final int MIN_BRANCHES = 40;

  private static final int MIN_TABLE_LINKS = 5;

  private final int sample;
  private final LongSet knownBlocks = new LongOpenHashSet();

  /** {@code sample} is the allowance of each target of a seed. */
  public BlockSampler(int sample) {
    this.sample = sample;
  }

  @Override
  int sample() {
    return sample;
  }

  @Override
  List<Choice> choose(QueuedUrl queued, LoadedCapture.Parsed page, Predicate<WebUrl> isOpen) {
    boolean seed = queued.depth() == 0;
    if (!seed && queued.allowance() == 0) {
      return List.of();
    }
    List<Integer> links = candidates(queued, page, isOpen);
    int allowance = seed ? Math.max(links.size(), MIN_BRANCHES) * (1 + sample) : queued.allowance();
    int followed = Math.min(links.size(), seed ? links.size() : (allowance + 1) / 2);
    int rest = allowance - followed;
    return IntStream.range(0, followed)
        .mapToObj(at -> new Choice(links.get(at), (rest + followed - 1 - at) / followed))
        .toList();
  }

  /**
   * The links worth following, best first. Beyond a seed those are the ones that stay in the page's
   * folder, as they are likeliest to be in its section, and among them those of new blocks.
   */
  private List<Integer> candidates(
      QueuedUrl queued, LoadedCapture.Parsed page, Predicate<WebUrl> isOpen) {
    Outline outline = PageCodec.decode(page.document().outline());
    Predicate<Integer> open =
        link ->
            page.links().get(link).filter(isOpen).filter(BlockSampler::mayBePage).isPresent()
                && !page.document().traits().nofollow().get(link);
    Predicate<Integer> near =
        open.and(
            link -> page.links().get(link).orElseThrow().path().startsWith(queued.url().folder()));
    List<List<Integer>> fresh = new ArrayList<>();
    for (List<Integer> block : blocks(outline)) {
      if (knownBlocks.add(fingerprint(block, page))) {
        fresh.add(block);
      }
    }
    Set<Integer> links = new LinkedHashSet<>();
    if (queued.depth() > 0) {
      links.addAll(inTurn(fresh, near));
      links.addAll(inTurn(List.of(outsideParagraphs(outline)), near));
    }
    return links.isEmpty() ? inTurn(fresh, open) : List.copyOf(links);
  }

  /** An image or a download would use up an allowance. */
  private static boolean mayBePage(WebUrl url) {
    String type = URLConnection.guessContentTypeFromName(url.path());
    return type == null || type.matches(".*(?:html|php).*");
  }

  private static long fingerprint(List<Integer> block, LoadedCapture.Parsed page) {
    return block.stream()
        .mapToLong(link -> HashCommon.murmurHash3((long) page.links().get(link).hashCode()))
        .sum();
  }

  private static List<Integer> outsideParagraphs(Outline outline) {
    return outline.anchors().stream()
        .filter(anchor -> !isInParagraph(outline, anchor))
        .map(Anchor::target)
        .distinct()
        .toList();
  }

  private static boolean isInParagraph(Outline outline, Anchor anchor) {
    return outline.markup(outline.layoutParent(anchor.box())).tag().equals("p");
  }

  /**
   * The targets of each block. Links that stand alone at one DOM path count as a block too, as in a
   * table with descriptions, and so do all those of a page with no other, such as a frameset.
   */
  private static List<List<Integer>> blocks(Outline outline) {
    List<Anchor> anchors = outline.anchors();
    int[] targets = anchors.stream().mapToInt(Anchor::target).toArray();
    List<List<Integer>> blocks = new ArrayList<>();
    var inBlock = new BitSet();
    for (Span span : BlockRule.LAYOUT.spans(outline, targets)) {
      blocks.add(Arrays.stream(targets, span.from(), span.to()).distinct().boxed().toList());
      inBlock.set(span.from(), span.to());
    }
    Map<String, Set<Integer>> byPath = new LinkedHashMap<>();
    for (int link = inBlock.nextClearBit(0);
        link < targets.length;
        link = inBlock.nextClearBit(link + 1)) {
      String path = outline.path(anchors.get(link).box());
      if (!isInParagraph(outline, anchors.get(link))) {
        byPath.computeIfAbsent(path, unused -> new LinkedHashSet<>()).add(targets[link]);
      }
    }
    byPath.values().stream()
        .filter(links -> links.size() >= MIN_TABLE_LINKS)
        .map(List::copyOf)
        .forEach(blocks::add);
    return blocks.isEmpty() ? List.of(Arrays.stream(targets).distinct().boxed().toList()) : blocks;
  }

  /** Takes a link from each block in turn, the largest first, spread evenly over each. */
  private static List<Integer> inTurn(List<List<Integer>> blocks, Predicate<Integer> wanted) {
    List<List<Integer>> spread =
        blocks.stream()
            .map(block -> block.stream().filter(wanted).toList())
            .sorted(Comparator.comparingInt(block -> -block.size()))
            .map(BlockSampler::spread)
            .toList();
    Set<Integer> links = new LinkedHashSet<>();
    for (int turn = 0; !spread.isEmpty() && turn < spread.get(0).size(); turn++) {
      for (int block = 0; block < spread.size() && turn < spread.get(block).size(); block++) {
        links.add(spread.get(block).get(turn));
      }
    }
    return List.copyOf(links);
  }

  /**
   * Orders links by their places with the bits reversed: first, middle, the quarters, and so on.
   */
  private static List<Integer> spread(List<Integer> links) {
    return IntStream.range(0, links.size())
        .boxed()
        .sorted(
            (one, other) -> Integer.compareUnsigned(Integer.reverse(one), Integer.reverse(other)))
        .map(links::get)
        .toList();
  }
}
