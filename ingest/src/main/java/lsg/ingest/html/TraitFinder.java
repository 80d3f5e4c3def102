package lsg.ingest.html;

import java.util.BitSet;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import lsg.model.page.Anchor;
import lsg.model.page.Outline;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;

/** Finds a page's {@link DocumentTraits} in the course of another walk over its DOM. */
final class TraitFinder implements NodeFilter {
  private static final int MAX_SHELL_LINKS = 2;
  private static final int MAX_SHELL_LETTERS = 300;
  private static final long MULTIPLIER = 0x9e3779b97f4a7c15L;

  private static final Pattern ACCEPT =
      Pattern.compile(
          "(?iu)(?<!\\p{L})(?:acc?ep|accett|aceit|agree|allow|consent|akzept|zustimm|einverstanden|akkoord|godk|akcept|zgadzam|принять|соглас)|同意");

  private final NodeFilter walk;
  private final Consumer<Element> onElement;
  private boolean script;
  private boolean password;
  private boolean consent;
  private long shown;

  TraitFinder(NodeFilter walk, Consumer<Element> onElement) {
    this.walk = walk;
    this.onElement = onElement;
  }

  @Override
  public FilterResult head(Node node, int level) {
    if (node instanceof Element element) {
      onElement.accept(element);
      script |= element.nameIs("script");
      password |= element.nameIs("input") && element.attr("type").equalsIgnoreCase("password");
      if (!consent
          && (element.nameIs("button")
              || (element.nameIs("input") && element.attr("type").equalsIgnoreCase("submit")))) {
        consent =
            ACCEPT
                .matcher(
                    element.attr("value")
                        + " "
                        + element.ownText()
                        + " "
                        + (element.childrenSize() == 1 ? element.child(0).ownText() : ""))
                .find();
      }
      String source = element.attr("src");
      if (!source.isEmpty() && !element.nameIs("script")) {
        shown = shown * MULTIPLIER + source.substring(source.lastIndexOf('/') + 1).hashCode();
      }
    } else if (node instanceof TextNode text && !text.isBlank()) {
      shown = shown * MULTIPLIER + text.getWholeText().strip().hashCode();
    }
    return walk.head(node, level);
  }

  @Override
  public FilterResult tail(Node node, int level) {
    return walk.tail(node, level);
  }

  DocumentTraits of(HeadReader head, Outline outline, boolean flattened, long digest) {
    int letters = outline.boxes().isEmpty() ? 0 : outline.boxes().get(0).letters();
    long likeness = mix(letters, head.title());
    var nofollow = new BitSet();
    var follow = new BitSet();
    for (Anchor anchor : outline.anchors()) {
      likeness = mix(likeness, anchor.text());
      (HeadReader.hasToken(anchor.rel(), "nofollow") ? nofollow : follow).set(anchor.target());
    }
    nofollow.andNot(follow);
    boolean empty = outline.anchors().size() <= MAX_SHELL_LINKS && letters <= MAX_SHELL_LETTERS;
    return new DocumentTraits(
        flattened,
        script && empty,
        password,
        consent,
        likeness,
        shown,
        digest,
        outline.anchors().size(),
        nofollow);
  }

  private static long mix(long hash, String text) {
    long mixed = hash;
    for (int at = 0; at < text.length(); at++) {
      char next = text.charAt(at);
      if (next < '0' || next > '9') {
        mixed = mixed * MULTIPLIER + next;
      }
    }
    return mixed;
  }
}
