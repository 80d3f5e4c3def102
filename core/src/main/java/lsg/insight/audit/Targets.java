package lsg.insight.audit;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.stream.Collectors;
import lsg.model.page.ResourceKind;
import lsg.model.site.Fetched;
import lsg.model.site.Urls;

/** Says what is wrong with the URLs that a site refers to. */
record Targets(Urls urls, Fetched fetched) {
  /** Cloudflare answers these itself, as for the addresses that it hides from robots. */
  private static final String PROXY_PATH = "/cdn-cgi/";

  static boolean isProxys(String url) {
    return url.contains(PROXY_PATH);
  }

  /** Whether a URL, after its redirects, leads to nothing. */
  boolean isDead(int url) {
    int end = urls.destination(url);
    return end >= urls.pageCount()
        && fetched.resources().get(end).isBroken()
        && !isProxys(urls.url(end));
  }

  boolean isSoft404(int url) {
    return fetched.resources().get(urls.destination(url)).status() / 100 == 2;
  }

  /** What a dead URL does, to follow "it" or "which". */
  String death(int url) {
    int end = urls.destination(url);
    Fetched.Resource resource = fetched.resources().get(end);
    if (resource.kind() == ResourceKind.REDIRECT) {
      return "is redirected in a loop, or to nowhere";
    }
    return (end == url ? "" : "is redirected to " + shown(end) + ", which ")
        + Wording.status(resource.status());
  }

  /** The redirects from a URL that is not dead. A copy of a page, with status 200, is none. */
  int[] hops(int url) {
    var hops = new IntArrayList();
    for (int at = url; at != urls.destination(url); at = fetched.redirects().get(at)) {
      if (fetched.resources().get(at).status() / 100 == 3) {
        hops.add(at);
      }
    }
    return hops.toIntArray();
  }

  boolean isRedirected(int url) {
    return url != urls.destination(url) && hops(url).length > 0;
  }

  /** Each hop with its status, as in "/a (301) → /b (302) → /c". */
  String route(int url) {
    return Arrays.stream(hops(url))
        .mapToObj(hop -> shown(hop) + " (" + fetched.resources().get(hop).status() + ") → ")
        .collect(Collectors.joining("", "", shown(urls.destination(url))));
  }

  String shown(int url) {
    return shown(urls.url(url));
  }

  /** For a reader, and without the scheme and host if those are the site's own. */
  String shown(String url) {
    String path = Wording.path(url);
    return Wording.readable(
        urls.base().startsWith(url.substring(0, url.length() - path.length()) + "/") ? path : url);
  }
}
