package lsg.spark;

import java.time.Instant;
import java.util.List;
import lsg.ingest.archive.CompactRecord;
import org.apache.spark.sql.Row;
import org.jspecify.annotations.Nullable;

/**
 * A row of the first pass: a {@link CompactRecord} with its place in the archives or, if it has no
 * host, a problem of the file.
 *
 * @param place the number of its file, and then its own in that file
 * @param size that of its bytes, so that hosts can be weighed without reading those
 */
record Parsed(
    @Nullable String host,
    long place,
    long size,
    long second,
    long nano,
    String digest,
    List<String> names,
    List<String> refersTo,
    byte[] bytes,
    String problem,
    String detail) {
  static final RecordSchema<Parsed> SCHEMA = new RecordSchema<>(Parsed.class);

  static long firstPlace(int file) {
    return (long) file << 36;
  }

  static Row row(CompactRecord record, long place) {
    Instant date = record.date();
    return SCHEMA.row(
        new Parsed(
            record.host(),
            place,
            record.bytes().length,
            date.getEpochSecond(),
            date.getNano(),
            record.digest(),
            record.names(),
            record.refersTo(),
            record.bytes(),
            "",
            ""));
  }

  static Row row(JobProblem problem, String detail, long place) {
    return SCHEMA.row(
        new Parsed(
            null, place, 0, 0, 0, "", List.of(), List.of(), new byte[0], problem.name(), detail));
  }
}
