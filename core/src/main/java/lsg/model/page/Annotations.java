package lsg.model.page;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a page tells machines about itself.
 *
 * @param dated whether its content carries a date of publication
 */
public record Annotations(boolean dated, List<TypedLink> links) {
  public static final Annotations NONE = new Annotations(false, List.of());

  /** The same with each target replaced. A link is dropped where there is no new target. */
  public Annotations resolved(Function<String, Optional<String>> resolver) {
    return links.isEmpty()
        ? this
        : new Annotations(
            dated,
            links.stream()
                .flatMap(
                    link ->
                        resolver
                            .apply(link.target())
                            .map(url -> new TypedLink(link.type(), url))
                            .stream())
                .distinct()
                .toList());
  }

  public boolean hasFeed() {
    return links.stream().anyMatch(link -> link.type().equals(TypedLink.FEED));
  }

  /** The sorted types of the links to each target, with targets told apart by a key. */
  public <K> Map<K, SortedSet<String>> typesBy(Function<String, K> key) {
    Map<K, SortedSet<String>> types = new LinkedHashMap<>();
    links.forEach(
        link ->
            types
                .computeIfAbsent(key.apply(link.target()), unused -> new TreeSet<>())
                .add(link.type()));
    return types;
  }

  /** The stored form, which is null for the many pages that have none. */
  public byte @Nullable [] encode() {
    if (equals(NONE)) {
      return null;
    }
    var out = new Packer();
    out.number(dated ? 1 : 0);
    out.number(links.size());
    for (TypedLink link : links) {
      out.string(link.type());
      out.string(link.target());
    }
    return out.finish();
  }

  public static Annotations decode(byte @Nullable [] encoded) {
    if (encoded == null) {
      return NONE;
    }
    var in = new Unpacker(encoded);
    return new Annotations(
        in.number() == 1, in.list(at -> new TypedLink(in.string(), in.string())));
  }
}
