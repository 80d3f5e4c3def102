package lsg.analysis;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import lsg.Labelled;
import lsg.Refusal;
import org.jspecify.annotations.Nullable;

/** A procedure's configuration map, checked against the keys that the procedure takes. */
public final class Config {
  private final Map<String, Object> values;

  public Config(@Nullable Map<String, Object> values, Collection<String> keys) {
    this.values = values == null ? Map.of() : values;
    for (String key : this.values.keySet()) {
      if (!keys.contains(key)) {
        throw Refusal.unknown("setting", key, keys);
      }
    }
  }

  Optional<Double> number(Setting setting) {
    return Optional.ofNullable(values.get(setting.key())).map(setting::check);
  }

  /** A whole number that is not negative. */
  public int count(String key, int byDefault) {
    Object value = values.get(key);
    if (value == null) {
      return byDefault;
    }
    if (value instanceof Number number
        && number.doubleValue() >= 0
        && number.doubleValue() == number.longValue()) {
      return (int) Math.min(number.longValue(), Integer.MAX_VALUE);
    }
    throw new Refusal("'" + key + "' must be a whole number from 0 up, not '" + value + "'.");
  }

  /** The constant that a key names, of the same type as the default. */
  public <T extends Enum<T> & Labelled> T choice(String key, T byDefault) {
    return text(key)
        .map(label -> Labelled.named(byDefault.getDeclaringClass(), key, label))
        .orElse(byDefault);
  }

  /** False unless it is given. */
  public boolean flag(String key) {
    Object value = values.get(key);
    if (value != null && !(value instanceof Boolean)) {
      throw new Refusal("'" + key + "' must be true or false, not '" + value + "'.");
    }
    return value instanceof Boolean given && given;
  }

  public Optional<List<String>> texts(String key) {
    Object value = values.get(key);
    if (value != null
        && !(value instanceof List<?> list && list.stream().allMatch(String.class::isInstance))) {
      throw new Refusal("'" + key + "' must be a list of strings.");
    }
    return Optional.ofNullable((List<?>) value)
        .map(list -> list.stream().map(String::valueOf).toList());
  }

  public Optional<String> text(String key) {
    Object value = values.get(key);
    if (value != null && !(value instanceof String)) {
      throw new Refusal("'" + key + "' must be a string, not '" + value + "'.");
    }
    return Optional.ofNullable((String) value);
  }
}
