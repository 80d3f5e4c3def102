package lsg.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lsg.RandomRecords;
import lsg.Refusal;
import lsg.Warc;
import lsg.analysis.AnalysedSite;
import lsg.ingest.SiteAnalyser;
import lsg.ingest.archive.JobOutput;
import lsg.insight.audit.AuditSettings;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.hadoop.ParquetReader;
import org.apache.parquet.hadoop.example.GroupReadSupport;
import org.apache.spark.api.java.JavaSparkContext;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the job in this process, with its input, lists and output in a {@link Bucket}. */
class JobTest {
  private static final String DATA = "bucket://test/data/";

  @TempDir static Path folder;
  private static JavaSparkContext spark;

  @BeforeAll
  static void startSpark() {
    spark =
        new JavaSparkContext(
            Job.configuration()
                .setMaster("local[2]")
                .set("spark.driver.host", "127.0.0.1")
                .set("spark.driver.bindAddress", "127.0.0.1")
                .set("spark.ui.enabled", "false")
                .set("spark.log.level", "ERROR")
                .set("spark.hadoop.fs.bucket.impl", Bucket.class.getName())
                .set("spark.hadoop.fs.absent.impl", "no.such.Connector")
                .set(
                    "spark.hadoop.fs.viewfs.mounttable.test.link./data",
                    folder.toUri().toString()));
  }

  @AfterAll
  static void stopSpark() {
    spark.close();
  }

  private static List<String> run(String output, long maxHostBytes, List<String> files)
      throws IOException {
    return new Job(spark, new Job.Plan(maxHostBytes, 3, Map.of()), DATA + output).run(files);
  }

  private static List<String> run(String output, String... names) throws IOException {
    return run(output, Long.MAX_VALUE, Arrays.stream(names).map(name -> DATA + name).toList());
  }

  private static List<Group> rows(String output, Table<?> table) throws IOException {
    List<Group> rows = new ArrayList<>();
    var path = new org.apache.hadoop.fs.Path(folder.resolve(output).resolve(table.name()).toUri());
    try (var reader =
        ParquetReader.builder(new GroupReadSupport(), path)
            .withConf(spark.hadoopConfiguration())
            .build()) {
      for (Group row = reader.read(); row != null; row = reader.read()) {
        rows.add(row);
      }
    }
    return rows;
  }

  /** Some columns of each row, without those that are null. */
  private static List<String> select(String output, Table<?> table, String... columns)
      throws IOException {
    return rows(output, table).stream()
        .map(
            row ->
                Arrays.stream(columns)
                    .filter(column -> row.getFieldRepetitionCount(column) > 0)
                    .map(column -> row.getValueToString(row.getType().getFieldIndex(column), 0))
                    .collect(Collectors.joining(" ")))
        .toList();
  }

  private static void write(String name, String host, int pages) throws IOException {
    MixedArchives.write(
        folder.resolve(name),
        IntStream.range(0, pages)
            .mapToObj(page -> Warc.page("http://" + host + "/" + page, 1, "Page " + page))
            .collect(Collectors.joining()));
  }

  private static <R extends Record> void assertHas(
      String output,
      Table<R> table,
      List<AnalysedSite> sites,
      Function<AnalysedSite, List<R>> records)
      throws IOException {
    assertThat(rows(output, table))
        .map(Group::toString)
        .as(output + " " + table.name())
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(
            sites.stream()
                .flatMap(
                    site ->
                        records.apply(site).stream()
                            .map(record -> table.row(site.name(), record).toString()))
                .toList());
  }

  @Test
  void revisitsAndDamageResolveAsOnOneMachine() throws IOException {
    for (int seed = 0; seed < 4; seed++) {
      var random = new Random(seed);
      List<Path> files = new ArrayList<>();
      for (int file = 0; file < 5; file++) {
        // A real request is for the URL of its answer, which these are not.
        String text =
            IntStream.range(12 * file, 12 * file + 12)
                .mapToObj(number -> RandomRecords.any(random, number))
                .filter(record -> !record.contains("WARC-Type: request"))
                .collect(Collectors.joining());
        files.add(
            MixedArchives.write(
                folder.resolve(seed + "-" + file + ".warc"), file == 4 * seed ? text + "?" : text));
      }
      String output = "random" + seed;
      run(output, files.stream().map(file -> file.getFileName().toString()).toArray(String[]::new));
      List<AnalysedSite> sites = new SiteAnalyser(Runnable::run).archives(files);
      assertHas(output, Table.PAGES, sites, AnalysedSite::pages);
      assertHas(output, Table.FINDINGS, sites, site -> site.audit(AuditSettings.DEFAULT_MAX_DEPTH));
    }
  }

  @Test
  void globsFoldersAndListsAreReadAndOnlySitesBesideALossArePartial() throws IOException {
    Files.createDirectories(folder.resolve("crawl/below"));
    write("crawl/a.warc.gz", "a.test", 1);
    write("crawl/below/b.warc", "b.test", 1);
    write("crawl/c.warc", "c.test", 1);
    write("crawl/d.warc", "d.test", 1);
    MixedArchives.write(
        folder.resolve("warc.paths.gz"),
        "data/gone.warc\nabsent://test/x.warc\ndata/crawl/c.warc\n/data/crawl/d.warc\n");
    var inputs = new Inputs(spark.hadoopConfiguration());
    inputs.addMatches(DATA + "cr*/*.{warc,arc}.gz");
    inputs.addMatches(DATA + "crawl/below");
    inputs.addListed(DATA + "warc.paths.gz", "bucket://test");
    assertThat(run("listed", Long.MAX_VALUE, inputs.files()))
        .containsExactly(
            "Analysed 4 sites with 4 pages from 6 files. The tables are in " + DATA + "listed.",
            "  2 skipped: an archive that could not be opened");
    assertThat(select("listed", Table.SITES, "site", "partial"))
        .containsExactlyInAnyOrder("a.test false", "b.test true", "c.test true", "d.test false");
    assertThat(folder.resolve("listed").toFile().list((parent, name) -> !name.startsWith(".")))
        .containsExactlyInAnyOrderElementsOf(
            Stream.concat(Stream.of("_SUCCESS", "captures"), Table.ALL.stream().map(Table::name))
                .toList());
    assertThat(
            new SiteAnalyser(Runnable::run).analyse(new JobOutput(folder.resolve("listed"), null)))
        .filteredOn(site -> site.analysis().loaded().fetched().partial())
        .map(AnalysedSite::name)
        .containsExactly("b.test", "c.test");
  }

  @Test
  void aConnectionThatBreaksIsDamageOnlyIfItKeepsBreaking() throws IOException {
    write("flaky.warc", "flaky.test", 100);
    write("broken.warc", "broken.test", 100);
    Bucket.BREAKS.putAll(Map.of("flaky.warc", 2, "broken.warc", 3));
    run("breaks", "flaky.warc", "broken.warc");
    assertThat(select("breaks", Table.SITES, "site", "pages", "partial"))
        .contains("flaky.test 100 false")
        .anyMatch(row -> row.matches("broken.test \\d\\d true"));
    assertThat(select("breaks", Table.PROBLEMS, "problem", "example"))
        .singleElement()
        .asString()
        .startsWith("damaged-file " + DATA + "broken.warc");
  }

  @Test
  void aHostIsWeighedOverAllFiles() throws IOException {
    List<String> files = new ArrayList<>();
    for (int file = 0; file < 8; file++) {
      write("weighed" + file, file == 0 ? "small.test" : "large.test", 10);
      files.add(DATA + "weighed" + file);
    }
    run("weighed", 12_000, files);
    assertThat(select("weighed", Table.SITES, "site")).containsExactly("small.test");
    assertThat(select("weighed", Table.PROBLEMS, "site", "problem", "example"))
        .singleElement()
        .asString()
        .startsWith("large.test host-too-large 70 records");
  }

  @Test
  void whatCannotBeDoneIsRefusedAndLeavesTheFolderFree() throws IOException {
    assertThatThrownBy(() -> run("refused", "gone.warc"))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("No archive could be read");
    write("nothing.warc", "", 0);
    assertThat(run("refused", "nothing.warc").get(0)).startsWith("Analysed 0 sites");
    assertThat(folder.resolve("refused/pages")).isDirectoryContaining("glob:**.parquet");
    assertThatThrownBy(() -> run("refused", "nothing.warc")).hasMessageContaining("is not empty");
    for (String path : List.of("absent://test/a.warc", "unknown://test/a.warc")) {
      assertThatThrownBy(() -> new Inputs(spark.hadoopConfiguration()).addMatches(path))
          .isInstanceOf(Refusal.class)
          .hasMessageContaining("Hadoop has no file system for " + path);
    }
  }

  @Test
  void partitionsFollowTheSizeAndTheCores() {
    assertThat(Partitions.count(0, 1000)).isEqualTo(1);
    assertThat(Partitions.count(1_000_000_000L, 100)).isEqualTo(100);
    assertThat(Partitions.count(100_000_000_000L, 100)).isEqualTo(782);
    assertThat(Partitions.count(10_000_000_000_000L, 1000)).isEqualTo(10_000);
  }
}
