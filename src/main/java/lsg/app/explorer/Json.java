package lsg.app.explorer;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import lsg.Refusal;

/** What passes between Java and the views. */
final class Json {
  private static final ObjectMapper MAPPER = new ObjectMapper();

  private Json() {}

  static byte[] bytes(Object value) {
    try {
      return MAPPER.writeValueAsBytes(value);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Map<String, Object> object(InputStream in) throws IOException {
    try {
      return Objects.requireNonNullElse(
          MAPPER.readValue(in, new TypeReference<Map<String, Object>>() {}), Map.of());
    } catch (JsonProcessingException e) {
      throw new Refusal("The request must be a JSON object.");
    }
  }
}
