package lsg;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.distribution.ZipfDistribution;
import org.apache.commons.math3.random.Well19937c;

/**
 * A generated web, behind a loopback proxy that plays all its hosts and forwards nothing. Each
 * domain has ten pages on two hosts. The number of a page's links to other domains follows a power
 * law, and the domains form a bow-tie.
 */
public final class PlantedWeb implements AutoCloseable {
  public static final double EXPONENT = 2.72;
  public static final int PAGES_PER_DOMAIN = 10;
  private static final Pattern PAGE = Pattern.compile("http://(?:www|in)\\.d(\\d+)\\.test/(\\d?)");

  /** Of every hundred domains, those from {@code first} up to before {@code end} are in a part. */
  private enum Part {
    CORE("core", 0, 28),
    OUT("out", 28, 49),
    IN("in", 49, 70),
    TUBE("tubes", 70, 72),
    FROM_IN("tendrils", 72, 82),
    TO_OUT("tendrils", 82, 91),
    OTHER("other", 91, 92),
    APART("disconnected", 92, 100);

    final String label;
    final int first;
    final int end;

    Part(String label, int first, int end) {
      this.label = label;
      this.first = first;
      this.end = end;
    }
  }

  static {
    System.setProperty("sun.net.httpserver.nodelay", "true");
  }

  private final int hundreds;
  private final int[] degrees;
  private final HttpServer server;

  /** {@code pages} is a multiple of 1,000. */
  public PlantedWeb(int pages) throws IOException {
    hundreds = pages / PAGES_PER_DOMAIN / 100;
    degrees = new ZipfDistribution(new Well19937c(1), 100_000, EXPONENT).sample(pages);
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 1024);
    server.createContext("/", this::answer);
    server.start();
  }

  public String proxy() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  /** The home pages that no other domain links to. */
  public List<String> seeds() {
    return Stream.of(Part.IN, Part.TO_OUT, Part.OTHER, Part.APART)
        .flatMap(part -> IntStream.range(0, size(part)).mapToObj(at -> url(member(part, at), 0)))
        .toList();
  }

  /** Each domain's part of the bow-tie. */
  public Map<String, String> parts() {
    return IntStream.range(0, 100 * hundreds)
        .boxed()
        .collect(
            Collectors.toMap(domain -> "d" + domain + ".test", domain -> partOf(domain).label));
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      Matcher page = PAGE.matcher(exchange.getRequestURI().toString());
      (page.matches()
              ? WebServer.links(
                  "Page",
                  links(Integer.parseInt(page.group(1)), Integer.parseInt("0" + page.group(2))))
              : WebServer.status(404))
          .handle(exchange);
    }
  }

  private String[] links(int domain, int page) {
    int id = domain * PAGES_PER_DOMAIN + page;
    var random = new java.util.SplittableRandom(id);
    Part part = partOf(domain);
    Set<String> links = new LinkedHashSet<>();
    List<Integer> needed = needed(part, domain - member(part, 0));
    if (page < needed.size()) {
      links.add(url(needed.get(page), 0));
    }
    // These keep every domain in its part. Where there is no such link, a download stands in.
    int reach =
        switch (part) {
          case CORE, IN -> size(Part.CORE) + size(Part.OUT);
          default -> 0;
        };
    while (links.size() < degrees[id]) {
      int target = reach == 0 ? domain : random.nextInt(reach);
      if (target == domain || !links.add(url(target, random.nextInt(PAGES_PER_DOMAIN)))) {
        links.add("http://files.test/" + links.size() + ".pdf");
      }
    }
    IntStream.range(0, page == 0 ? PAGES_PER_DOMAIN : 1)
        .forEach(own -> links.add(url(domain, own)));
    return links.toArray(String[]::new);
  }

  /** The links that put the domain at some place of a part, and those behind it, in their parts. */
  private List<Integer> needed(Part part, int at) {
    return switch (part) {
      case CORE -> List.of(member(Part.CORE, at + 1), member(Part.OUT, at));
      case IN -> List.of(member(Part.CORE, at), member(Part.TUBE, at), member(Part.FROM_IN, at));
      case TUBE, TO_OUT -> List.of(member(Part.OUT, at));
      case OTHER -> List.of(member(Part.FROM_IN, at));
      case OUT, FROM_IN, APART -> List.of();
    };
  }

  private int size(Part part) {
    return (part.end - part.first) * hundreds;
  }

  private int member(Part part, int at) {
    return part.first * hundreds + at % size(part);
  }

  private Part partOf(int domain) {
    return Arrays.stream(Part.values())
        .filter(part -> domain < part.end * hundreds)
        .findFirst()
        .orElseThrow();
  }

  private static String url(int domain, int page) {
    return page == 0
        ? "http://www.d" + domain + ".test/"
        : "http://in.d" + domain + ".test/" + page;
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
