package lsg.ingest.html;

import java.util.List;
import java.util.Optional;
import lsg.ingest.url.WebUrl;
import lsg.model.page.Annotations;
import lsg.model.page.PageFacts;

/**
 * What was read from a page. References stand as the page wrote them; an absent one is empty.
 *
 * @param base what its {@code <base>} element names
 * @param hrefs the distinct targets of its links, without fragments
 * @param outline its encoded outline, whose links refer to {@code hrefs} by index
 * @param redirect where it sends the visitor, if it is no more than a meta refresh
 */
public record Document(
    String title,
    String base,
    List<String> hrefs,
    byte[] outline,
    String redirect,
    DocumentTraits traits,
    Annotations annotations,
    PageFacts facts) {
  /** The other URL that it names as its own, or empty. */
  public String canonical() {
    return facts.head().canonical();
  }

  /** What its references resolve against, when it is served from a URL. */
  public WebUrl baseAt(WebUrl url) {
    return url.resolve(base).orElse(url);
  }

  /**
   * The URL that a crawl knows a reference by. Empty if that is absent, or names the page itself.
   */
  public Optional<WebUrl> elsewhere(WebUrl url, String reference) {
    return reference.isEmpty()
        ? Optional.empty()
        : baseAt(url).resolve(reference).map(WebUrl::cleaned).filter(other -> !other.equals(url));
  }

  /** Whether it asks robots not to follow its links. */
  public boolean isNofollow() {
    return facts.head().robots().contains("nofollow") || facts.head().robots().contains("none");
  }

  /** Whether it asks robots neither to index it nor to follow its links. */
  public boolean isClosed() {
    return isNofollow() && !facts.head().isIndexable();
  }
}
