package lsg.spark;

import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/**
 * Keeps rows that are read several times in a folder of the output. Unlike Spark's cache, that
 * outlives any executor, so no file is parsed twice and all tables come from the same analysis.
 */
record Staging(Path folder) {
  /** Writes the rows, and returns them as they are read back. */
  Dataset<Row> keep(String name, Dataset<Row> rows) {
    String path = new Path(folder, name).toString();
    rows.write()
        .option("parquet.enable.dictionary", false)
        // Many tasks write and read at once, each with one block in memory.
        .option("parquet.block.size", 32 << 20)
        .option("parquet.page.size.row.check.min", 1)
        .parquet(path);
    return rows.sparkSession().read().schema(rows.schema()).parquet(path);
  }
}
