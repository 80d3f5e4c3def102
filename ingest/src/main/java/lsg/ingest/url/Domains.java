package lsg.ingest.url;

import crawlercommons.domains.EffectiveTldFinder;
import java.util.regex.Pattern;

/** Says which hosts are one site, by the Public Suffix List with its private section. */
public final class Domains {
  private static final Pattern NO_NAME = Pattern.compile("\\[.*|[\\d.]+|[^.]*");

  private Domains() {}

  /**
   * The registered domain, such as {@code example.co.uk}. An address or a bare name has none, and
   * stands for itself with its port.
   */
  public static String of(WebUrl url) {
    String written = url.host();
    String host = written.endsWith(".") ? written.substring(0, written.length() - 1) : written;
    if (NO_NAME.matcher(host).matches()) {
      return url.authority();
    }
    String listed = EffectiveTldFinder.getAssignedDomain(host, true);
    // The list's own default is that an unknown last label is a suffix.
    return listed != null
        ? listed
        : host.substring(host.lastIndexOf('.', host.lastIndexOf('.') - 1) + 1);
  }
}
