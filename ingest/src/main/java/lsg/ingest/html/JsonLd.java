package lsg.ingest.html;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;

/**
 * Finds the links in a JSON-LD script: the properties whose value is a URL, or a thing that has
 * one. No context is fetched, so properties keep the names that the script gives them.
 */
final class JsonLd {
  private static final int MAX_LENGTH = 1 << 20;
  private static final int MAX_DEPTH = 32;
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Pattern URL = Pattern.compile("(?i)https?://[^\\s{]+");

  /** These name the thing itself or a picture of it, or are keywords. */
  private static final Pattern NO_RELATION =
      Pattern.compile(
          "@(?!graph$).*|url|image|logo|thumbnail(?:Url)?|contentUrl|primaryImageOfPage");

  private JsonLd() {}

  /** Gives each link's type and target. A script that is too long or not JSON has none. */
  static void forEachLink(String script, BiConsumer<String, String> action) {
    try {
      if (script.length() <= MAX_LENGTH) {
        visit("", JSON.readTree(script), 0, action);
      }
    } catch (JsonProcessingException e) {
      // Browsers ignore such a script too, and the rest of the page is sound.
    }
  }

  private static void visit(
      String property, JsonNode value, int depth, BiConsumer<String, String> action) {
    if (depth > MAX_DEPTH) {
      return;
    }
    if (value.isArray()) {
      value.forEach(item -> visit(property, item, depth + 1, action));
      return;
    }
    // An id with a fragment names a part of some page's data, not that page.
    String id = value.path("@id").asText();
    String target =
        value.isObject() ? value.path("url").asText(id.contains("#") ? "" : id) : value.asText();
    if (!property.startsWith("@") && URL.matcher(target).matches()) {
      action.accept(property, target);
    }
    for (Map.Entry<String, JsonNode> field : value.properties()) {
      if (!NO_RELATION.matcher(field.getKey()).matches()) {
        visit(field.getKey(), field.getValue(), depth + 1, action);
      }
    }
  }
}
