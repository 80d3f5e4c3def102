package lsg.ingest.html;

import java.util.BitSet;
import java.util.regex.Pattern;
import lsg.model.page.Anchor;
import lsg.model.page.Outline;
import org.jsoup.nodes.Element;

/** Finds a page's {@link DocumentTraits}, given its elements and text in turn. */
final class TraitFinder {
  private static final int MAX_SHELL_LINKS = 2;
  private static final int MAX_SHELL_LETTERS = 300;
  private static final long MULTIPLIER = 0x9e3779b97f4a7c15L;

  private static final Pattern ACCEPT =
      Pattern.compile(
          "(?iu)(?<!\\p{L})(?:acc?ep|accett|aceit|agree|allow|consent|akzept|zustimm|einverstanden|akkoord|godk|akcept|zgadzam|принять|соглас)|同意");

  private boolean script;
  private boolean password;
  private boolean consent;
  private long shown;

  void note(JsoupTag tag) {
    switch (tag.name()) {
      case "script" -> {
        script = true;
        return;
      }
      case "input" -> {
        password |= tag.attribute("type").equalsIgnoreCase("password");
        consent =
            consent || (tag.attribute("type").equalsIgnoreCase("submit") && accepts(tag.element()));
      }
      case "button" -> consent = consent || accepts(tag.element());
      default -> {}
    }
    String source = tag.attribute("src");
    if (!source.isEmpty()) {
      shown = shown * MULTIPLIER + source.substring(source.lastIndexOf('/') + 1).hashCode();
    }
  }

  private static boolean accepts(Element button) {
    String inner = button.childrenSize() == 1 ? button.child(0).ownText() : "";
    return ACCEPT.matcher(button.attr("value") + " " + button.ownText() + " " + inner).find();
  }

  void text(String piece) {
    if (!piece.isBlank()) {
      shown = shown * MULTIPLIER + piece.strip().hashCode();
    }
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
