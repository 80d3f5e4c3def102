package lsg.ingest.render;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.time.Duration;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import lsg.ingest.capture.Response;
import lsg.ingest.fetch.FetchPolicy;
import lsg.ingest.html.PageReader;
import lsg.ingest.url.WebUrl;
import org.jspecify.annotations.Nullable;

/** One page in the browser. Its requests are held, and answered with what lsg fetches. */
final class Tab implements AutoCloseable {
  private static final Duration POLL = Duration.ofMillis(100);
  private static final int QUIET_POLLS = 5;
  private static final int MAX_REQUESTS = 500;
  private static final Set<String> FETCHED = Set.of("Script", "XHR", "Fetch");
  private static final Response NO_STYLE = Response.ofType("text/css", new byte[0]);

  /** Changes while the page loads or gains elements or links, but not as a clock ticks. */
  private static final String STATE =
      "[document.readyState, document.getElementsByTagName('*').length, document.links.length].join()";

  /** The page's HTML, with what its shadow roots hold, and without what is for other browsers. */
  private static final String HTML =
      """
      (() => {
        const roots = [document];
        for (const root of roots) {
          for (const element of root.querySelectorAll('*')) {
            if (element.shadowRoot) roots.push(element.shadowRoot);
            if (element.localName === 'noscript') element.remove();
          }
        }
        const html = document.documentElement.getHTML({shadowRoots: roots.slice(1)});
        const lang = document.documentElement.lang.replace(/[^\\w-]/g, '');
        return (`<!doctype html><html lang="${lang}">` + html.replace(/<template shadowrootmode[^>]*>/g, '')).slice(0, %d);
      })()"""
          .formatted(PageReader.MAX_BYTES + 1);

  private final DevTools devTools;
  private final BiFunction<WebUrl, Map<String, String>, Response> files;
  private final Executor threads;
  private final String target;
  private final String session;
  private final AtomicBoolean opened = new AtomicBoolean();
  private final AtomicInteger requests = new AtomicInteger();
  private final AtomicInteger answered = new AtomicInteger();
  private volatile @Nullable String leftFor;

  Tab(DevTools devTools, BiFunction<WebUrl, Map<String, String>, Response> files, Executor threads)
      throws IOException {
    this.devTools = devTools;
    this.files = files;
    this.threads = threads;
    // A tab in the background would get no animation frames.
    target =
        devTools
            .call(
                DevTools.BROWSER,
                "Target.createTarget",
                Map.of("url", "about:blank", "newWindow", true))
            .path("targetId")
            .asText();
    session =
        devTools
            .call(
                DevTools.BROWSER,
                "Target.attachToTarget",
                Map.of("targetId", target, "flatten", true))
            .path("sessionId")
            .asText();
  }

  Response render(WebUrl url, Response page, Duration timeout) throws IOException {
    devTools.listen(session, event -> onEvent(event, page));
    devTools.call(session, "Page.enable", Map.of());
    devTools.call(session, "Fetch.enable", Map.of());
    if (devTools.call(session, "Page.navigate", Map.of("url", url.toString())).has("errorText")) {
      throw new IOException("The browser refused the page.");
    }
    settle(timeout);
    String next = leftFor;
    return next != null && !WebUrl.parse(next).equals(Optional.of(url))
        ? Response.redirectTo(next)
        : new Response(
            200,
            Stream.concat(
                    Stream.of(Map.entry("Content-Type", "text/html;charset=utf-8")),
                    page.headers().stream())
                .toList(),
            evaluate(HTML).getBytes(UTF_8));
  }

  /** Waits until the page has been quiet for a while, or has had as long as a whole answer may. */
  private void settle(Duration timeout) throws IOException {
    String state = "";
    long polls = timeout.dividedBy(POLL);
    long deadline = System.nanoTime() + FetchPolicy.TIMEOUTS_PER_ANSWER * timeout.toNanos();
    for (int quiet = 0; quiet < QUIET_POLLS && polls > 0 && System.nanoTime() < deadline; ) {
      LockSupport.parkNanos(POLL.toNanos());
      if (answered.get() < requests.get()) {
        quiet = 0;
        continue;
      }
      String previous = state;
      state = evaluate(STATE) + requests.get();
      quiet =
          state.equals(previous) && (state.startsWith("complete") || leftFor != null)
              ? quiet + 1
              : 0;
      polls--;
    }
  }

  private String evaluate(String script) throws IOException {
    JsonNode value =
        devTools
            .call(session, "Runtime.evaluate", Map.of("expression", script))
            .at("/result/value");
    if (!value.isTextual()) {
      throw new IOException("The page could not be read.");
    }
    return value.asText();
  }

  private void onEvent(JsonNode event, Response page) {
    JsonNode parameters = event.path("params");
    switch (event.path("method").asText()) {
      case "Page.javascriptDialogOpening" ->
          threads.execute(() -> tell("Page.handleJavaScriptDialog", Map.of("accept", false)));
      case "Fetch.requestPaused" -> {
        if (requests.get() < MAX_REQUESTS) {
          requests.incrementAndGet();
          threads.execute(
              () -> {
                try {
                  answer(parameters.path("requestId").asText(), responseTo(parameters, page));
                } finally {
                  answered.incrementAndGet();
                }
              });
        }
      }
      default -> {}
    }
  }

  /** Only scripts and their data are fetched, and only with GET, which changes nothing. */
  private Optional<Response> responseTo(JsonNode paused, Response page) {
    String type = paused.path("resourceType").asText();
    String url = paused.at("/request/url").asText();
    Map<String, String> headers = new HashMap<>();
    paused
        .at("/request/headers")
        .properties()
        .forEach(header -> headers.put(header.getKey(), header.getValue().asText()));
    if (headers.containsKey("Access-Control-Request-Method")) {
      return Optional.of(preflight(headers));
    }
    if (!paused.at("/request/method").asText().equals("GET")) {
      return Optional.empty();
    }
    if (type.equals("Document") && paused.path("frameId").asText().equals(target)) {
      if (!opened.getAndSet(true)) {
        return Optional.of(page);
      }
      leftFor = url;
    }
    if (type.equals("Stylesheet")) {
      return Optional.of(NO_STYLE); // Script loaders give up when a style sheet fails.
    }
    return FETCHED.contains(type)
        ? WebUrl.parse(url)
            .map(file -> files.apply(file, headers))
            .filter(response -> response.status() > 0)
        : Optional.empty();
  }

  private void answer(String id, Optional<Response> response) {
    if (response.isEmpty()) {
      tell("Fetch.failRequest", Map.of("requestId", id, "errorReason", "Aborted"));
      return;
    }
    tell(
        "Fetch.fulfillRequest",
        Map.of(
            "requestId",
            id,
            "responseCode",
            response.get().status(),
            "responsePhrase",
            "Fetched",
            "responseHeaders",
            response.get().headers().stream()
                .map(header -> Map.of("name", header.getKey(), "value", header.getValue()))
                .toList(),
            "body",
            Base64.getEncoder().encodeToString(response.get().body())));
  }

  private void tell(String method, Map<String, ?> parameters) {
    try {
      devTools.call(session, method, parameters);
    } catch (IOException e) {
      // The page has withdrawn its request, or is closed.
    }
  }

  /** The browser's question before a request to another origin. It still checks the response. */
  private static Response preflight(Map<String, String> asked) {
    return new Response(
        204,
        List.of(
            Map.entry("Access-Control-Allow-Origin", asked.getOrDefault("Origin", "*")),
            Map.entry(
                "Access-Control-Allow-Headers",
                asked.getOrDefault("Access-Control-Request-Headers", "*")),
            Map.entry("Access-Control-Allow-Credentials", "true")),
        new byte[0]);
  }

  @Override
  public void close() throws IOException {
    devTools.forget(session);
    devTools.call(DevTools.BROWSER, "Target.closeTarget", Map.of("targetId", target));
  }
}
