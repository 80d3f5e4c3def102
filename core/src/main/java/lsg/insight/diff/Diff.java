package lsg.insight.diff;

import static lsg.insight.diff.ComparedSite.NONE;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import lsg.insight.audit.Severity;
import lsg.model.page.Texts;
import org.jspecify.annotations.Nullable;

/** The differences between two sites. URLs are given from each site's base. */
public final class Diff {
  /**
   * {@code change} is added, removed, changed or moved; {@code before} or {@code after} is null if
   * absent.
   */
  public record Change(
      String kind,
      String change,
      String subject,
      @Nullable String before,
      @Nullable String after,
      String severity) {
    /** {@code ifRemoved} is its severity if there is nothing after. */
    static Change of(
        String kind,
        String subject,
        @Nullable String before,
        @Nullable String after,
        Severity ifRemoved) {
      return new Change(
          kind,
          before == null ? "added" : after == null ? "removed" : "changed",
          subject,
          before,
          after,
          (after == null ? ifRemoved : Severity.NOTICE).label());
    }
  }

  private static final String UNREACHED = "unreached";

  private final Matching matching;
  private final ComparedSite before;
  private final ComparedSite after;
  private final List<Change> changes = new ArrayList<>();

  private Diff(Matching matching) {
    this.matching = matching;
    before = matching.before;
    after = matching.after;
  }

  public static List<Change> of(Matching matching) {
    var diff = new Diff(matching);
    diff.pages();
    diff.changes.addAll(MenuChanges.of(matching));
    diff.subsites();
    diff.depths();
    diff.changes.addAll(Losses.of(matching));
    return diff.changes;
  }

  private void add(
      String kind, String subject, @Nullable String was, @Nullable String is, Severity ifRemoved) {
    if (!Objects.equals(was, is)) {
      changes.add(Change.of(kind, subject, was, is, ifRemoved));
    }
  }

  private void pages() {
    for (int old = 0; old < before.size(); old++) {
      int page = matching.pages.successor(old);
      String path = before.path(old);
      int reached = matching.addresses.destination(old);
      if (page == NONE) {
        boolean lost = reached == NONE || reached == after.home();
        add("page", path, before.page(old).title(), null, lost ? Severity.ERROR : Severity.NOTICE);
      } else if (page == matching.addresses.page(old)) {
        add("page", path, before.page(old).title(), after.page(page).title(), Severity.NOTICE);
      } else {
        Severity severity = reached == page ? Severity.NOTICE : Severity.ERROR;
        changes.add(new Change("page", "moved", path, path, after.path(page), severity.label()));
      }
    }
    for (int page : matching.pages.loneNew()) {
      add("page", after.path(page), null, after.page(page).title(), Severity.NOTICE);
    }
    changes.sort(Comparator.comparing(Change::subject));
  }

  private void subsites() {
    for (int old = 0; old < before.parts().size(); old++) {
      ComparedSite.Part was = before.parts().get(old);
      if (!matching.parts.hasOld(old)) {
        add("subsite", before.path(was.entry()), describe(before, was), null, Severity.WARNING);
        continue;
      }
      ComparedSite.Part is = after.parts().get(matching.parts.successor(old));
      if (matching.pages.successor(was.entry()) != is.entry()) {
        add("entry", is.name(), before.path(was.entry()), after.path(is.entry()), Severity.NOTICE);
      }
      if (!was.name().equals(is.name())
          || was.members().length != is.members().length
          || (was.parent() != NONE && matching.parts.successor(was.parent()) != is.parent())) {
        add(
            "subsite",
            after.path(is.entry()),
            describe(before, was),
            describe(after, is),
            Severity.NOTICE);
      }
    }
    for (int part : matching.parts.loneNew()) {
      ComparedSite.Part is = after.parts().get(part);
      add("subsite", after.path(is.entry()), null, describe(after, is), Severity.NOTICE);
    }
  }

  private static String describe(ComparedSite site, ComparedSite.Part part) {
    return part.name()
        + ", "
        + Texts.count(part.members().length, "page")
        + (part.parent() == NONE
            ? ""
            : ", in " + site.path(site.parts().get(part.parent()).entry()));
  }

  private void depths() {
    for (int page = 0; page < after.size(); page++) {
      if (matching.pages.hasNew(page)) {
        String was =
            Objects.toString(before.page(matching.pages.predecessor(page)).depth(), UNREACHED);
        String is = Objects.toString(after.page(page).depth(), UNREACHED);
        if (!was.equals(is)) {
          Severity severity = is.equals(UNREACHED) ? Severity.ERROR : Severity.NOTICE;
          changes.add(new Change("depth", "changed", after.path(page), was, is, severity.label()));
        }
      }
    }
  }
}
