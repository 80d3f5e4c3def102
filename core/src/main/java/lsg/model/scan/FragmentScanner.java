package lsg.model.scan;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import lsg.graph.IntSets;
import lsg.model.page.Fragments;
import lsg.model.page.Markup;
import lsg.model.page.PercentEncoding;
import org.jspecify.annotations.Nullable;

/** Is told of a page's elements and links, and finds its {@link Fragments}. */
final class FragmentScanner {
  /** With one of these, a script takes the click and the fragment need not name anything. */
  private static final String[] SCRIPT_HOOKS = {
    "onclick", "aria-controls", "aria-expanded", "aria-haspopup", "data-toggle", "data-bs-toggle"
  };

  private final IntArrayList ids = new IntArrayList();
  private final Set<Fragments.Use> uses = new LinkedHashSet<>();

  /**
   * The last link's use, if that is new and within the page, and whether a list has opened since.
   */
  private Fragments.@Nullable Use lastWithin;

  private boolean listOpened;

  /** Whether no element but a link and its formatting has opened since an item of a list. */
  private boolean inItem;

  void open(Tag tag) {
    listOpened |= lastWithin != null && inItem && tag.name().equals("ul");
    inItem =
        tag.name().equals("li")
            || (inItem && (tag.name().equals("a") || Markup.isFormatting(tag.name())));
    addId(tag.attribute("id"));
    if (tag.name().equals("a")) {
      addId(tag.attribute("name"));
    }
  }

  private void addId(String id) {
    if (!id.isEmpty()) {
      ids.add(Fragments.hash(PercentEncoding.decode(id)));
    }
  }

  /** {@code hash} is the index of the link's {@code #}, or -1. */
  void link(Tag tag, int target, String href, int hash) {
    if (lastWithin != null && listOpened && hash != 0) {
      uses.remove(lastWithin); // It heads a list of other pages, so it opens a submenu.
    }
    lastWithin = null;
    listOpened = false;
    if (hash < 0) {
      return;
    }
    String fragment = href.substring(hash + 1);
    // What follows ":~:" is a directive to the browser, such as a text to mark.
    int directive = fragment.indexOf(":~:");
    String name =
        PercentEncoding.decode(
            (directive < 0 ? fragment : fragment.substring(0, directive)).stripTrailing());
    if (isPlace(name)
        && !tag.attribute("role").equals("button")
        && tag.first(SCRIPT_HOOKS).isEmpty()) {
      var use = new Fragments.Use(target, name);
      lastWithin = uses.add(use) && hash == 0 ? use : null;
    }
  }

  /** Every page has a top. A route, a setting or "#0" is meant for a script. */
  private static boolean isPlace(String name) {
    return !name.isEmpty()
        && name.length() <= PlainText.MAX_LENGTH
        && !name.equalsIgnoreCase("top")
        && !name.equals("0")
        && "!/?#".indexOf(name.charAt(0)) < 0
        && name.indexOf('=') < 0;
  }

  Fragments fragments() {
    return new Fragments(IntArrayList.wrap(IntSets.of(ids.toIntArray())), List.copyOf(uses));
  }
}
