package lsg.app.explorer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;

/**
 * The secrets in the explorer's addresses. A previewed page can learn the address of its own files,
 * so each site has a key for those that opens nothing else.
 */
record Secrets(String secret) {
  private static final int LENGTH = 32;

  String token() {
    return derive("explorer");
  }

  String ofAssets(String site) {
    return derive("assets " + site);
  }

  static boolean match(String expected, String given) {
    return MessageDigest.isEqual(expected.getBytes(UTF_8), given.getBytes(UTF_8));
  }

  private String derive(String purpose) {
    return new HmacUtils(HmacAlgorithms.HMAC_SHA_256, secret).hmacHex(purpose).substring(0, LENGTH);
  }
}
