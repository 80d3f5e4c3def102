package lsg.study.evaluation;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The first links of a block on one page, as paths from the site's base. A block's id changes with
 * its targets, so these say which block was judged.
 */
public record BlockLinks(List<String> paths) {
  private static final int KEPT = 20;
  private static final int MAX_PATH = 400;
  private static final double ALIKE = 0.5;

  public static BlockLinks of(Stream<String> paths) {
    return new BlockLinks(
        paths
            .map(path -> path.isEmpty() ? "/" : path)
            .filter(path -> path.length() <= MAX_PATH)
            .distinct()
            .limit(KEPT)
            .toList());
  }

  public static BlockLinks parse(String text) {
    return of(Pattern.compile(" ").splitAsStream(text).filter(path -> !path.isEmpty()));
  }

  public String text() {
    return String.join(" ", paths);
  }

  /** Whether they share half of their links. */
  public boolean isLike(BlockLinks other) {
    return likeness(other) >= ALIKE;
  }

  /** The id of the block that is most like this one. The first wins a tie. */
  public Optional<String> among(Map<String, BlockLinks> blocks) {
    return blocks.entrySet().stream()
        .filter(block -> isLike(block.getValue()))
        .max(Comparator.comparingDouble(block -> likeness(block.getValue())))
        .map(Map.Entry::getKey);
  }

  /** Dice's coefficient. */
  private double likeness(BlockLinks other) {
    long shared = paths.stream().filter(other.paths::contains).count();
    return shared == 0 ? 0 : 2.0 * shared / (paths.size() + other.paths.size());
  }
}
