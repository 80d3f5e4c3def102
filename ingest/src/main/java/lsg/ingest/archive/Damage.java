package lsg.ingest.archive;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import lsg.model.page.Texts;
import org.jspecify.annotations.Nullable;

/**
 * Where a collection has lost records, and which hosts that makes partial. What was lost cannot be
 * known. But crawlers write a host's records close together, so it is laid to the hosts of the
 * files on either side of the gap, and one bad file among thousands does not mark every site.
 */
public record Damage(List<Gap> gaps) implements Serializable {
  private static final int MAX_NAMED = 3;

  /** How the reading of one file ended. {@code damage} is null if it was whole. */
  public record Outcome(boolean hasCaptures, @Nullable String damage) implements Serializable {}

  /**
   * The lost end of a file.
   *
   * @param before the number of the file with the last capture before it, or -1
   * @param after that of the file with the first capture after it, or -1
   */
  record Gap(int before, int after, String cause) implements Serializable {}

  /** The files are in the order in which they count. */
  public static Damage of(List<Outcome> files) {
    List<Gap> gaps = new ArrayList<>();
    List<String> open = new ArrayList<>();
    int before = -1;
    for (int file = 0; file < files.size(); file++) {
      Outcome outcome = files.get(file);
      if (outcome.hasCaptures()) {
        close(open, before, file, gaps);
        before = file;
      }
      if (outcome.damage() != null) {
        open.add(outcome.damage());
      }
    }
    close(open, before, -1, gaps);
    return new Damage(List.copyOf(gaps));
  }

  private static void close(List<String> open, int before, int after, List<Gap> gaps) {
    open.forEach(cause -> gaps.add(new Gap(before, after, cause)));
    open.clear();
  }

  /** What befell each file that was not whole. */
  List<String> causes() {
    return gaps.stream().map(Gap::cause).toList();
  }

  /** Why a host with captures in these files is partial, if it is. */
  List<String> near(Set<Integer> files) {
    List<String> causes =
        new ArrayList<>(
            gaps.stream()
                .filter(gap -> files.contains(gap.before()) || files.contains(gap.after()))
                .map(Gap::cause)
                .toList());
    if (causes.size() > MAX_NAMED) {
      String rest = Texts.count(causes.size() - MAX_NAMED, "more archive");
      causes.subList(MAX_NAMED, causes.size()).clear();
      causes.add(rest + " could not be read whole");
    }
    return causes;
  }
}
