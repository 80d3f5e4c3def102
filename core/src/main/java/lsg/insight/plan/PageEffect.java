package lsg.insight.plan;

import lsg.Labelled;
import org.jspecify.annotations.Nullable;

/**
 * A page before and after a plan. A depth is null if no clicks lead there, and all that comes after
 * is null if the page is removed.
 *
 * @param outcome the label of its {@link Outcome}
 */
public record PageEffect(
    String url,
    @Nullable Long depthBefore,
    @Nullable Long depthAfter,
    double pageRankBefore,
    @Nullable Double pageRankAfter,
    long inLinksBefore,
    @Nullable Long inLinksAfter,
    String outcome,
    String title,
    String section) {
  /** What becomes of the way from home to a page. */
  public enum Outcome implements Labelled {
    SAME,
    CLOSER,
    DEEPER,
    /** It had a way, and has none left. */
    UNREACHABLE,
    /** It had no way, and gets one. */
    REACHED,
    REMOVED
  }
}
