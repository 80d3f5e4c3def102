package lsg.ingest.html;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import lsg.ingest.url.WebUrl;
import lsg.model.page.Anchor;
import lsg.model.page.Box;
import lsg.model.page.Gap;
import lsg.model.page.Outline;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;
import org.jspecify.annotations.Nullable;

/** Walks a DOM once, without recursion, and keeps its links and the elements around them. */
final class OutlineBuilder implements NodeFilter {
  private static final int MAX_GAP_TEXT = 24;
  private static final int NO_BOX = -1;
  private static final boolean[] ASCII_LETTER_OR_DIGIT = new boolean[0x80];

  static {
    IntStream.range(0, 0x80)
        .forEach(each -> ASCII_LETTER_OR_DIGIT[each] = Character.isLetterOrDigit(each));
  }

  /** An element that the walk is inside. It becomes a box when a link turns up in it. */
  private static final class Open {
    final Element element;
    final int lettersBefore;
    final boolean inLink;
    final boolean inHeading;
    int box = NO_BOX;

    Open(Element element, int lettersBefore, boolean inLink, boolean inHeading) {
      this.element = element;
      this.lettersBefore = lettersBefore;
      this.inLink = inLink;
      this.inHeading = inHeading;
    }
  }

  private final Consumer<Element> onHeadElement;
  private final List<Open> open = new ArrayList<>();
  private final List<Box> boxes = new ArrayList<>();
  private final List<Anchor> anchors = new ArrayList<>();
  private final Map<String, Integer> hrefs = new LinkedHashMap<>();
  private final Markups markups = new Markups();
  private final StringBuilder gapText = new StringBuilder();
  private int letters;
  private int lettersAtLastLink;
  private boolean gapHeading;
  private int depth;

  OutlineBuilder(Consumer<Element> onHeadElement) {
    this.onHeadElement = onHeadElement;
  }

  Outline build() {
    return new Outline(boxes, anchors);
  }

  List<String> hrefs() {
    return List.copyOf(hrefs.keySet());
  }

  int depth() {
    return depth;
  }

  @Override
  public FilterResult head(Node node, int level) {
    if (node instanceof TextNode text) {
      addText(text.getWholeText(), open.get(open.size() - 1));
    }
    if (!(node instanceof Element element)) {
      return FilterResult.SKIP_ENTIRELY;
    }
    return switch (element.normalName()) {
      case "script", "style", "template", "noframes", "noembed" -> FilterResult.SKIP_ENTIRELY;
      case "title", "base", "link", "meta" -> {
        onHeadElement.accept(element);
        yield FilterResult.SKIP_ENTIRELY;
      }
      case "a", "area" ->
          enter(element, element.hasAttr("href") ? element.attr("href") : null, false);
      case "frame", "iframe" -> {
        enter(element, element.attr("src").isBlank() ? null : element.attr("src"), false);
        yield FilterResult.SKIP_CHILDREN;
      }
      case "h1", "h2", "h3", "h4", "h5", "h6" -> {
        gapText.setLength(0); // What stands before a heading is no part of it.
        yield enter(element, null, true);
      }
      default -> enter(element, null, false);
    };
  }

  @Override
  public FilterResult tail(Node node, int level) {
    Open closed = open.remove(open.size() - 1);
    if (closed.box != NO_BOX && letters > closed.lettersBefore) {
      Box box = boxes.get(closed.box);
      boxes.set(closed.box, new Box(box.parent(), box.markup(), letters - closed.lettersBefore));
    }
    return FilterResult.CONTINUE;
  }

  private FilterResult enter(Element element, @Nullable String href, boolean heading) {
    String target = href != null && WebUrl.isWebReference(href) ? href : null;
    Open parent = open.isEmpty() ? null : open.get(open.size() - 1);
    open.add(
        new Open(
            element,
            letters,
            target != null || (parent != null && parent.inLink),
            heading || (parent != null && parent.inHeading)));
    depth = Math.max(depth, open.size());
    if (target != null) {
      addLink(element, target);
    }
    return FilterResult.CONTINUE;
  }

  private void addText(String text, Open parent) {
    if (parent.inLink) {
      return;
    }
    int before = letters;
    for (int at = 0; at < text.length(); ) {
      int next = text.charAt(at) < 0x80 ? text.charAt(at) : text.codePointAt(at);
      at += Character.charCount(next);
      if (next < 0x80 ? ASCII_LETTER_OR_DIGIT[next] : Character.isLetterOrDigit(next)) {
        letters++;
      }
    }
    gapHeading |= parent.inHeading && letters > before;
    if (letters - lettersAtLastLink <= MAX_GAP_TEXT && gapText.length() <= PlainText.MAX_LENGTH) {
      gapText.append(text);
    }
  }

  private void addLink(Element element, String href) {
    int hash = href.indexOf('#');
    int target =
        hrefs.computeIfAbsent(hash < 0 ? href : href.substring(0, hash), unused -> hrefs.size());
    anchors.add(
        new Anchor(
            innermostBox(),
            target,
            anchorText(element),
            Markups.first(element, "rel").toLowerCase(Locale.ROOT),
            Markups.first(element, "hreflang"),
            hash >= 0,
            takeGap()));
  }

  private Gap takeGap() {
    int gapLetters = letters - lettersAtLastLink;
    String text = gapLetters > MAX_GAP_TEXT ? "" : PlainText.of(gapText.toString());
    var gap = new Gap(gapLetters, gapHeading, text.length() > MAX_GAP_TEXT ? "" : text);
    lettersAtLastLink = letters;
    gapHeading = false;
    gapText.setLength(0);
    return gap;
  }

  /** Gives every open element a box. */
  private int innermostBox() {
    int first = open.size();
    while (first > 0 && open.get(first - 1).box == NO_BOX) {
      first--;
    }
    for (int level = first; level < open.size(); level++) {
      Open next = open.get(level);
      next.box = boxes.size();
      boxes.add(
          new Box(level == 0 ? NO_BOX : open.get(level - 1).box, markups.of(next.element), 0));
    }
    return boxes.size() - 1;
  }

  private static String textIn(Element element) {
    return element.childNodeSize() == 1
            && element.childNode(0) instanceof TextNode only
            && PlainText.isPlain(only.getWholeText())
        ? only.getWholeText()
        : PlainText.of(element.text());
  }

  private static String anchorText(Element link) {
    String text = link.nameIs("iframe") ? "" : textIn(link);
    if (!text.isEmpty()) {
      return text;
    }
    return link.stream()
        .map(element -> Markups.first(element, "alt"))
        .filter(alt -> !alt.isEmpty())
        .findFirst()
        .orElseGet(() -> Markups.first(link, "aria-label", "title"));
  }
}
