package lsg.model.site;

import java.util.List;
import java.util.Locale;
import lsg.model.page.Anchor;
import lsg.model.page.Gap;
import lsg.model.page.Markup;
import lsg.model.page.Outline;

/**
 * Joins links that a visitor sees as one menu or list, although text or markup stands between them.
 *
 * <ul>
 *   <li>Within a list or a menu, short text parts nothing: it is a heading, a count or the current
 *       item.
 *   <li>Siblings of one build, with no more text than teasers, are panels, and a panel's links
 *       belong together. So do those of neighbouring panels that are cards (few links) or the
 *       columns of a menu (short labels).
 * </ul>
 */
final class LayoutRule {
  private static final int MAX_LABEL_LETTERS = 100;
  private static final int MAX_TEASER_LETTERS = 400;
  private static final int MAX_CARD_LINKS = 10;
  private static final int MAX_LETTERS_PER_LINK = 30;
  private static final int NO_SIBLING = 0;
  private static final List<String> REGIONS =
      List.of(
          "header",
          "footer",
          "side",
          "main",
          "top",
          "bottom",
          "crumb",
          "sub",
          "global",
          "local",
          "primary",
          "secondary");

  private final Outline outline;
  private final int[] links;
  private final int[] anchorLetters;

  /** For each box, a hash of the tags from it down to its first link. */
  private final int[] builds;

  private final boolean[] inMenu;
  private final boolean[] inPanel;

  LayoutRule(Outline outline) {
    this.outline = outline;
    int count = outline.boxes().size();
    links = new int[count];
    anchorLetters = new int[count];
    builds = new int[count];
    for (Anchor anchor : outline.anchors()) {
      links[anchor.box()]++;
      anchorLetters[anchor.box()] += anchor.text().length();
    }
    for (int box = count - 1; box > 0; box--) {
      int parent = outline.parent(box);
      Markup markup = outline.markup(box);
      links[parent] += links[box];
      anchorLetters[parent] += anchorLetters[box];
      builds[box] =
          markup.isFormatting() ? builds[box] : 31 * builds[box] + markup.tag().hashCode();
      builds[parent] = builds[box];
    }
    inMenu = new boolean[count];
    inPanel = new boolean[count];
    int[] lastChild = new int[count];
    for (int box = 1; box < count; box++) {
      int sibling = lastChild[outline.parent(box)];
      if (sibling != NO_SIBLING && arePanels(sibling, box)) {
        inPanel[sibling] = true;
        inPanel[box] = true;
      }
      lastChild[outline.parent(box)] = box;
    }
    for (int box = 1; box < count; box++) {
      Markup markup = outline.markup(box);
      inMenu[box] =
          inMenu[outline.parent(box)] || markup.isList() || markup.landmark().equals("navigation");
      inPanel[box] |= inPanel[outline.parent(box)];
    }
  }

  /** Whether a link belongs with the one before it. */
  boolean joins(int link) {
    Gap gap = outline.anchors().get(link).gap();
    if (gap.letters() > MAX_TEASER_LETTERS) {
      return false;
    }
    int box = outline.commonBox(link - 1, link);
    boolean prose = HintReader.isProse(outline, link - 1) && HintReader.isProse(outline, link);
    if (inPanel[box] || (inMenu[box] && gap.letters() <= MAX_LABEL_LETTERS && !prose)) {
      return true;
    }
    int before = childWith(box, link - 1);
    int after = childWith(box, link);
    boolean proseBetween = !gap.heading() && gap.letters() > letters(before) + letters(after);
    return !proseBetween
        && isCardOrColumn(before)
        && isCardOrColumn(after)
        && arePanels(before, after);
  }

  private int childWith(int box, int link) {
    int child = outline.anchors().get(link).box();
    while (outline.parent(child) != box) {
      child = outline.parent(child);
    }
    return child;
  }

  private boolean isCardOrColumn(int box) {
    return links[box] <= MAX_CARD_LINKS
        || anchorLetters[box] + letters(box) <= MAX_LETTERS_PER_LINK * links[box];
  }

  private boolean arePanels(int one, int other) {
    return builds[one] == builds[other]
        && mayBePanel(one)
        && mayBePanel(other)
        && !outline.markup(outline.parent(one)).tag().equals("body")
        && !areRegions(outline.markup(one), outline.markup(other));
  }

  private boolean mayBePanel(int box) {
    Markup markup = outline.markup(box);
    return !markup.isFormatting()
        && !markup.tag().equals("a")
        && !markup.tag().equals("p")
        && markup.landmark().isEmpty()
        && letters(box) <= Math.max(MAX_TEASER_LETTERS, MAX_LETTERS_PER_LINK * links[box]);
  }

  /**
   * Whether their names make two elements different parts of the page, such as header and sidebar.
   */
  private static boolean areRegions(Markup one, Markup other) {
    String first = one.classes().isEmpty() ? one.id() : one.classes();
    String second = other.classes().isEmpty() ? other.id() : other.classes();
    return !first.equals(second) && regions(first) != regions(second);
  }

  /** A bit for each word of {@link #REGIONS} in the names. */
  private static int regions(String names) {
    String lower = names.toLowerCase(Locale.ROOT);
    int bits = 0;
    for (String region : REGIONS) {
      bits = bits << 1 | (lower.contains(region) ? 1 : 0);
    }
    return bits;
  }

  private int letters(int box) {
    return outline.boxes().get(box).letters();
  }
}
