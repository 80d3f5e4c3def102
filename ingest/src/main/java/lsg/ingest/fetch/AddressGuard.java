package lsg.ingest.fetch;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import lsg.ingest.source.Problem;
import org.eclipse.jetty.util.InetAddressPattern;

/** Keeps a crawl that starts on a public host away from private addresses. */
final class AddressGuard {
  /** A host has an address that is not to be contacted. */
  static final class Refused extends UnknownHostException {
    final Problem problem;

    Refused(String host, Problem problem) {
      super(host);
      this.problem = problem;
    }
  }

  /** What {@link InetAddress} does not know as local: "this network", shared and reserved space. */
  private static final List<InetAddressPattern> NOT_PUBLIC =
      List.of("0.0.0.0/8", "100.64.0.0/10", "192.0.0.0/24", "198.18.0.0/15", "240.0.0.0/4").stream()
          .map(InetAddressPattern::from)
          .toList();

  private static final int IPV6_BYTES = 16;

  private final Network.Resolver resolver;
  private final boolean allowsPrivate;
  private final boolean allowsPublic;

  /** The user has named the start host. If that is private, so may others be. */
  AddressGuard(Network.Resolver resolver, String startHost) {
    this.resolver = resolver;
    allowsPrivate = isPrivate(startHost);
    allowsPublic = true;
  }

  /**
   * For a crawl that follows links to any host. It stays on private addresses if it starts on no
   * others, and else on public ones, so that no public page can lead it to a private address.
   */
  AddressGuard(Network.Resolver resolver, List<String> startHosts) {
    this.resolver = resolver;
    allowsPrivate = startHosts.stream().allMatch(this::isPrivate);
    allowsPublic = !allowsPrivate;
  }

  /** Why a host is refused, if one is. */
  Problem problem() {
    return allowsPublic ? Problem.PRIVATE_ADDRESS : Problem.PUBLIC_ADDRESS;
  }

  /** The addresses to connect to. Checking these very ones leaves DNS no second answer to give. */
  List<InetAddress> resolve(String host) throws UnknownHostException {
    List<InetAddress> addresses = resolver.resolve(host);
    if (refuses(addresses)) {
      throw new Refused(host, problem());
    }
    return addresses;
  }

  /** A name that only a proxy can resolve is left to the proxy. */
  boolean refuses(String host) {
    return !(allowsPrivate && allowsPublic) && test(host, this::refuses);
  }

  private boolean refuses(List<InetAddress> addresses) {
    return addresses.stream()
        .anyMatch(address -> isPrivate(address) ? !allowsPrivate : !allowsPublic);
  }

  private boolean test(String host, Predicate<List<InetAddress>> condition) {
    try {
      return condition.test(resolver.resolve(host));
    } catch (UnknownHostException e) {
      return false;
    }
  }

  private boolean isPrivate(String host) {
    return test(host, all -> all.stream().allMatch(AddressGuard::isPrivate));
  }

  static boolean isPrivate(InetAddress address) {
    byte[] bytes = address.getAddress();
    if (bytes.length == IPV6_BYTES) {
      int prefix = (bytes[0] & 0xff) << 8 | (bytes[1] & 0xff);
      return switch (prefix) {
        case 0x0064 -> isPrivate(ipv4(bytes, 12)); // NAT64
        case 0x2002 -> isPrivate(ipv4(bytes, 2)); // 6to4
        default -> prefix >> 13 != 1; // Global unicast is 2000::/3.
      };
    }
    return address.isLoopbackAddress()
        || address.isSiteLocalAddress()
        || address.isLinkLocalAddress()
        || address.isMulticastAddress()
        || NOT_PUBLIC.stream().anyMatch(range -> range.test(address));
  }

  private static InetAddress ipv4(byte[] bytes, int from) {
    try {
      return InetAddress.getByAddress(Arrays.copyOfRange(bytes, from, from + 4));
    } catch (UnknownHostException e) {
      throw new AssertionError(e);
    }
  }
}
