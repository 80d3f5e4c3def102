package lsg.insight.audit;

import it.unimi.dsi.fastutil.ints.Int2IntLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lsg.detect.roles.Roles;
import lsg.model.site.Hint;
import lsg.model.site.Site;

/** Finds links that have the text of a site-wide link and another target. */
final class LabelChecks {
  private LabelChecks() {}

  static void run(AuditInput input, Tally tally) {
    Site site = input.site();
    Map<String, Integer> labels = siteWideLabels(site, input.roles());
    site.forEachLinkBetweenPages(
        (page, link, target) -> {
          String text = site.texts().get(link);
          Integer usual = labels.get(text);
          if (usual != null && usual != target && !site.traits().has(link, Hint.PROSE)) {
            tally.add(
                List.of(Flaw.AMBIGUOUS_LABEL, target, text),
                page,
                () ->
                    Fault.of(
                            Flaw.AMBIGUOUS_LABEL,
                            input.url(target),
                            Wording.link(text)
                                + " leads here, but across the site that label leads to "
                                + input.targets().shown(usual)
                                + ".")
                        .knownAs(text + input.targets().shown(target))
                        .in(
                            "behind the label '" + text + "'",
                            input.roles().ofLinks().block(link).id()));
          }
        });
  }

  /** The target of each anchor text that the site-wide links have. */
  private static Map<String, Integer> siteWideLabels(Site site, Roles roles) {
    Map<String, Int2IntMap> uses = new HashMap<>();
    site.forEachLinkBetweenPages(
        (page, link, target) -> {
          if (roles.navigation().recurrence().isSiteWide(link)
              && !site.texts().get(link).isEmpty()) {
            uses.computeIfAbsent(site.texts().get(link), unused -> new Int2IntLinkedOpenHashMap())
                .mergeInt(target, 1, Integer::sum);
          }
        });
    Map<String, Integer> labels = new HashMap<>();
    uses.forEach(
        (text, counts) -> {
          Int2IntMap.Entry most =
              Collections.max(
                  counts.int2IntEntrySet(), Comparator.comparingInt(Int2IntMap.Entry::getIntValue));
          // A pager's "Next" may once point where a site-wide link does; that makes it no label.
          if (2L * most.getIntValue() > site.pageCount()) {
            labels.put(text, most.getIntKey());
          }
        });
    return labels;
  }
}
