package lsg.model.page;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The places on a page that a link can name, and the places that its own links name.
 *
 * @param ids the distinct hashes of its elements' ids and its anchors' names, ascending
 * @param uses each distinct one, in document order
 */
public record Fragments(IntList ids, List<Use> uses) {
  /** Few enough for three bytes an id in the stored form. A collision can only hide a fault. */
  private static final int BITS = 28;

  /**
   * A place that a link names.
   *
   * @param target an index into the page's table of targets
   * @param name without the {@code #}, and with its escapes decoded
   */
  public record Use(int target, String name) {
    // Every link with a fragment is looked up by these, and a record's own are slow until
    // optimised.
    @Override
    public int hashCode() {
      return 31 * target + name.hashCode();
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Use that && target == that.target && name.equals(that.name);
    }
  }

  public static int hash(String name) {
    return HashCommon.mix(name.hashCode()) >>> (Integer.SIZE - BITS);
  }

  void write(Packer out) {
    out.number(ids.size());
    for (int at = 0; at < ids.size(); at++) {
      out.number(ids.getInt(at) - (at == 0 ? 0 : ids.getInt(at - 1)));
    }
    out.list(
        uses,
        use -> {
          out.number(use.target());
          out.string(use.name());
        });
  }

  static Fragments read(Unpacker in) {
    int[] ids = new int[in.number()];
    for (int at = 0; at < ids.length; at++) {
      ids[at] = in.number() + (at == 0 ? 0 : ids[at - 1]);
    }
    return new Fragments(IntArrayList.wrap(ids), in.list(at -> new Use(in.number(), in.string())));
  }
}
