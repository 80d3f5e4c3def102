package lsg.app.guide;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import javax.ws.rs.GET;
import javax.ws.rs.Path;
import javax.ws.rs.Produces;
import lsg.app.client.CypherFiles;
import lsg.app.client.NamedQuery;
import org.apache.commons.text.StringEscapeUtils;

/** Serves the guide, as an extension of Neo4j's own HTTP server. */
@Path("/")
public final class BrowserFiles {
  /** Where the server mounts this. */
  public static final String MOUNT = "/lsg";

  private static final String SLIDE =
      """
      <slide class="row-fluid"><div class="col-sm-12">
        <h3>%s</h3><p>%s</p><pre class="pre-scrollable code runnable">%s</pre>
      </div></slide>
      """;

  /** What Browser runs on connecting: it loads the style and the guide, and draws the map. */
  public static String onConnecting(String origin) {
    String style = CypherFiles.text("browser/style.json");
    return "guide %s/guide.html; style %s; auto %s"
        .formatted(origin + MOUNT, style, NamedQuery.named("map").cypher())
        .replaceAll("\\s+", " ");
  }

  @GET
  @Path("guide.html")
  @Produces("text/html; charset=UTF-8")
  public String guide() {
    Map<String, String> parameters = new LinkedHashMap<>(Map.of("site", "min(s.name)"));
    var slides = new StringBuilder();
    for (NamedQuery query : NamedQuery.all()) {
      query.parameters().forEach((name, value) -> parameters.putIfAbsent(name, "'" + value + "'"));
      slides.append(
          SLIDE.formatted(
              query.name(),
              StringEscapeUtils.escapeHtml4(query.description()),
              StringEscapeUtils.escapeHtml4(query.cypher())));
    }
    String values =
        parameters.entrySet().stream()
            .map(each -> each.getValue() + " AS " + each.getKey())
            .collect(Collectors.joining(", "));
    String assignments =
        ":param [{%s}] => { MATCH (s:LsgSite) RETURN %s }"
            .formatted(String.join(", ", parameters.keySet()), values);
    return CypherFiles.text("browser/guide.html")
        .replace("PARAMETERS", StringEscapeUtils.escapeHtml4(assignments))
        .replace("QUERIES", slides);
  }
}
