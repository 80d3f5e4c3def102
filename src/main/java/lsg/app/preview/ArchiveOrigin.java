package lsg.app.preview;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import lsg.ingest.archive.ArchivedResponses;
import lsg.ingest.capture.Response;
import lsg.ingest.source.Fields;
import lsg.ingest.source.Spool;
import lsg.ingest.url.WebUrl;

/**
 * Web archives. They have no index and may be packed whole, so the site's pages, styles, images and
 * fonts are copied to a temporary file in one pass.
 */
final class ArchiveOrigin implements Origin {
  private record Copy(Instant date, long position) {}

  private final Spool spool = new Spool();
  private final Map<WebUrl, Copy> latest = new HashMap<>();

  ArchiveOrigin(List<Path> files, WebUrl base) throws IOException {
    ArchivedResponses.read(
        files,
        base.site(),
        head -> head.status() == 200 && (head.mayBePage() || Previews.isAsset(head.contentType())),
        (url, date, response) -> {
          Copy known = latest.get(url);
          if (known == null || !date.isBefore(known.date())) {
            long position =
                spool.note(
                    out ->
                        out.number(response.status())
                            .text(response.contentType())
                            .text(response.header("Location"))
                            .bytes(response.body()));
            latest.put(url, new Copy(date, position));
          }
        });
  }

  @Override
  public Optional<Response> read(WebUrl url) throws IOException {
    Copy copy = latest.get(url.cleaned());
    if (copy == null) {
      return Optional.empty();
    }
    Fields.Reader in = spool.noteAt(copy.position());
    return Optional.of(
        new Response(
            (int) in.number(),
            List.of(Map.entry("Content-Type", in.text()), Map.entry("Location", in.text())),
            in.bytes()));
  }

  @Override
  public void close() throws IOException {
    spool.close();
  }
}
