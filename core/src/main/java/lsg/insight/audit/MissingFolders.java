package lsg.insight.audit;

import java.util.HashSet;
import java.util.Set;
import lsg.model.page.ResourceKind;
import lsg.model.site.Urls;

/** Knows the folders of a site in which nothing is known to exist. */
final class MissingFolders {
  private final Set<String> inhabited = new HashSet<>();

  MissingFolders(AuditInput input) {
    Urls urls = input.site().urls();
    for (int url = 0; url < urls.internalCount(); url++) {
      if (url < urls.pageCount()
          || input.fetched().resources().get(url).kind() != ResourceKind.BROKEN) {
        inhabit(urls.url(url));
      }
    }
    input.notes().assetFolders().forEach(this::inhabit);
  }

  private static String withoutQuery(String url) {
    return url.contains("?") ? url.substring(0, url.indexOf('?')) : url;
  }

  /** Up to the last slash of its path. */
  static String folderOf(String url) {
    String path = withoutQuery(url);
    return path.substring(0, path.lastIndexOf('/') + 1);
  }

  private void inhabit(String url) {
    String folder = folderOf(url);
    while (!folder.isEmpty() && inhabited.add(folder)) {
      folder = folderOf(folder.substring(0, folder.length() - 1));
    }
  }

  /**
   * The outermost such folder around a URL of the site, which may lack its final slash, or empty.
   */
  String around(String url) {
    boolean lacksSlash =
        !url.contains("?") && !url.endsWith("/") && url.lastIndexOf('.') < url.lastIndexOf('/');
    String path = lacksSlash ? url + "/" : withoutQuery(url);
    int root = url.length() - Wording.path(url).length();
    for (int slash = root; slash >= 0; slash = path.indexOf('/', slash + 1)) {
      if (!inhabited.contains(path.substring(0, slash + 1))) {
        return slash == root ? "" : path.substring(0, slash + 1);
      }
    }
    return "";
  }
}
