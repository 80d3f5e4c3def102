package lsg.spark;

import static java.util.Objects.requireNonNull;
import static org.apache.parquet.schema.LogicalTypeAnnotation.stringType;

import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import lsg.detect.menus.MenuRow;
import lsg.detect.subsites.SubsiteRow;
import lsg.insight.audit.FindingRow;
import lsg.insight.inventory.PageRow;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;
import org.apache.parquet.schema.Types;
import org.jspecify.annotations.Nullable;

/** A table of the output. It has the site, and then a column for each component of a record. */
final class Table<R extends Record> {
  private static final String SITE = "site";
  private static final Map<Class<?>, PrimitiveTypeName> PRIMITIVES =
      Map.of(
          long.class, PrimitiveTypeName.INT64,
          Long.class, PrimitiveTypeName.INT64,
          double.class, PrimitiveTypeName.DOUBLE,
          Double.class, PrimitiveTypeName.DOUBLE,
          boolean.class, PrimitiveTypeName.BOOLEAN,
          Boolean.class, PrimitiveTypeName.BOOLEAN);

  static final Table<SiteRow> SITES = new Table<>("sites", SiteRow.class);
  static final Table<PageRow> PAGES = new Table<>("pages", PageRow.class);
  static final Table<SubsiteRow> SUBSITES = new Table<>("subsites", SubsiteRow.class);
  static final Table<MenuRow> MENUS = new Table<>("menus", MenuRow.class);
  static final Table<FindingRow> FINDINGS = new Table<>("findings", FindingRow.class);
  static final Table<StatisticRow> STATISTICS = new Table<>("statistics", StatisticRow.class);
  static final Table<HostLink> HOST_LINKS = new Table<>("host_links", HostLink.class);
  static final Table<ProblemRow> PROBLEMS = new Table<>("problems", ProblemRow.class);

  static final List<Table<?>> ALL =
      List.of(SITES, PAGES, SUBSITES, MENUS, FINDINGS, STATISTICS, HOST_LINKS, PROBLEMS);

  /** Some rows for a table. */
  record Rows<R extends Record>(Table<R> table, List<R> records) {}

  private final String name;
  private final List<RecordComponent> parts;
  private final MessageType schema;

  private Table(String name, Class<R> type) {
    this.name = name;
    parts =
        Arrays.stream(type.getRecordComponents())
            .filter(part -> !part.getName().equals(SITE))
            .toList();
    Types.MessageTypeBuilder columns = Types.buildMessage();
    columns.addField(column(SITE, String.class));
    parts.forEach(part -> columns.addField(column(part.getName(), part.getType())));
    schema = columns.named(name);
  }

  /** A list is one of strings. */
  private static Type column(String name, Class<?> type) {
    if (type == List.class) {
      return Types.optionalList().element(column("element", String.class)).named(name);
    }
    return type == String.class
        ? Types.optional(PrimitiveTypeName.BINARY).as(stringType()).named(name)
        : Types.optional(requireNonNull(PRIMITIVES.get(type), name)).named(name);
  }

  String name() {
    return name;
  }

  MessageType schema() {
    return schema;
  }

  Rows<R> rows(List<R> records) {
    return new Rows<>(this, records);
  }

  Group row(@Nullable String site, R record) {
    Group row = new SimpleGroup(schema);
    set(row, 0, site);
    try {
      for (int at = 0; at < parts.size(); at++) {
        set(row, at + 1, parts.get(at).getAccessor().invoke(record));
      }
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
    return row;
  }

  private static void set(Group row, int column, @Nullable Object value) {
    if (value instanceof Long number) {
      row.add(column, number.longValue());
    } else if (value instanceof Double number) {
      row.add(column, number.doubleValue());
    } else if (value instanceof Boolean flag) {
      row.add(column, flag.booleanValue());
    } else if (value instanceof List<?> texts) {
      Group list = row.addGroup(column);
      texts.forEach(text -> set(list.addGroup(0), 0, text));
    } else if (value != null) {
      row.add(column, (String) value);
    }
  }
}
