package lsg.app.output;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An array of objects keyed by column, one to a line. */
final class JsonOutput {
  private static final JsonFactory JSON = new JsonFactory();

  private JsonOutput() {}

  static void write(Rows rows, Writer out) throws IOException {
    String before = "[\n";
    for (Row row : (Iterable<Row>) rows.stream()::iterator) {
      out.write(before + text(row.values()));
      before = ",\n";
    }
    out.write(before.startsWith("[") ? "[]\n" : "\n]\n");
  }

  /** A value for one cell: a list or map as JSON, anything else as it is, and null as nothing. */
  static String cell(@Nullable Object value) throws IOException {
    return value instanceof List || value instanceof Map
        ? text(value)
        : Objects.toString(value, "");
  }

  private static String text(Object value) throws IOException {
    var text = new StringWriter();
    try (JsonGenerator json = JSON.createGenerator(text)) {
      write(value, json);
    }
    return TerminalText.escape(text.toString());
  }

  private static void write(@Nullable Object value, JsonGenerator json) throws IOException {
    if (value instanceof Map<?, ?> map) {
      json.writeStartObject();
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        json.writeFieldName(String.valueOf(entry.getKey()));
        write(entry.getValue(), json);
      }
      json.writeEndObject();
    } else if (value instanceof List<?> list) {
      json.writeStartArray();
      for (Object item : list) {
        write(item, json);
      }
      json.writeEndArray();
    } else {
      json.writeObject(value);
    }
  }
}
