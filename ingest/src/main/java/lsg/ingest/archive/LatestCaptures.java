package lsg.ingest.archive;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import lsg.ingest.capture.Capture;
import lsg.ingest.source.Problem;
import lsg.ingest.source.Spool;
import lsg.ingest.url.WebUrl;

/** Chooses one capture for each URL: the latest that says what is there. */
final class LatestCaptures {
  private LatestCaptures() {}

  /** The URLs are in the order of their first capture. */
  static Map<WebUrl, Capture> of(List<Recording> recordings, Spool spool) throws IOException {
    List<Recording> byDate =
        recordings.stream().sorted(Comparator.comparing(Recording::date)).toList();
    Map<String, Capture> originals = new HashMap<>();
    for (Recording recording : byDate) {
      if (recording.hasBody() && !recording.digest().isEmpty()) {
        originals.put(recording.digest(), requireNonNull(recording.capture()).join());
      }
    }
    Map<WebUrl, Capture> latest = new LinkedHashMap<>();
    for (Recording recording : byDate) {
      Capture capture =
          recording.capture() == null
              ? revisited(recording, originals, spool)
              : recording.capture().join();
      if (isTelling(capture, recording.url())) {
        latest.put(recording.url(), capture);
        recording.names().forEach(name -> originals.put(name, capture));
      } else {
        latest.merge(
            recording.url(),
            capture,
            (earlier, later) ->
                later instanceof Capture.Html && !(earlier instanceof Capture.Html)
                    ? later
                    : earlier);
      }
    }
    return latest;
  }

  /**
   * A server's failure, a part of a body or a redirect to the same URL hides no earlier capture.
   */
  private static boolean isTelling(Capture capture, WebUrl url) {
    if (capture instanceof Capture.Unread unread) {
      return unread.status() > 0 && unread.problem() != Problem.UNREADABLE && !capture.isFailure();
    }
    if (capture instanceof Capture.Html page) {
      return page.flaw() == null;
    }
    if (capture instanceof Capture.Other other) {
      return other.status() != 206 && other.status() != 304 && !capture.isFailure();
    }
    return !(capture instanceof Capture.Redirect redirect && redirect.to().equals(url));
  }

  private static Capture revisited(Recording revisit, Map<String, Capture> originals, Spool spool)
      throws IOException {
    Optional<Capture> original =
        revisit.refersTo().stream().map(originals::get).filter(Objects::nonNull).findFirst();
    if (original.orElse(null) instanceof Capture.Html page) {
      return Capture.of(revisit.url(), spool.document(page.position()), page.position());
    }
    return original.orElse(new Capture.Unread(0, Problem.NO_ORIGINAL));
  }
}
