package lsg.spark;

import static org.apache.spark.sql.functions.col;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import lsg.detect.menus.MenuRow;
import lsg.detect.subsites.SubsiteRow;
import lsg.insight.audit.FindingRow;
import lsg.insight.inventory.PageRow;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/**
 * A table of the output. One pass over the hosts fills them all, as rows that have the site and a
 * column for each table, of which one is set.
 */
record Table<R extends Record>(String name, RecordSchema<R> schema) {
  static final Table<SiteRow> SITES = of("sites", SiteRow.class);
  static final Table<PageRow> PAGES = of("pages", PageRow.class);
  static final Table<SubsiteRow> SUBSITES = of("subsites", SubsiteRow.class);
  static final Table<MenuRow> MENUS = of("menus", MenuRow.class);
  static final Table<FindingRow> FINDINGS = of("findings", FindingRow.class);
  static final Table<StatisticRow> STATISTICS = of("statistics", StatisticRow.class);
  static final Table<HostLink> HOST_LINKS = of("host_links", HostLink.class);
  static final Table<ProblemRow> PROBLEMS = of("problems", ProblemRow.class);

  static final List<Table<?>> ALL =
      List.of(SITES, PAGES, SUBSITES, MENUS, FINDINGS, STATISTICS, HOST_LINKS, PROBLEMS);

  private static final String SITE = "site";

  private static <R extends Record> Table<R> of(String name, Class<R> type) {
    return new Table<>(name, new RecordSchema<>(type));
  }

  /** The columns of the mixed rows. */
  static StructType mixedColumns() {
    StructType columns = new StructType().add(SITE, DataTypes.StringType);
    for (Table<?> table : ALL) {
      columns = columns.add(table.name, table.schema.columns());
    }
    return columns;
  }

  Row mixedRow(@Nullable String site, R record) {
    @Nullable Object[] values = new Object[1 + ALL.size()];
    values[0] = site;
    values[1 + ALL.indexOf(this)] = schema.row(record);
    return RowFactory.create(values);
  }

  /** This table's rows among the mixed ones, with the site first. */
  Dataset<Row> from(Dataset<Row> mixed) {
    Stream<Column> own =
        Arrays.stream(schema.columns().fieldNames())
            .filter(column -> !column.equals(SITE))
            .map(column -> col(name).getField(column).as(column));
    return mixed
        .where(col(name).isNotNull())
        .select(Stream.concat(Stream.of(col(SITE)), own).toArray(Column[]::new));
  }
}
