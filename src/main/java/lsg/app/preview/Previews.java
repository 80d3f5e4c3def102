package lsg.app.preview;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import lsg.Refusal;
import lsg.ingest.capture.Answer;
import lsg.ingest.fetch.Network;
import lsg.ingest.html.Content;
import lsg.ingest.html.InertPage;
import lsg.ingest.html.PageReader;
import lsg.ingest.html.StyleSheets;
import lsg.ingest.url.WebUrl;

/** The pages and files of one stored site, as its source has them now. Safe for many threads. */
public final class Previews implements Closeable {
  private static final int MAX_REDIRECTS = 5;
  private static final Pattern ASSET =
      Pattern.compile(
          "(?is)\\s*(?:text/css|image/[\\w.+-]+|font/[\\w-]+|application/(?:x-)?font-[\\w-]+)\\s*(?:;.*)?");

  /** A style sheet, an image or a font. */
  public record Asset(String type, byte[] body) {}

  private record Found(WebUrl url, Answer answer) {}

  private final WebUrl base;
  private final Origin origin;
  private final Function<WebUrl, String> address;

  /** {@code address} says where a browser is to ask for {@link #asset}. */
  public Previews(String source, WebUrl base, Network network, Function<WebUrl, String> address)
      throws IOException {
    this.base = base;
    this.address = address;
    origin = Origin.of(source, base, network);
  }

  static boolean isAsset(String type) {
    return ASSET.matcher(type).matches();
  }

  public InertPage page(WebUrl url) throws IOException {
    Answer answer =
        find(url)
            .orElseThrow(
                () ->
                    new Refusal(
                        "The site's source no longer has this page, or it leads out of the site."))
            .answer();
    if (answer.status() != 200 && answer.status() != 203) {
      throw new Refusal(
          "The server now answers "
              + answer.status()
              + " for this page. It is asked without a login.");
    }
    if (answer.body().length > PageReader.MAX_BYTES
        || Content.of(answer.body()) == Content.BINARY) {
      throw new Refusal("The site's source now has something else than a page here.");
    }
    return InertPage.of(answer.body(), answer.isXhtml(), answer.charset(), url, address);
  }

  /** Empty for anything but a style sheet, an image or a font of the site itself. */
  public Optional<Asset> asset(WebUrl url) throws IOException {
    return find(url)
        .filter(found -> found.answer().status() == 200 && isAsset(found.answer().type()))
        .map(
            found -> {
              Answer answer = found.answer();
              if (!answer.mediaType().equals("text/css")) {
                return new Asset(answer.mediaType(), answer.body());
              }
              String css =
                  new String(answer.body(), Objects.requireNonNullElse(answer.charset(), UTF_8));
              return new Asset(
                  "text/css; charset=utf-8",
                  new StyleSheets(found.url(), address).rewrite(css).getBytes(UTF_8));
            });
  }

  private Optional<Found> find(WebUrl url) throws IOException {
    WebUrl at = url;
    for (int hops = 0; hops <= MAX_REDIRECTS && at.site().equals(base.site()); hops++) {
      Answer answer = origin.read(at).orElse(null);
      if (answer == null) {
        break;
      }
      Optional<WebUrl> next = answer.redirect(at);
      if (next.isEmpty()) {
        return Optional.of(new Found(at, answer));
      }
      at = next.get();
    }
    return Optional.empty();
  }

  @Override
  public void close() throws IOException {
    origin.close();
  }
}
