package lsg.app.preview;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import lsg.Refusal;
import lsg.graph.RedirectChain;
import lsg.ingest.capture.Response;
import lsg.ingest.fetch.Network;
import lsg.ingest.html.Content;
import lsg.ingest.html.InertPage;
import lsg.ingest.html.PageReader;
import lsg.ingest.html.StyleSheets;
import lsg.ingest.url.WebUrl;

/** The pages and files of one stored site, as its source has them now. Safe for many threads. */
public final class Previews implements Closeable {

  private static final Pattern ASSET =
      Pattern.compile(
          "(?is)\\s*(?:text/css|image/[\\w.+-]+|font/[\\w-]+|application/(?:x-)?font-[\\w-]+)\\s*(?:;.*)?");

  /** A style sheet, an image or a font. */
  public record Asset(String type, byte[] body) {}

  private record Found(WebUrl url, Response response) {}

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
    Response response =
        find(url)
            .orElseThrow(
                () ->
                    new Refusal(
                        "The site's source no longer has this page, or it leads out of the site."))
            .response();
    if (response.status() != 200 && response.status() != 203) {
      throw new Refusal(
          "The server now answers "
              + response.status()
              + " for this page. It is asked without a login.");
    }
    if (response.body().length > PageReader.MAX_BYTES
        || Content.of(response.body()) == Content.BINARY) {
      throw new Refusal("The site's source now has something else than a page here.");
    }
    return InertPage.of(response.body(), response.isXhtml(), response.contentType(), url, address);
  }

  /** Empty for anything but a style sheet, an image or a font of the site itself. */
  public Optional<Asset> asset(WebUrl url) throws IOException {
    return find(url)
        .filter(
            found -> found.response().status() == 200 && isAsset(found.response().contentType()))
        .map(
            found -> {
              Response response = found.response();
              if (!response.mediaType().equals("text/css")) {
                return new Asset(response.mediaType(), response.body());
              }
              String css =
                  new String(
                      response.body(), Objects.requireNonNullElse(response.charset(), UTF_8));
              return new Asset(
                  "text/css; charset=utf-8",
                  new StyleSheets(found.url(), address).rewrite(css).getBytes(UTF_8));
            });
  }

  private Optional<Found> find(WebUrl url) throws IOException {
    Map<WebUrl, Found> found = new HashMap<>();
    return RedirectChain.end(
            url,
            at -> {
              Optional<Response> response =
                  at.site().equals(base.site()) ? origin.read(at) : Optional.empty();
              response.ifPresent(each -> found.put(at, new Found(at, each)));
              return response.flatMap(each -> each.redirect(at));
            })
        .map(found::get);
  }

  @Override
  public void close() throws IOException {
    origin.close();
  }
}
