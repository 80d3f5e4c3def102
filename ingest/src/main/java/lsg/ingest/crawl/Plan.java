package lsg.ingest.crawl;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.BiConsumer;
import lsg.ingest.archive.WarcLog;
import lsg.ingest.fetch.FetchPolicy;
import lsg.ingest.fetch.Login;
import lsg.ingest.fetch.Network;
import lsg.ingest.fetch.Reply;
import lsg.ingest.url.WebUrl;
import org.jspecify.annotations.Nullable;

/**
 * What the user asks of a crawl.
 *
 * @param browser the Chromium that renders the pages, if they are rendered
 * @param warc the file to save the answers in
 * @param fresh whether to disregard earlier crawls, finished or not
 */
public record Plan(
    Seeds seeds,
    Bounds bounds,
    FetchPolicy policy,
    Login login,
    Network network,
    @Nullable Path browser,
    @Nullable Path warc,
    boolean fresh) {
  @Nullable WarcLog openWarc() throws IOException {
    return warc == null ? null : new WarcLog(warc, policy.userAgent());
  }

  /** Saves each answer, without the user's secrets, if there is a file for them. */
  BiConsumer<WebUrl, Reply> recorder(@Nullable WarcLog log) {
    return (url, reply) -> {
      if (log != null) {
        log.add(login.redact(url.cleaned().toString()), login.redact(reply));
      }
    };
  }
}
