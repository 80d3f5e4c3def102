package lsg.analysis;

import static java.util.Objects.requireNonNull;

import lsg.insight.inventory.Inventory;

/** Takes the inventory of an analysed site. */
public final class Inventories {
  private Inventories() {}

  /** The analysis must be complete. */
  public static Inventory of(Analysis analysis) {
    return new Inventory(
        analysis.site(),
        requireNonNull(analysis.roles()),
        requireNonNull(analysis.ranks()),
        requireNonNull(analysis.siteTree()),
        analysis.subsites(),
        analysis.loaded().fetched(),
        analysis.loaded().facts());
  }
}
