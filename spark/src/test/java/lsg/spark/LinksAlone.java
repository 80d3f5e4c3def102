package lsg.spark;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.netpreserve.jwarc.WarcReader;
import org.netpreserve.jwarc.WarcRecord;
import org.netpreserve.jwarc.WarcResponse;

/**
 * The benchmark's baseline: a job that writes the source, target and text of each link, as the web
 * graph of the Archives Unleashed Toolkit has them. It groups nothing, so it has no shuffle.
 */
final class LinksAlone {
  private LinksAlone() {}

  static void run(SparkSession spark, List<String> files, String output) {
    JavaRDD<Row> links =
        JavaSparkContext.fromSparkContext(spark.sparkContext())
            .parallelize(files, files.size())
            .flatMap(LinksAlone::links);
    spark
        .createDataFrame(links, StructType.fromDDL("source STRING, target STRING, text STRING"))
        .write()
        .parquet(output);
  }

  private static Iterator<Row> links(String file) throws IOException {
    List<Row> rows = new ArrayList<>();
    try (var reader = new WarcReader(Path.of(file))) {
      for (WarcRecord record : reader) {
        if (record instanceof WarcResponse response) {
          String url = response.target();
          for (Element link :
              Jsoup.parse(response.http().body().stream(), null, url).select("a[href]")) {
            rows.add(RowFactory.create(url, link.absUrl("href"), link.text()));
          }
        }
      }
    }
    return rows.iterator();
  }
}
