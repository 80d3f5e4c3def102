package lsg.model.scan;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lsg.model.page.Asset;

/** Is told of a page's elements, and finds the {@link Asset}s that they load. */
public final class AssetScanner {
  private static final Pattern STYLE_OR_ICON =
      Pattern.compile("(?i)(?:^|\\s)(?:stylesheet|icon)(?:\\s|$)");

  /** A URL and its descriptors, as HTML cuts a {@code srcset}: the URL may hold commas. */
  private static final Pattern CANDIDATE = Pattern.compile("[\\s,]*+(\\S*[^\\s,])(?:,++|[^,]*+)");

  private final Set<String> references = new LinkedHashSet<>();

  public void open(Tag tag) {
    switch (tag.name()) {
      case "img", "source" -> {
        add(tag.attribute("src"));
        Matcher candidates = CANDIDATE.matcher(tag.attribute("srcset"));
        while (candidates.lookingAt()) {
          add(candidates.group(1));
          candidates.region(candidates.end(), candidates.regionEnd());
        }
      }
      case "script", "audio", "video" -> {
        add(tag.attribute("src"));
        add(tag.attribute("poster"));
      }
      case "link" -> {
        if (STYLE_OR_ICON.matcher(tag.attribute("rel")).find()) {
          add(tag.attribute("href"));
        }
      }
      default -> {}
    }
  }

  /** A brace marks a placeholder, which a script fills in. */
  private void add(String reference) {
    if (!reference.isBlank() && !reference.startsWith("data:") && reference.indexOf('{') < 0) {
      references.add(reference);
    }
  }

  /** The distinct references, as the page wrote them. */
  public List<Asset> assets() {
    return references.stream().map(reference -> new Asset(reference, Asset.UNKNOWN)).toList();
  }
}
