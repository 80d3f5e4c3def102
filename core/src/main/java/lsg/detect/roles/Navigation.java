package lsg.detect.roles;

import java.util.BitSet;
import java.util.List;
import lsg.detect.blocks.Classified;
import lsg.graph.Checkpoint;
import lsg.model.site.Site;

/**
 * What recurrence says about the links of a site.
 *
 * @param pagerLinks the links to a previous, next or numbered page
 */
public record Navigation(
    Recurrence recurrence, BitSet pagerLinks, Listings listings, Trails trails) {
  static Navigation of(Classified classified, int home, Checkpoint checkpoint) {
    Site site = classified.site();
    var recurrence = new Recurrence(site, home, checkpoint);
    List<Pointer> pointers = Pointer.findAll(site, checkpoint);
    BitSet pagerLinks = PagerLinks.find(site, classified.links(), pointers, recurrence);
    checkpoint.check();
    var listings = new Listings(classified, pagerLinks, recurrence);
    return new Navigation(
        recurrence,
        pagerLinks,
        listings,
        Trails.find(site, pointers, listings, classified.links().sources()));
  }
}
