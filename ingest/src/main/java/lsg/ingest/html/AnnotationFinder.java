package lsg.ingest.html;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lsg.ingest.url.WebUrl;
import lsg.model.page.Annotations;
import lsg.model.page.BodyFacts;
import lsg.model.page.TypedLink;
import lsg.model.scan.PlainText;
import org.jsoup.nodes.Element;

/**
 * Finds a page's typed links, types, stated breadcrumb and date of publication, given its elements
 * in turn.
 */
final class AnnotationFinder {
  private static final int MAX_LINKS = 1000;
  private static final int MAX_TYPES = 20;
  private static final int MAX_TYPE_LENGTH = 200;

  private static final Pattern SCHEMA_ORG = Pattern.compile("^(?:schema:|https?://schema\\.org/)");

  /** These load a part of the page, give it another name, or say how to open or rate a link. */
  private static final Pattern NO_RELATION =
      Pattern.compile(
          "stylesheet|.*icon.*|apple-touch.*|image_src|manifest|(?:module)?preload|prefetch|prerender|preconnect|dns-prefetch"
              + "|canonical|shortlink|no(?:follow|index|opener|referrer)|opener|external|ugc|sponsored");

  private static final Pattern FEED_TYPE =
      Pattern.compile("(?i)\\s*application/(?:(?:rss|atom)\\+xml|feed\\+json).*");
  private static final Pattern DOCUMENT_TYPE =
      Pattern.compile("(?i)\\s*|.*(?:html|rdf|turtle|ld\\+json).*");
  private static final Pattern PUBLISHED =
      Pattern.compile(
          "(?i)(?:^|\\s)(?:(?:dt-)?published|(?:entry|post)[-_]?date|date-?header)(?:\\s|$)");
  private static final Pattern REVISED =
      Pattern.compile("(?i)updated|modified|last-?(?:mod|edit)|revis");

  private final Set<TypedLink> links = new LinkedHashSet<>();
  private final Set<String> types = new LinkedHashSet<>();
  private List<String> trail = List.of();
  private boolean dated;

  void note(JsoupTag tag) {
    Element element = tag.element();
    if (!dated && isDate(tag)) {
      dated = tag.is("meta") || isInContent(element);
    }
    String rel = tag.attribute("rel");
    String property = tag.attribute("property");
    if (tag.is("input") && element.attr("type").equalsIgnoreCase("password")) {
      addType(BodyFacts.PASSWORD_FORM);
    } else if (property.equals("og:type")) {
      addType("og:" + element.attr("content"));
    } else if (!rel.isEmpty() || !property.isEmpty()) {
      noteLink(element, rel, property);
    } else if (tag.is("script")
        && element.attr("type").strip().equalsIgnoreCase("application/ld+json")) {
      JsonNode data = JsonLd.parse(element.data());
      JsonLd.forEachLink(data, this::add);
      JsonLd.types(data).forEach(this::addType);
      trail = trail.isEmpty() ? JsonLd.trail(data) : trail;
    }
  }

  private void addType(String type) {
    if (types.size() < MAX_TYPES && !type.isBlank() && type.length() <= MAX_TYPE_LENGTH) {
      types.add(PlainText.of(SCHEMA_ORG.matcher(type).replaceFirst("")).toLowerCase(Locale.ROOT));
    }
  }

  List<String> types() {
    return List.copyOf(types);
  }

  List<String> trail() {
    return trail;
  }

  Annotations found() {
    return new Annotations(dated, List.copyOf(links));
  }

  private void noteLink(Element element, String rel, String property) {
    String target = element.attr(element.hasAttr("resource") ? "resource" : "href");
    String media = element.nameIs("link") ? element.attr("type") : "";
    if (target.isEmpty()
        || HeadReader.hasToken(rel, "stylesheet")
        || HeadReader.hasToken(rel, "icon")) {
      return;
    }
    if (FEED_TYPE.matcher(media).matches()) {
      add(TypedLink.FEED, target);
    } else if (DOCUMENT_TYPE.matcher(media).matches()) {
      // HTML's own types have no case, unlike the prefixed names of RDFa.
      HeadReader.TOKEN_GAP
          .splitAsStream(rel)
          .map(type -> type.contains(":") ? type : type.toLowerCase(Locale.ROOT))
          .filter(NO_RELATION.asMatchPredicate().negate())
          .forEach(type -> add(type, target));
      HeadReader.TOKEN_GAP.splitAsStream(property).forEach(type -> add(type, target));
    }
  }

  private void add(String type, String target) {
    if (links.size() < MAX_LINKS
        && !type.isEmpty()
        && type.length() <= MAX_TYPE_LENGTH
        && target.length() <= WebUrl.MAX_LENGTH
        && !target.startsWith("#")
        && !target.startsWith("_:")
        && !target.startsWith("[")
        && WebUrl.isWebReference(target)) {
      links.add(new TypedLink(PlainText.of(SCHEMA_ORG.matcher(type).replaceFirst("")), target));
    }
  }

  private static boolean isDate(JsoupTag tag) {
    if (tag.is("meta")) {
      return tag.attribute("property").equals("article:published_time");
    }
    String classes = tag.attribute("class");
    boolean named =
        (classes.contains("date") || classes.contains("published"))
            && PUBLISHED.matcher(classes).find();
    return named || (tag.is("time") && !isRevision(tag.element()));
  }

  /** Manuals and wikis say when a page last changed. */
  private static boolean isRevision(Element time) {
    return Stream.iterate(time, Objects::nonNull, Element::parent)
        .limit(3)
        .anyMatch(
            element ->
                REVISED.matcher(element.attr("class") + " " + element.attr("itemprop")).find());
  }

  /** A bare {@code time} counts in an article or the main part; none counts in a sidebar. */
  private static boolean isInContent(Element date) {
    boolean content = !date.nameIs("time") || PUBLISHED.matcher(date.attr("class")).find();
    for (Element around = date; around != null; around = around.parent()) {
      if (around.nameIs("nav") || around.nameIs("aside")) {
        return false;
      }
      content |= around.nameIs("article") || around.nameIs("main");
    }
    return content;
  }
}
