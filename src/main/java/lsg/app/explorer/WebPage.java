package lsg.app.explorer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * One HTML document that holds its styles, scripts and data, and whose policy lets it load nothing
 * from another origin.
 */
final class WebPage {
  private static final String D3 = "/META-INF/resources/webjars/d3/7.9.0/dist/d3.min.js";
  private static final Pattern IMPORT = Pattern.compile("from \"lsg/([\\w/.-]+)\"");
  private static final Pattern FIELD = Pattern.compile("\\{\\{(\\w+)}}");

  private WebPage() {}

  /**
   * The document that runs a module of {@code main/web}. The data is packed, so no text in it can
   * be taken for markup; {@code embedded.js} unpacks it.
   */
  static String of(String module, Map<String, ?> data) throws IOException {
    Map<String, String> modules = new TreeMap<>();
    gather(module, modules);
    String imports = new String(Json.bytes(Map.of("imports", modules)), UTF_8);
    Map<String, String> fields =
        Map.of(
            "hash", Base64.getEncoder().encodeToString(DigestUtils.sha256(imports)),
            "style", styles(modules.keySet()),
            "imports", imports,
            "d3", script(resource(D3)),
            "data", packed(data),
            "main", script("import \"lsg/" + module + "\";"));
    return FIELD
        .matcher(resource("/lsg/web/page.html"))
        .replaceAll(field -> Matcher.quoteReplacement(requireNonNull(fields.get(field.group(1)))));
  }

  private static void gather(String module, Map<String, String> modules) throws IOException {
    String source = resource("/lsg/web/" + module);
    modules.put("lsg/" + module, script(source));
    for (Matcher imported = IMPORT.matcher(source); imported.find(); ) {
      if (!modules.containsKey("lsg/" + imported.group(1))) {
        gather(imported.group(1), modules);
      }
    }
  }

  /** The common styles, and then those that modules have in a file of their own name. */
  private static String styles(Set<String> modules) throws IOException {
    var styles = new StringBuilder(resource("/lsg/web/style.css"));
    for (String module : modules) {
      String own = module.replaceFirst("^lsg/(.*)js$", "/lsg/web/$1css");
      if (WebPage.class.getResource(own) != null) {
        styles.append(resource(own));
      }
    }
    return styles.toString();
  }

  private static String script(String source) {
    return "data:text/javascript;charset=utf-8;base64,"
        + Base64.getEncoder().encodeToString(source.getBytes(UTF_8));
  }

  private static String packed(Object data) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var out = new GZIPOutputStream(Base64.getEncoder().wrap(bytes))) {
      out.write(Json.bytes(data));
    }
    return bytes.toString(UTF_8);
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = requireNonNull(WebPage.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
