package lsg.ingest.html;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.tika.detect.BOMDetector;
import org.apache.tika.detect.EncodingDetector;
import org.apache.tika.detect.EncodingResult;
import org.apache.tika.io.TikaInputStream;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.parser.ParseContext;
import org.apache.tika.parser.html.charsetdetector.StandardHtmlEncodingDetector;

/**
 * A page's bytes as text. The encoding is found in the order of the HTML standard: Tika reads a
 * byte order mark, the server's label and the page's own, and failing those ICU guesses.
 */
public record PageText(String text, Charset charset) {
  /** How far a label is looked for in a page that is valid UTF-8. */
  private static final int HEAD = 4096;

  private static final int ESCAPE = 0x1b;

  private static final Pattern LABEL =
      Pattern.compile("(?i)(?:charset|^<\\?xml[^>]*\\sencoding)\\s*+=\\s*+[\"']?\\s*+([\\w.:-]++)");

  private static final Set<String> NO_DOUBT = Set.of("", "utf-8", "utf8");

  /** Takes the page's Content-Type, or empty. */
  public static PageText of(byte[] bytes, String contentType) {
    String text = new String(bytes, UTF_8);
    Charset charset = UTF_8;
    String served = label(contentType);
    String own = label(text.substring(0, Math.min(HEAD, text.length())));
    // Most pages leave no doubt, and Tika takes a fifth of a second to load.
    if (!NO_DOUBT.contains((served.isEmpty() ? own : served).toLowerCase(Locale.ROOT))
        || !isPlain(text)) {
      charset = Detectors.find(bytes, served, text.startsWith("<?xml") ? own : "");
      text = charset.equals(UTF_8) ? text : new String(bytes, charset);
    }
    return new PageText(text.startsWith("\ufeff") ? text.substring(1) : text, charset);
  }

  private static String label(String text) {
    Matcher label = LABEL.matcher(text);
    return label.find() ? label.group(1) : "";
  }

  /** Whether it was valid UTF-8, without the escapes of ISO-2022-JP. */
  private static boolean isPlain(String text) {
    return text.indexOf('\ufffd') < 0 && text.indexOf(ESCAPE) < 0;
  }

  private static final class Detectors {
    /** ICU's confidence in UTF-8 that has a few bad bytes, which no other text resembles. */
    private static final int DAMAGED_UTF_8 = 25;

    private static final Pattern CODE = Pattern.compile("(?is)<(script|style)\\b.*?(?:</\\1>|\\z)");
    private static final EncodingDetector MARK = new BOMDetector();
    private static final EncodingDetector META = new StandardHtmlEncodingDetector();

    static Charset find(byte[] bytes, String served, String xmlLabel) {
      return first(MARK, bytes)
          .or(() -> served.equalsIgnoreCase("utf-16be") ? Optional.of(UTF_16BE) : Optional.empty())
          .or(() -> served.matches("(?i)utf-16(le)?") ? Optional.of(UTF_16LE) : named(served))
          .or(() -> first(META, bytes))
          .or(() -> named(xmlLabel))
          .or(() -> guess(bytes))
          .orElse(Charset.forName("windows-1252"));
    }

    /** ICU looks at only so many bytes, which must not all be scripts. */
    private static Optional<Charset> guess(byte[] bytes) {
      var detector = new CharsetDetector();
      detector.enableInputFilter(true);
      detector.setText(
          CODE.matcher(new String(bytes, ISO_8859_1)).replaceAll("").getBytes(ISO_8859_1));
      return Stream.of(detector.detectAll())
          .sorted(
              Comparator.comparing(
                  match ->
                      !(match.getName().equals("UTF-8") && match.getConfidence() >= DAMAGED_UTF_8)))
          .map(CharsetMatch::getName)
          .filter(name -> !name.startsWith("UTF-16"))
          .flatMap(name -> named(name).stream())
          .findFirst();
    }

    /** Tika applies the standard's labels only in a meta element, where UTF-16 means UTF-8. */
    private static Optional<Charset> named(String label) {
      return first(META, ("<meta charset='" + label + "'>").getBytes(UTF_8));
    }

    private static Optional<Charset> first(EncodingDetector detector, byte[] bytes) {
      try (TikaInputStream in = TikaInputStream.get(bytes)) {
        List<EncodingResult> found = detector.detect(in, new Metadata(), new ParseContext());
        return found.stream().map(EncodingResult::getDecodeAs).findFirst();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
