package lsg.ingest.url;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.regex.Pattern;
import lsg.model.page.PercentEncoding;

/**
 * Refuses the hosts that browsers refuse. urlcanon lets them pass, or reads them as some address.
 */
final class Hosts {
  private static final Pattern NAME = Pattern.compile("[^#%/:<>?@\\[\\\\\\]^|]+");
  private static final Pattern ENDS_IN_NUMBER =
      Pattern.compile("(?:^|\\.)(?:\\d+|0x\\p{XDigit}*)\\.?$");
  private static final String OCTET = "(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";
  private static final Pattern IPV4 = Pattern.compile(OCTET + "(?:\\." + OCTET + "){3}");
  private static final String NUMBER = "(?:0x0*+\\p{XDigit}{0,8}|(?=\\d)0*+\\d{0,12})";
  private static final Pattern WRITTEN_IPV4 =
      Pattern.compile("(?i)" + NUMBER + "(?:\\." + NUMBER + "){0,3}\\.?");

  private Hosts() {}

  static boolean isValid(String written, String canonical) {
    if (written.startsWith("[")) {
      try {
        return !written.contains("%") && new URI("http", written, "/", null).getHost() != null;
      } catch (URISyntaxException | NumberFormatException e) {
        return false; // The second is for too large a number in an embedded IPv4 address.
      }
    }
    if (ENDS_IN_NUMBER.matcher(canonical).find()) {
      return IPV4.matcher(canonical).matches()
          && WRITTEN_IPV4.matcher(PercentEncoding.normalise(written)).matches();
    }
    return NAME.matcher(canonical).matches();
  }
}
