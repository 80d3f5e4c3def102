package lsg.spark;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lsg.ingest.archive.JobOutput;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs the built jar twice on a real cluster, which loses an executor the second time. {@code
 * .ci/spark} runs it, and says where Spark is.
 */
class ClusterCheck {
  private static final ObjectMapper JSON = new ObjectMapper();

  @TempDir static Path scratch;
  private static List<Path> archives;
  private static String summary;
  private static String disturbedLog;
  private static SparkSession spark;

  @BeforeAll
  static void runTheJob() throws Exception {
    archives = MixedArchives.writeTo(Files.createDirectory(scratch.resolve("in")));
    MixedArchives.write(
        scratch.resolve("warc.paths.gz"), "c.warc\r\nd.arc\n\ne.warc\nmissing.warc\n");
    try (var cluster = new Cluster(scratch.resolve("cluster"), 2)) {
      summary = submit(cluster, "calm").finish();

      Cluster.Started disturbed = submit(cluster, "disturbed");
      // The hosts are being analysed once there is the draft of a capture file.
      Path staging = scratch.resolve("disturbed/staging");
      disturbed.await(() -> Files.exists(staging) && JobOutput.isAt(staging));
      List<ProcessHandle> executors = cluster.executors();
      assertThat(executors).hasSize(2);
      executors.get(0).destroyForcibly();
      disturbedLog = disturbed.finish();
    }
    spark =
        SparkSession.builder()
            .master("local[2]")
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.driver.bindAddress", "127.0.0.1")
            .config("spark.ui.enabled", false)
            .config("spark.log.level", "WARN")
            .config("spark.sql.shuffle.partitions", 2)
            .config("spark.sql.warehouse.dir", scratch.resolve("warehouse").toString())
            .getOrCreate();
    for (Table<?> table : Table.ALL) {
      spark
          .read()
          .parquet(scratch.resolve("calm").resolve(table.name()).toString())
          .createOrReplaceTempView(table.name());
    }
  }

  /** The job knows the files only by another scheme, which is set up for the driver alone. */
  private static Cluster.Started submit(Cluster cluster, String output) throws IOException {
    return cluster.submit(
        List.of(
            "--conf",
            "spark.executor.extraJavaOptions=-XX:TieredStopAtLevel=1",
            "--conf",
            "spark.hadoop.fs.viewfs.mounttable.test.link./data=" + scratch.toUri(),
            "--conf",
            "spark.serializer=org.apache.spark.serializer.KryoSerializer",
            Path.of("target/lsg-spark.jar").toAbsolutePath().toString(),
            "viewfs://test/data/in/*.warc.gz",
            "--paths=viewfs://test/data/warc.paths.gz",
            "--base=viewfs://test/data/in",
            "--max-host-mb=1",
            "--partitions=8",
            "--output=viewfs://test/data/" + output));
  }

  @AfterAll
  static void stopSpark() {
    if (spark != null) {
      spark.stop();
    }
  }

  /** The rows that a command prints. */
  private static List<JsonNode> lsg(List<?> sources, String... arguments) throws Exception {
    var builder = new ProcessBuilder(System.getProperty("lsg.command", "../lsg"));
    builder.command().addAll(List.of(arguments));
    builder
        .command()
        .addAll(List.of("--format", "json", "--data", scratch.resolve("data").toString()));
    sources.forEach(source -> builder.command().add(source.toString()));
    Path out = scratch.resolve("lsg.json");
    Path log = scratch.resolve("lsg.log");
    new Cluster.Started(
            builder.redirectOutput(out.toFile()).redirectError(log.toFile()).start(), log)
        .finish();
    List<JsonNode> rows = new ArrayList<>();
    JSON.readTree(out.toFile()).forEach(rows::add);
    return rows;
  }

  private static List<JsonNode> json(String table) throws IOException {
    List<JsonNode> rows = new ArrayList<>();
    for (String row : spark.table(table).toJSON().collectAsList()) {
      rows.add(JSON.readTree(row));
    }
    return rows;
  }

  /**
   * Spark's JSON has no nulls. Only subsites name their site in a command's rows, but each row has
   * a URL.
   */
  private static List<JsonNode> comparable(List<JsonNode> rows) {
    for (JsonNode row : rows) {
      row.properties()
          .removeIf(field -> field.getValue().isNull() || field.getKey().equals("site"));
    }
    return rows;
  }

  private static List<String> sql(String query) {
    return spark.sql(query).collectAsList().stream().map(row -> row.mkString(" ")).toList();
  }

  @Test
  void eachHostHasTheSectionsFindingsAndPagesThatCheckGives() throws Exception {
    assertThat(sql("SELECT site FROM sites")).hasSize(MixedArchives.PLANTED_HOSTS + 5);
    List<Object> sources = new ArrayList<>(archives);
    sql("SELECT site FROM sites").forEach(host -> sources.add("--host=" + host));
    assertThat(json("subsites"))
        .extracting(row -> row.get("site").asText())
        .contains("host0.test", "example.test");
    for (var shown :
        Map.of("subsites", "subsites", "audit", "findings", "pages", "pages").entrySet()) {
      assertThat(comparable(json(shown.getValue())))
          .isNotEmpty()
          .containsExactlyInAnyOrderElementsOf(
              comparable(lsg(sources, "check", "--show", shown.getKey())));
    }
  }

  @Test
  void capturesAndRevisitsResolveAcrossFilesAndHosts() {
    assertThat(
            sql(
                "SELECT url, title FROM pages WHERE site IN ('odd.test', 'last.test') AND title IS NOT NULL"))
        .containsExactlyInAnyOrder(
            "http://odd.test/ Latest",
            "http://odd.test/arc From an ARC file",
            "http://odd.test/brotli Brotli",
            "http://odd.test/same By digest",
            "http://odd.test/whole Before the cut",
            "http://last.test/ By a chain");
  }

  @Test
  void linksBetweenHostsAreCounted() {
    assertThat(
            sql(
                "SELECT target, links, contentLinks, pages FROM host_links WHERE site = 'host0.test'"))
        .containsExactlyInAnyOrderElementsOf(
            IntStream.range(0, 4)
                .mapToObj(
                    at -> "partner%d.test %d 0 %<d".formatted(at, MixedArchives.PLANTED.pages()))
                .toList());
  }

  @Test
  void whatIsLeftOutIsCounted() {
    assertThat(sql("SELECT site, problem, count FROM problems"))
        .containsExactlyInAnyOrder(
            "null damaged-file 1",
            "null unreadable-file 1",
            MixedArchives.LARGE_HOST + " host-too-large 1",
            "no-pages.test host-without-pages 1",
            "no-pages.test no-original 1",
            "odd.test binary 1");
    assertThat(sql("SELECT site FROM sites WHERE partial")).containsExactly("odd.test");
    assertThat(summary).contains("Analysed 13 sites", "1 read in part: an archive that is damaged");
  }

  @Test
  void aLostExecutorChangesNoTable() {
    assertThat(disturbedLog).contains("Lost executor", "Lost task");
    for (Table<?> table : Table.ALL) {
      List<Row> disturbed =
          spark
              .read()
              .parquet(scratch.resolve("disturbed").resolve(table.name()).toString())
              .collectAsList();
      assertThat(counted(disturbed))
          .as(table.name())
          .isNotEmpty()
          .isEqualTo(counted(spark.table(table.name()).collectAsList()));
    }
  }

  private static Map<Row, Long> counted(List<Row> rows) {
    return rows.stream().collect(Collectors.groupingBy(row -> row, Collectors.counting()));
  }

  @Test
  void chosenHostsAreImportedFromTheOutput() throws Exception {
    List<Path> output = List.of(scratch.resolve("disturbed"));
    assertThat(lsg(output, "import", "--host", "odd.test", "--host", "www.example.test"))
        .extracting(row -> row.get("name").asText() + " " + row.get("pages"))
        .containsExactlyInAnyOrderElementsOf(
            sql("SELECT site, pages FROM sites WHERE site IN ('odd.test', 'example.test')"));
  }

  @Test
  void theManualNamesEachColumnAndItsQueriesRun() throws IOException {
    String manual = Files.readString(Path.of("../docs/spark.md"));
    for (Table<?> table : Table.ALL) {
      String line =
          manual
              .lines()
              .filter(each -> each.startsWith("| `" + table.name() + "` |"))
              .findFirst()
              .orElseThrow();
      for (String column : spark.table(table.name()).columns()) {
        assertThat(column.equals("site") || line.contains("`" + column + "`"))
            .as(table.name() + "." + column)
            .isTrue();
      }
    }
    List<String> queries =
        Pattern.compile("(?s)```sql\n(.*?);\n```")
            .matcher(manual)
            .results()
            .map(found -> found.group(1))
            .toList();
    assertThat(queries).hasSizeGreaterThan(1);
    for (String query : queries) {
      String here = query.replace("'out/", "'" + scratch.resolve("calm") + "/");
      assertThat(sql(here).isEmpty()).as(query).isEqualTo(query.startsWith("CREATE"));
    }
  }
}
