package lsg.ingest.archive;

import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import lsg.ingest.capture.Capture;
import lsg.ingest.source.Problems;
import lsg.ingest.source.Snapshot;
import lsg.ingest.source.Spool;
import lsg.ingest.url.WebUrl;

/**
 * Makes a site of the compact records of one host, as {@link Archives} does of the files. They must
 * come in the order of the files, with any originals on other hosts that its revisits refer to.
 */
public final class CompactHost {
  private final String host;
  private final Spool spool;
  private final List<Recording> recordings = new ArrayList<>();
  private final Set<URI> notGet = new HashSet<>();

  /** Its pages go to the spool. */
  public CompactHost(String host, Spool spool) {
    this.host = host;
    this.spool = spool;
  }

  public void add(byte[] record) throws IOException {
    RecordingCodec.decode(record, spool, recordings::add, notGet::add);
  }

  /** Empty if the host has no pages. */
  public Optional<Snapshot> snapshot(String source, Damage damage) throws IOException {
    List<Recording> own =
        answers().stream().filter(each -> each.url().site().equals(host)).toList();
    return ArchivedSite.snapshot(captures(), own, spool, source, damage);
  }

  /** Why URLs were not read, for a host that has no snapshot to say so. */
  public Problems problems() throws IOException {
    var problems = new Problems();
    captures()
        .forEach(
            (url, capture) -> {
              if (capture instanceof Capture.Unread unread) {
                problems.add(unread.problem(), url.toString());
              }
            });
    return problems;
  }

  private Map<WebUrl, Capture> captures() throws IOException {
    Map<WebUrl, Capture> captures = LatestCaptures.of(answers(), spool);
    captures.keySet().removeIf(url -> !url.site().equals(host));
    return captures;
  }

  private List<Recording> answers() {
    return recordings.stream().filter(each -> each.answersGet(notGet)).toList();
  }
}
