package lsg.ingest.render;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import lsg.ingest.fetch.FetchPolicy;
import lsg.ingest.fetch.Reply;
import lsg.ingest.html.PageReader;
import lsg.ingest.url.WebUrl;
import org.jspecify.annotations.Nullable;

/** One page in the browser. Its requests are held, and answered with what lsg fetches. */
final class Tab implements AutoCloseable {
  private static final Duration POLL = Duration.ofMillis(100);
  private static final int QUIET_POLLS = 5;
  private static final int MAX_REQUESTS = 500;
  private static final Set<String> FETCHED = Set.of("Script", "XHR", "Fetch");
  private static final Reply NO_STYLE = reply(200, "Content-Type", "text/css", "");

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
        return ('<!doctype html><html>' + html.replace(/<template shadowrootmode[^>]*>/g, '')).slice(0, %d);
      })()"""
          .formatted(PageReader.MAX_BYTES + 1);

  private final DevTools devTools;
  private final Function<WebUrl, Reply> files;
  private final Executor threads;
  private final String target;
  private final String session;
  private final AtomicBoolean opened = new AtomicBoolean();
  private final AtomicInteger requests = new AtomicInteger();
  private final AtomicInteger answered = new AtomicInteger();
  private volatile @Nullable String leftFor;

  Tab(DevTools devTools, Function<WebUrl, Reply> files, Executor threads) throws IOException {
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

  Reply render(WebUrl url, Reply page, Duration timeout) throws IOException {
    devTools.listen(session, event -> onEvent(event, page));
    devTools.call(session, "Page.enable", Map.of());
    devTools.call(session, "Fetch.enable", Map.of());
    if (devTools.call(session, "Page.navigate", Map.of("url", url.toString())).has("errorText")) {
      throw new IOException("The browser refused the page.");
    }
    settle(timeout);
    String next = leftFor;
    return next != null && !WebUrl.parse(next).equals(Optional.of(url))
        ? reply(302, "Location", next, "")
        : reply(200, "Content-Type", "text/html;charset=utf-8", evaluate(HTML));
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

  private void onEvent(JsonNode event, Reply page) {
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
                  answer(parameters.path("requestId").asText(), replyTo(parameters, page));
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
  private Optional<Reply> replyTo(JsonNode paused, Reply page) {
    String type = paused.path("resourceType").asText();
    String url = paused.at("/request/url").asText();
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
        ? WebUrl.parse(url).map(files).filter(reply -> reply.status() > 0)
        : Optional.empty();
  }

  private void answer(String id, Optional<Reply> reply) {
    if (reply.isEmpty()) {
      tell("Fetch.failRequest", Map.of("requestId", id, "errorReason", "Aborted"));
      return;
    }
    tell(
        "Fetch.fulfillRequest",
        Map.of(
            "requestId",
            id,
            "responseCode",
            reply.get().status(),
            "responsePhrase",
            "Fetched",
            "responseHeaders",
            reply.get().headers().stream()
                .map(header -> Map.of("name", header.getKey(), "value", header.getValue()))
                .toList(),
            "body",
            Base64.getEncoder().encodeToString(reply.get().body())));
  }

  private void tell(String method, Map<String, ?> parameters) {
    try {
      devTools.call(session, method, parameters);
    } catch (IOException e) {
      // The page has withdrawn its request, or is closed.
    }
  }

  private static Reply reply(int status, String header, String value, String body) {
    return new Reply(
        status, List.of(Map.entry(header, value)), body.getBytes(UTF_8), true, null, "");
  }

  @Override
  public void close() throws IOException {
    devTools.forget(session);
    devTools.call(DevTools.BROWSER, "Target.closeTarget", Map.of("targetId", target));
  }
}
