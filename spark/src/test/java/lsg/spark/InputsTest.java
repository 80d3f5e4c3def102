package lsg.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InputsTest {
  @TempDir Path folder;
  private final Inputs inputs = new Inputs(new Configuration());

  @Test
  void aFolderGivesItsArchivesInOrderAndAFileCountsOnce() throws IOException {
    Files.createDirectory(folder.resolve("below"));
    for (String name : List.of("z.warc.gz", "below/a b.arc", "index.cdx")) {
      Files.createFile(folder.resolve(name));
    }
    inputs.addMatches(folder.toString());
    inputs.addMatches(folder + "/*.gz");
    assertThat(inputs.files())
        .containsExactly("file:" + folder + "/below/a b.arc", "file:" + folder + "/z.warc.gz");
  }

  @Test
  void aListStartsFromItsFolderOrTheBase() throws IOException {
    Path list =
        Files.writeString(folder.resolve("paths"), "\ufeffa/1.warc\r\n\r\n hdfs://node/2.warc \n");
    inputs.addListed(list.toString(), null);
    inputs.addListed(list.toString(), "/base/");
    assertThat(inputs.files())
        .containsExactly(
            "file:" + folder + "/a/1.warc", "hdfs://node/2.warc", "file:/base/a/1.warc");
  }

  @Test
  void whatNamesNoArchiveIsRefused() throws IOException {
    assertThatThrownBy(() -> inputs.addMatches(folder + "/*.warc"))
        .hasMessageContaining("There is no WARC or ARC file at");
    assertThatThrownBy(() -> inputs.addListed(folder + "/paths", null))
        .hasMessageContaining("There is no list at");
    Path empty = Files.writeString(folder.resolve("empty"), "\n");
    assertThatThrownBy(() -> inputs.addListed(empty.toString(), null))
        .hasMessageContaining("lists no archives");
  }
}
