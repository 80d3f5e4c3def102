package lsg.app.preview;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import lsg.ingest.archive.ArchivedAnswers;
import lsg.ingest.capture.Answer;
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
    ArchivedAnswers.read(
        files,
        base.site(),
        type -> Answer.mayBePage(200, type) || Previews.isAsset(type),
        (url, date, answer) -> {
          Copy known = latest.get(url);
          if (known == null || !date.isBefore(known.date())) {
            long position =
                spool.note(
                    out ->
                        out.number(answer.status())
                            .text(answer.type())
                            .text(answer.location())
                            .bytes(answer.body()));
            latest.put(url, new Copy(date, position));
          }
        });
  }

  @Override
  public Optional<Answer> read(WebUrl url) throws IOException {
    Copy copy = latest.get(url.cleaned());
    if (copy == null) {
      return Optional.empty();
    }
    Fields.Reader in = spool.noteAt(copy.position());
    return Optional.of(new Answer((int) in.number(), in.text(), in.text(), in.bytes()));
  }

  @Override
  public void close() throws IOException {
    spool.close();
  }
}
