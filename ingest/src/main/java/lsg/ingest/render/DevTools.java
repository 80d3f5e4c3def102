package lsg.ingest.render;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import lsg.threads.Tasks;

/** The Chrome DevTools Protocol over a pipe: JSON messages that each end in a zero byte. */
final class DevTools {
  /** The session of the browser itself, as opposed to a tab's. */
  static final String BROWSER = "";

  private static final ObjectMapper JSON =
      new ObjectMapper(
          JsonFactory.builder()
              .streamReadConstraints(
                  StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
              .build());

  private final Process browser;
  private final Duration timeout;
  private final AtomicLong ids = new AtomicLong();
  private final Map<Long, CompletableFuture<JsonNode>> calls = new ConcurrentHashMap<>();
  private final Map<String, Consumer<JsonNode>> listeners = new ConcurrentHashMap<>();

  DevTools(Process browser, Duration timeout) {
    this.browser = browser;
    this.timeout = timeout;
    Tasks.daemons("devtools").newThread(this::read).start();
  }

  /** Gives a session's events to a listener, which must not wait for a call. */
  void listen(String session, Consumer<JsonNode> listener) {
    listeners.put(session, listener);
  }

  void forget(String session) {
    listeners.remove(session);
  }

  /** Throws if the browser reports an error, has ended, or does not answer in time. */
  JsonNode call(String session, String method, Map<String, ?> parameters) throws IOException {
    long id = ids.incrementAndGet();
    var result = new CompletableFuture<JsonNode>();
    calls.put(id, result);
    try {
      Map<String, Object> message =
          new HashMap<>(Map.of("id", id, "method", method, "params", parameters));
      if (!session.equals(BROWSER)) {
        message.put("sessionId", session);
      }
      send(JSON.writeValueAsBytes(message));
      JsonNode answer = result.orTimeout(timeout.toMillis(), TimeUnit.MILLISECONDS).join();
      if (!answer.has("result")) {
        throw new IOException(method + " failed: " + answer.at("/error/message").asText());
      }
      return answer.get("result");
    } catch (CompletionException e) {
      throw new IOException("The browser did not answer " + method, e);
    } finally {
      calls.remove(id);
    }
  }

  private synchronized void send(byte[] message) throws IOException {
    OutputStream out = browser.getOutputStream();
    out.write(message);
    out.write(0);
    out.flush();
  }

  private void read() {
    try (Scanner messages = new Scanner(browser.getInputStream(), UTF_8).useDelimiter("\0")) {
      while (messages.hasNext()) {
        JsonNode message = JSON.readTree(messages.next());
        if (message.has("id")) {
          calls
              .getOrDefault(message.get("id").asLong(), new CompletableFuture<>())
              .complete(message);
        } else {
          listeners.getOrDefault(message.path("sessionId").asText(), event -> {}).accept(message);
        }
      }
    } catch (IOException e) {
      browser.destroy();
    }
    calls.values().forEach(call -> call.complete(JSON.createObjectNode()));
  }
}
