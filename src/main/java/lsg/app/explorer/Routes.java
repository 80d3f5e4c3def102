package lsg.app.explorer;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lsg.Refusal;
import lsg.app.client.Connection;
import lsg.app.client.ServerErrors;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.neo4j.driver.Session;
import org.neo4j.driver.exceptions.Neo4jException;

/** Answers requests. Every path starts with a key. */
final class Routes extends Handler.Abstract {
  private static final Pattern PATH = Pattern.compile("/(\\w+)/([\\w/-]*)");
  private static final String ASK = "ask/";
  private static final String CHANGE = "change/";

  private final Connection connection;
  private final Secrets secrets;
  private final PageViewer viewer;
  private final WebResponse page;

  Routes(Connection connection, Secrets secrets, PageViewer viewer, String html) {
    this.connection = connection;
    this.secrets = secrets;
    this.viewer = viewer;
    page = WebResponse.page(html);
  }

  @Override
  public boolean handle(Request request, Response response, Callback callback) {
    route(request).writeTo(response, callback);
    return true;
  }

  private WebResponse route(Request request) {
    Matcher path = PATH.matcher(request.getHttpURI().getPath());
    if (path.matches()) {
      String name = path.group(2);
      if (name.equals(PageViewer.ASSETS)) {
        var query = Request.extractQueryParameters(request);
        String site = Objects.toString(query.getValue("site"), "");
        if (Secrets.match(secrets.ofAssets(site), path.group(1))) {
          return asset(site, Objects.toString(query.getValue("url"), ""), request);
        }
      } else if (Secrets.match(secrets.token(), path.group(1))) {
        if (request.getMethod().equals("POST")) {
          return answer(name, request);
        }
        return name.isEmpty() ? page : nothing(request);
      }
    }
    return WebResponse.refusal("Open the link that 'lsg serve' printed; it holds the token.");
  }

  /** A refusal is an answer like any other, which the view shows. */
  private WebResponse answer(String name, Request request) {
    try (Session session = connection.newSession()) {
      Map<String, Object> given = Json.object(Request.asInputStream(request));
      return WebResponse.json(Map.of("result", act(session, name, given)));
    } catch (Neo4jException e) {
      return WebResponse.json(Map.of("error", ServerErrors.describe(e)));
    } catch (Refusal | IOException | UncheckedIOException e) {
      return WebResponse.json(Map.of("error", String.valueOf(e.getMessage())));
    }
  }

  private Object act(Session session, String name, Map<String, Object> given) throws IOException {
    if (name.startsWith(ASK)) {
      return ViewQueries.ask(session, name.substring(ASK.length()), given);
    }
    if (name.startsWith(CHANGE)) {
      return ViewQueries.change(session, name.substring(CHANGE.length()), given);
    }
    if (name.equals("preview")) {
      return viewer.page(
          session, String.valueOf(given.get("site")), String.valueOf(given.get("page")));
    }
    throw new Refusal("The explorer has no action '" + name + "'.");
  }

  private WebResponse asset(String site, String url, Request request) {
    try (Session session = connection.newSession()) {
      return viewer
          .asset(session, site, url)
          .map(asset -> WebResponse.inert(asset.type(), asset.body()))
          .orElse(nothing(request));
    } catch (Refusal | IOException | UncheckedIOException | Neo4jException e) {
      return nothing(request);
    }
  }

  /** A preview does without what is missing or not its own, as a browser does. */
  private static WebResponse nothing(Request request) {
    boolean style = "style".equals(request.getHeaders().get("Sec-Fetch-Dest"));
    return WebResponse.inert(style ? "text/css" : "application/octet-stream", new byte[0]);
  }
}
