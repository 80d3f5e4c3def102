package lsg.ingest.archive;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import lsg.ingest.capture.Response;
import lsg.ingest.source.Progress;
import lsg.ingest.url.WebUrl;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.netpreserve.jwarc.WarcResponse;

class WarcLogTest {
  private static final Response RESPONSE =
      new Response(200, List.of(), new byte[20], true, null, "");

  @ParameterizedTest
  @ValueSource(strings = {"a.warc", "a.warc.gz"})
  void goesOnAfterTheLastWholeRecordWhereverAWriteWasTorn(String name, @TempDir Path temporary)
      throws IOException {
    Path file = temporary.resolve(name);
    long whole;
    try (var log = new WarcLog(file, "lsg", "1", false)) {
      log.add(WebUrl.parse("http://s.test/first").orElseThrow(), RESPONSE);
      whole = Files.size(file);
      log.add(WebUrl.parse("http://s.test/torn").orElseThrow(), RESPONSE);
    }
    byte[] bytes = Files.readAllBytes(file);
    for (int length = (int) whole; length < bytes.length; length++) {
      Files.write(file, Arrays.copyOf(bytes, length));
      try (var log = new WarcLog(file, "lsg", "1", false)) {
        log.add(WebUrl.parse("http://s.test/next").orElseThrow(), RESPONSE);
      }
      List<String> urls = new ArrayList<>();
      ArchiveFile.Handler collect =
          record -> {
            if (record instanceof WarcResponse response) {
              urls.add(response.target());
            }
          };
      assertThat(new ArchiveFile(collect, Progress.Task.SILENT).read(file))
          .as("%d of %d", length, bytes.length)
          .isEmpty();
      assertThat(urls)
          .as("%d of %d", length, bytes.length)
          .startsWith("http://s.test/first")
          .endsWith("http://s.test/next");
    }
  }
}
