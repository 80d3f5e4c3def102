package lsg.model.scan;

import it.unimi.dsi.fastutil.objects.Object2IntLinkedOpenHashMap;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import lsg.model.page.Anchor;
import lsg.model.page.Box;
import lsg.model.page.Gap;
import lsg.model.page.Outline;
import org.jspecify.annotations.Nullable;

/**
 * Is told of a page's elements and text in document order, and keeps its links and what is around
 * them.
 */
public final class OutlineScanner {
  private static final int MAX_GAP_TEXT = 24;
  private static final int MAX_LABEL_LETTERS = 40;
  private static final int NO_BOX = -1;

  /** An element that the walk is inside. It becomes a box when a link turns up in it. */
  private static final class Open {
    final Tag tag;
    final int lettersBefore;
    final int piecesBefore;
    int box = NO_BOX;

    /** Where the text starts that can label its next child: after its last child with a link. */
    int labelFrom;

    Open(Tag tag, int lettersBefore, int piecesBefore) {
      this.tag = tag;
      this.lettersBefore = lettersBefore;
      this.piecesBefore = piecesBefore;
      labelFrom = piecesBefore;
    }
  }

  /** A link whose text is still to come, and its place among the anchors. */
  private record OpenLink(
      Open element, int place, int target, boolean fragment, Gap gap, ElementText text) {}

  /** Text outside links. {@code heading} is the heading that it is in. */
  private record Piece(String text, int letters, @Nullable Open heading) {}

  private final List<Open> open = new ArrayList<>();
  private final List<OpenLink> openLinks = new ArrayList<>();
  private final List<Box> boxes = new ArrayList<>();

  /** A link is null here until its element is closed. */
  private final List<@Nullable Anchor> anchors = new ArrayList<>();

  private final Object2IntMap<String> hrefs = new Object2IntLinkedOpenHashMap<>(64);
  private final Markups markups = new Markups();
  private final FragmentScanner fragments = new FragmentScanner();
  private final List<Piece> pieces = new ArrayList<>();
  private @Nullable Open heading;

  private int letters;
  private int lettersAtLastLink;
  private int piecesAtLastLink;
  private int piecesAtLastHeading;
  private boolean gapHeading;
  private int depth;

  /** {@code href} is null unless the element is a link. */
  public void open(Tag tag, @Nullable String href) {
    var element = new Open(tag, letters, pieces.size());
    open.add(element);
    fragments.open(tag);
    depth = Math.max(depth, open.size());
    if (tag.isHeading()) {
      piecesAtLastHeading = pieces.size();
      heading = heading == null ? element : heading;
    }
    if (href != null) {
      int hash = href.indexOf('#');
      int target =
          hrefs.computeIfAbsent(hash < 0 ? href : href.substring(0, hash), unused -> hrefs.size());
      fragments.link(tag, target, href, hash);
      boxOpenElements();
      openLinks.add(
          new OpenLink(element, anchors.size(), target, hash >= 0, takeGap(), new ElementText()));
      anchors.add(null);
    } else if (!openLinks.isEmpty()) {
      openLinks.get(openLinks.size() - 1).text().pass(tag);
    }
  }

  public void text(String text) {
    if (!openLinks.isEmpty()) {
      openLinks.get(openLinks.size() - 1).text().add(text);
      return;
    }
    int own = PlainText.letters(text);
    letters += own;
    gapHeading |= heading != null && own > 0;
    pieces.add(new Piece(text, own, heading));
  }

  public void close() {
    Open closed = open.remove(open.size() - 1);
    if (closed.box != NO_BOX && !open.isEmpty()) {
      open.get(open.size() - 1).labelFrom = pieces.size();
    }
    heading = closed == heading ? null : heading;
    if (closed.box != NO_BOX && letters > closed.lettersBefore) {
      Box box = boxes.get(closed.box);
      boxes.set(
          closed.box,
          new Box(box.parent(), box.markup(), letters - closed.lettersBefore, box.label()));
    }
    if (!openLinks.isEmpty()) {
      OpenLink link = openLinks.get(openLinks.size() - 1);
      if (link.element() == closed) {
        addAnchor(openLinks.remove(openLinks.size() - 1));
      } else {
        link.text().pass(closed.tag);
      }
    }
  }

  /** The outline, once every element is closed. */
  public Outline outline() {
    return new Outline(boxes, List.copyOf(anchors), fragments.fragments());
  }

  /** The distinct targets as the page wrote them, without fragments. */
  public List<String> hrefs() {
    return List.copyOf(hrefs.keySet());
  }

  /** How deep the elements nest. */
  public int depth() {
    return depth;
  }

  private void addAnchor(OpenLink link) {
    Tag tag = link.element().tag;
    String text = link.text().textOrPicture();
    anchors.set(
        link.place(),
        new Anchor(
            link.element().box,
            link.target(),
            text.isEmpty() ? tag.first("alt", "aria-label", "title") : text,
            link.text().lead(),
            tag.text("rel").toLowerCase(Locale.ROOT),
            tag.text("hreflang"),
            link.fragment(),
            link.gap()));
  }

  /** What stands before a heading is no part of the gap's text. */
  private Gap takeGap() {
    int gapLetters = letters - lettersAtLastLink;
    String text =
        gapLetters > MAX_GAP_TEXT
            ? ""
            : join(Math.max(piecesAtLastLink, piecesAtLastHeading), pieces.size());
    var gap = new Gap(gapLetters, gapHeading, text.length() > MAX_GAP_TEXT ? "" : text);
    lettersAtLastLink = letters;
    piecesAtLastLink = pieces.size();
    gapHeading = false;
    return gap;
  }

  private void boxOpenElements() {
    int first = open.size();
    while (first > 0 && open.get(first - 1).box == NO_BOX) {
      first--;
    }
    for (int level = first; level < open.size(); level++) {
      Open next = open.get(level);
      Open parent = level == 0 ? null : open.get(level - 1);
      next.box = boxes.size();
      boxes.add(
          parent == null
              ? new Box(NO_BOX, markups.of(next.tag), 0, "")
              : new Box(
                  parent.box,
                  markups.of(next.tag),
                  0,
                  letters == lettersAtLastLink ? "" : label(parent.labelFrom, next.piecesBefore)));
    }
  }

  /** The last heading among some pieces or, if they are few and have none, the first with words. */
  private String label(int from, int to) {
    int total = 0;
    int first = to;
    for (int at = to - 1; at >= from; at--) {
      Piece piece = pieces.get(at);
      if (piece.heading() != null && piece.letters() > 0) {
        String text = join(Math.max(from, piece.heading().piecesBefore), at + 1);
        return letters - piece.heading().lettersBefore <= 3 * MAX_LABEL_LETTERS ? text : "";
      }
      total += piece.letters();
      first = piece.letters() > 0 ? at : first;
    }
    return total == 0 || total > MAX_LABEL_LETTERS ? "" : join(first, first + 1);
  }

  private String join(int from, int to) {
    if (to - from < 2) {
      return from < to ? PlainText.of(pieces.get(from).text()) : "";
    }
    var text = new StringBuilder();
    for (int at = from; at < to && text.length() <= PlainText.MAX_LENGTH; at++) {
      text.append(pieces.get(at).text());
    }
    return PlainText.of(text.toString());
  }
}
