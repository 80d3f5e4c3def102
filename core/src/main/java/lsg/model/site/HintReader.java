package lsg.model.site;

import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import lsg.model.page.Anchor;
import lsg.model.page.Markup;
import lsg.model.page.Outline;

/**
 * Reads hints from landmarks, {@code rel}, and the conventional names of classes, ids and labels.
 */
public final class HintReader {
  private static final Map<Hint, Pattern> NAMES =
      Map.of(
          Hint.FOOTER,
          Pattern.compile("^(?:site-?|page-?|main-?|global-?)?footer|colophon"),
          Hint.BREADCRUMB,
          Pattern.compile("crumb|you-?are-?here"),
          Hint.PAGER,
          Pattern.compile("\\b(?:pagination|pager|paging|prev|previous|next|older|newer)\\b"),
          Hint.TAXONOMY,
          Pattern.compile("\\b(?:tags?|tagcloud|author|byline|categor(?:y|ies))\\b"),
          Hint.CURRENT,
          Pattern.compile("(?<!in|not-|non-|hover-)(?:current|active|selected)(?![\\w-]*:)"),
          Hint.LANGUAGE,
          Pattern.compile("\\b(?:lang|langs|languages?|translations)\\b"));

  /**
   * These names count on a link and the two elements around it; a post's own classes name its tags.
   */
  private static final int NEAR =
      Hint.PAGER.bit() | Hint.TAXONOMY.bit() | Hint.LANGUAGE.bit() | Hint.CURRENT.bit();

  private static final int NEAR_LEVELS = 3;
  private static final int CURRENT_LEVELS = 2;
  private static final Pattern PAGE_NUMBER = Pattern.compile("\\d{1,3}");
  private static final int MIN_PROSE_LETTERS = 30;
  private static final int MAX_REMEMBERED = 100_000;

  /** The hints in each list of names. */
  private final Map<String, Integer> known = new ConcurrentHashMap<>();

  /** The hints of one page's links, for a caller that knows nothing else of its site. */
  public static final class OfPage {
    private final int[] hints;

    OfPage(int[] hints) {
      this.hints = hints;
    }

    public boolean has(int link, Hint hint) {
      return hint.isIn(hints[link]);
    }

    /** See {@link Hint#isListed}. */
    public boolean isListed(int link) {
      return Hint.isListed(hints[link]);
    }
  }

  public OfPage of(Outline outline) {
    return new OfPage(read(outline, new Nesting(outline)));
  }

  /** The hints of each link, as bits. Safe for many threads. */
  int[] read(Outline outline, Nesting nesting) {
    int[] own = new int[outline.boxes().size()];
    int[] inherited = new int[own.length];
    boolean[] inArticle = new boolean[own.length];
    if (known.size() > MAX_REMEMBERED) {
      known.clear();
    }
    for (int box = 1; box < own.length; box++) {
      Markup markup = outline.markup(box);
      own[box] = of(markup);
      // An article's header and footer are not the page's.
      inArticle[box] = inArticle[outline.parent(box)] || markup.tag().equals("article");
      if (inArticle[box] && !markup.tag().equals("nav")) {
        own[box] &= ~(Hint.FOOTER.bit() | Hint.NAVIGATION.bit());
      }
      inherited[box] = inherited[outline.parent(box)] | (own[box] & ~NEAR);
    }
    int[] hints = new int[outline.anchors().size()];
    for (int link = 0; link < hints.length; link++) {
      Anchor anchor = outline.anchors().get(link);
      hints[link] =
          inherited[anchor.box()] | of(anchor) | (nesting.leadsItem(link) ? Hint.ITEM.bit() : 0);
      if (isProse(outline, link)) {
        hints[link] |= Hint.PROSE.bit();
      }
      for (int box = anchor.box(), level = 0;
          box > 0 && level < NEAR_LEVELS;
          box = outline.parent(box), level++) {
        hints[link] |= level < CURRENT_LEVELS ? own[box] : own[box] & ~Hint.CURRENT.bit();
      }
    }
    return hints;
  }

  /** A link in a paragraph, or after words that follow another link of its element. */
  static boolean isProse(Outline outline, int link) {
    Anchor anchor = outline.anchors().get(link);
    int box = outline.layoutParent(anchor.box());
    boolean afterWords =
        anchor.gap().letters() > 0 && link > 0 && outline.anchors().get(link - 1).box() > box;
    return outline.boxes().get(box).letters() >= MIN_PROSE_LETTERS
        && (afterWords || outline.markup(box).tag().equals("p"));
  }

  private int of(Anchor anchor) {
    int hints = anchor.language().isEmpty() ? 0 : Hint.LANGUAGE.bit();
    hints |= anchor.rel().contains("nofollow") ? Hint.NOFOLLOW.bit() : 0;
    hints |= anchor.fragment() ? Hint.FRAGMENT.bit() : 0;
    if (anchor.text().length() <= 3 && PAGE_NUMBER.matcher(anchor.text()).matches()) {
      hints |= Hint.PAGER.bit();
    }
    return anchor.rel().isEmpty() ? hints : hints | named(anchor.rel());
  }

  private int of(Markup markup) {
    int hints =
        switch (markup.landmark()) {
          case "navigation", "banner" -> Hint.NAVIGATION.bit();
          case "contentinfo" -> Hint.FOOTER.bit();
          case "complementary" -> Hint.ASIDE.bit();
          default -> 0;
        };
    return switch (markup.tag()) {
      case "body", "article", "main", "section" -> hints; // Their names tell of the content.
      case "div", "nav", "ul", "ol", "p", "table" ->
          hints | named(markup.classes()) | named(markup.label()) | named(markup.id());
      default ->
          hints
              | named(markup.classes())
              | named(markup.label()); // Other ids are places in the content.
    };
  }

  private int named(String names) {
    if (names.isEmpty()) {
      return 0;
    }
    Integer seen = known.get(names);
    return seen != null ? seen : known.computeIfAbsent(names, HintReader::search);
  }

  private static int search(String names) {
    String words = names.toLowerCase(Locale.ROOT).replace('_', '-');
    return NAMES.entrySet().stream()
        .filter(name -> name.getValue().matcher(words).find())
        .mapToInt(name -> name.getKey().bit())
        .sum();
  }
}
