package lsg.spark;

import java.io.Closeable;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.function.IOConsumer;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.hadoop.util.HadoopOutputFile;
import org.jspecify.annotations.Nullable;

/**
 * One task's part of each table. Spark SQL writes one table in a pass, so it would have to keep all
 * rows and read them eight times.
 */
final class TableFiles implements Closeable {
  /** A task holds this much of each table in memory. */
  private static final long ROW_GROUP_BYTES = 32 << 20;

  /** All that the driver learns of them. */
  record Written(List<Output.Draft> drafts, Summary summary) implements Serializable {}

  private final Output output;
  private final String attempt;
  private final String part;
  private final Map<Table<?>, ParquetWriter<Group>> writers = new HashMap<>();
  private final Written written = new Written(new ArrayList<>(), new Summary());

  TableFiles(Output output, String attempt, String part) {
    this.output = output;
    this.attempt = attempt;
    this.part = part;
  }

  <R extends Record> void add(@Nullable String site, Table.Rows<R> rows) throws IOException {
    for (R record : rows.records()) {
      open(rows.table()).write(rows.table().row(site, record));
      written.summary().count(record);
    }
  }

  /** A table gets a file only if it is opened, or gets a row. */
  ParquetWriter<Group> open(Table<?> table) throws IOException {
    ParquetWriter<Group> writer = writers.get(table);
    if (writer == null) {
      Output.Draft draft = output.draft(attempt, table.name(), part + ".parquet");
      writer =
          ExampleParquetWriter.builder(HadoopOutputFile.fromPath(draft.file(), output.hadoop()))
              .withConf(output.hadoop())
              .withType(table.schema())
              .withCompressionCodec(CompressionCodecName.SNAPPY)
              .withRowGroupSize(ROW_GROUP_BYTES)
              // One finding may list thousands of pages.
              .withMinRowCountForPageSizeCheck(10)
              .withMaxRowCountForPageSizeCheck(100)
              .build();
      writers.put(table, writer);
      written.drafts().add(draft);
    }
    return writer;
  }

  /** Its files are whole once this is closed. */
  Written written() {
    return written;
  }

  @Override
  public void close() throws IOException {
    IOConsumer.forAll(ParquetWriter::close, writers.values());
  }
}
