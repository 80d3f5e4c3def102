package lsg.spark;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Turns records into Spark's rows, with a column for each component, as the procedures do. */
final class RecordSchema<R extends Record> {
  private static final Map<Type, DataType> TYPES =
      Map.of(
          String.class, DataTypes.StringType,
          long.class, DataTypes.LongType,
          Long.class, DataTypes.LongType,
          double.class, DataTypes.DoubleType,
          Double.class, DataTypes.DoubleType,
          boolean.class, DataTypes.BooleanType,
          Boolean.class, DataTypes.BooleanType,
          byte[].class, DataTypes.BinaryType);

  private final List<RecordComponent> parts;

  RecordSchema(Class<R> type) {
    parts = List.of(type.getRecordComponents());
  }

  StructType columns() {
    var columns = new StructType();
    for (RecordComponent part : parts) {
      columns = columns.add(part.getName(), typeOf(part.getGenericType()));
    }
    return columns;
  }

  private static DataType typeOf(Type type) {
    return type instanceof ParameterizedType list && list.getRawType() == List.class
        ? DataTypes.createArrayType(typeOf(list.getActualTypeArguments()[0]))
        : requireNonNull(TYPES.get(type), type::getTypeName);
  }

  Row row(R record) {
    @Nullable Object[] values = new Object[parts.size()];
    try {
      for (int at = 0; at < values.length; at++) {
        Object value = parts.get(at).getAccessor().invoke(record);
        values[at] = value instanceof List<?> list ? list.toArray() : value;
      }
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
    return RowFactory.create(values);
  }
}
