package lsg.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Follows redirects, whatever stands for a step: a URL, a response or a stored node. */
public final class RedirectChain {
  /** As many as browsers follow. */
  public static final int MAX_HOPS = 20;

  /** Takes one step. */
  public interface Hop<T, E extends Exception> {
    /** Empty if it does not redirect. */
    Optional<T> after(T step) throws E;
  }

  private RedirectChain() {}

  /** The first step that does not redirect. Empty if the redirects loop, or are too many. */
  public static <T, E extends Exception> Optional<T> end(T start, Hop<T, E> hop) throws E {
    List<T> passed = new ArrayList<>();
    for (T at = start; passed.size() <= MAX_HOPS && !passed.contains(at); ) {
      Optional<T> next = hop.after(at);
      if (next.isEmpty()) {
        return Optional.of(at);
      }
      passed.add(at);
      at = next.get();
    }
    return Optional.empty();
  }
}
