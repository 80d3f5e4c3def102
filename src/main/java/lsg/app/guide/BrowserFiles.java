package lsg.app.guide;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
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

  /** The folder with the forms of named queries that Browser can draw. */
  private static final String GRAPHS = "browser/graphs";

  private static final String SLIDE =
      """
      <slide class="row-fluid"><div class="col-sm-12">
        <h3>%s</h3><p>%s</p>%s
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
    List<String> drawn = CypherFiles.names(GRAPHS);
    var slides = new StringBuilder();
    Set<String> parameters = new LinkedHashSet<>(List.of("site"));
    for (NamedQuery query : NamedQuery.all()) {
      parameters.addAll(query.parameters().keySet());
      String code = runnable(query.cypher());
      if (drawn.contains(query.name())) {
        String graph = CypherFiles.text(GRAPHS + "/" + query.name() + ".cypher");
        code = runnable(graph.strip()) + "<p>That draws it, and this gives a table:</p>" + code;
      }
      slides.append(
          SLIDE.formatted(query.name(), StringEscapeUtils.escapeHtml4(query.description()), code));
    }
    String values =
        CypherFiles.text("browser/parameters.cypher")
            .replaceAll("//.*", "")
            .replaceAll("\\s+", " ");
    return CypherFiles.text("browser/guide.html")
        .replace(
            "PARAMETERS",
            runnable(":param [{%s}] => {%s}".formatted(String.join(", ", parameters), values)))
        .replace("QUERIES", slides);
  }

  private static String runnable(String code) {
    return "<pre class=\"pre-scrollable code runnable\">"
        + StringEscapeUtils.escapeHtml4(code)
        + "</pre>";
  }
}
