package lsg.ingest.html;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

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

  /** The script's data. One that is too long or not JSON has none, as browsers ignore it too. */
  static JsonNode parse(String script) {
    try {
      return script.length() <= MAX_LENGTH ? JSON.readTree(script) : JSON.missingNode();
    } catch (JsonProcessingException e) {
      return JSON.missingNode();
    }
  }

  /** Gives each link's type and target. */
  static void forEachLink(JsonNode data, BiConsumer<String, String> action) {
    visit("", data, 0, action);
  }

  /** The types of the things that stand at the top of the data, and not within another. */
  static Stream<String> types(JsonNode data) {
    return things(data).flatMap(thing -> each(thing.path("@type"))).map(JsonNode::asText);
  }

  /** The URLs in the data's first breadcrumb. */
  static List<String> trail(JsonNode data) {
    return things(data)
        .flatMap(thing -> Stream.of(thing, thing.path("breadcrumb")))
        .filter(thing -> thing.path("@type").asText().equals("BreadcrumbList"))
        .limit(1)
        .flatMap(trail -> each(trail.path("itemListElement")))
        .sorted(Comparator.comparingInt(step -> step.path("position").asInt()))
        .map(step -> step.path("item"))
        .map(
            item ->
                item.isObject()
                    ? item.path("@id").asText(item.path("url").asText())
                    : item.asText(""))
        .filter(url -> !url.isEmpty())
        .limit(MAX_DEPTH)
        .toList();
  }

  private static Stream<JsonNode> things(JsonNode data) {
    return each(data).flatMap(top -> top.has("@graph") ? each(top.path("@graph")) : Stream.of(top));
  }

  private static Stream<JsonNode> each(JsonNode value) {
    return value.isArray() ? value.valueStream() : Stream.of(value);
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
