package lsg.model.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lsg.Refusal;
import lsg.model.page.PercentEncoding;
import org.jspecify.annotations.Nullable;

/**
 * Finds the page that a user means by a URL, or by a path from the site's base or host. A name that
 * is not spelt as the site spells it is found by its {@link Address}, for which the site's URLs are
 * listed once. It is for one thread.
 *
 * @param <T> a page, as the caller knows it
 */
public final class PageNames<T> {
  private static final Pattern ABSOLUTE = Pattern.compile("(?i)(?:https?:)?//");
  private static final Pattern PATH_START = Pattern.compile("^\\.?/");

  /**
   * The pages at one path, by their parameters.
   *
   * @param significant the names of the parameters that make a difference there
   */
  private record Variants<T>(Map<Set<String>, T> pages, Set<String> significant) {}

  private final String base;
  private final Function<String, Optional<T>> pageAt;
  private final Supplier<Collection<String>> listing;
  private final Map<String, List<String>> urlsByPath = new HashMap<>();
  private final Map<String, Variants<T>> variants = new HashMap<>();
  private @Nullable Set<String> urls;

  /**
   * @param pageAt gives the page that a URL of the site leads to, once redirects are followed
   * @param listing gives the URLs of the site, with those that redirect
   */
  public PageNames(
      String base, Function<String, Optional<T>> pageAt, Supplier<Collection<String>> listing) {
    this.base = base;
    this.pageAt = pageAt;
    this.listing = listing;
  }

  public Optional<T> find(String name) {
    String stripped = name.strip();
    for (String url : candidates(stripped, base)) {
      Optional<T> page = urls == null || urls.contains(url) ? pageAt.apply(url) : Optional.empty();
      if (page.isPresent()) {
        return page;
      }
    }
    return addresses(stripped).stream().flatMap(address -> at(address).stream()).findFirst();
  }

  /** The URLs that a name stands for as it is spelt, the likeliest first. */
  private static List<String> candidates(String name, String base) {
    return Stream.of(name, PercentEncoding.path(name.getBytes(UTF_8)))
        .distinct()
        .flatMap(spelling -> absolute(spelling, base).stream())
        .flatMap(url -> Stream.of(url, url + (url.endsWith("/") ? "" : "/") + "index.html"))
        .toList();
  }

  /** A name like a folder's is compared with the folders of index pages. */
  public static Refusal unknown(String name, String base, Collection<String> pages) {
    String index = name.endsWith("/") ? "index.html" : "";
    return Refusal.unknown(
        "page",
        absolute(name, base).get(0),
        pages.stream()
            .map(
                url ->
                    url.endsWith("/" + index)
                        ? url.substring(0, url.length() - index.length())
                        : url)
            .distinct()
            .toList());
  }

  private static List<String> absolute(String name, String base) {
    if (ABSOLUTE.matcher(name).lookingAt()) {
      return List.of(name);
    }
    String path = PATH_START.matcher(name).replaceFirst("");
    String origin = base.substring(0, base.indexOf('/', "https://".length()) + 1);
    if (origin.equals(base)) {
      return List.of(base + path);
    }
    boolean asOnHost = name.startsWith("/") && (origin + path).startsWith(base);
    return asOnHost ? List.of(origin + path, base + path) : List.of(base + path, origin + path);
  }

  /** A name without a scheme may be a path, or start with the host. */
  private List<Address> addresses(String name) {
    List<String> readings = new ArrayList<>(absolute(name, base));
    if (!ABSOLUTE.matcher(name).lookingAt()) {
      readings.add(name);
    }
    return readings.stream().map(Address::of).toList();
  }

  /** Many hosts serve {@code about.html} as {@code about}. */
  private Optional<T> at(Address address) {
    if (urls == null) {
      urls = new HashSet<>(listing.get());
      urls.forEach(
          url ->
              urlsByPath
                  .computeIfAbsent(key(Address.of(url)), unused -> new ArrayList<>(1))
                  .add(url));
    }
    return Stream.of(key(address), key(address) + ".html")
        .filter(urlsByPath::containsKey)
        .findFirst()
        .map(key -> variants.computeIfAbsent(key, this::variantsAt))
        .map(
            known ->
                known
                    .pages()
                    .get(
                        address.parameters().stream()
                            .filter(each -> known.significant().contains(nameOf(each)))
                            .collect(Collectors.toSet())));
  }

  private Variants<T> variantsAt(String key) {
    Map<Set<String>, T> pages = new HashMap<>();
    List<Set<String>> queries = new ArrayList<>();
    for (String url : requireNonNull(urlsByPath.get(key)).stream().sorted().toList()) {
      Set<String> query = Address.of(url).parameters();
      queries.add(query);
      pageAt.apply(url).ifPresent(page -> pages.putIfAbsent(query, page));
    }
    T plain = pages.get(Set.of());
    return new Variants<>(
        pages,
        queries.stream()
            .filter(query -> !Objects.equals(pages.get(query), plain))
            .flatMap(Set::stream)
            .map(PageNames::nameOf)
            .collect(Collectors.toSet()));
  }

  private static String key(Address address) {
    return address.host() + address.path();
  }

  private static String nameOf(String parameter) {
    return parameter.split("=", 2)[0];
  }
}
