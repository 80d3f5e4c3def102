package lsg.detect.roles;

import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import lsg.detect.blocks.Classified;
import lsg.detect.languages.Edition;
import lsg.detect.languages.Languages;
import lsg.graph.Checkpoint;
import lsg.model.site.Site;

/**
 * What recurrence says about the links of a site.
 *
 * @param editions that of the home page first
 * @param pagerLinks the links to a previous, next or numbered page
 */
public record Navigation(
    List<Edition> editions,
    Recurrence recurrence,
    BitSet pagerLinks,
    Listings listings,
    Trails trails) {
  static Navigation of(
      Classified classified, Supplier<List<Pointer>> found, int home, Checkpoint checkpoint) {
    Site site = classified.site();
    List<Edition> editions = Languages.of(classified, home);
    var recurrence = new Recurrence(site, editions, checkpoint);
    List<Pointer> pointers = found.get();
    BitSet pagerLinks = PagerLinks.find(site, classified.links(), pointers, recurrence);
    checkpoint.check();
    var listings = new Listings(classified, pagerLinks, recurrence, home);
    return new Navigation(
        editions,
        recurrence,
        pagerLinks,
        listings,
        Trails.find(site, pointers, listings, classified.links().sources()));
  }
}
