package lsg.analysis;

import static java.util.Objects.requireNonNull;

import lsg.detect.tree.PageTree;
import lsg.insight.plan.LinkModel;
import lsg.insight.plan.SectionModel;
import lsg.model.site.Urls;

/** Takes from a complete analysis what plans need. */
public final class Plans {
  private Plans() {}

  /** It does not depend on the sections. */
  public static LinkModel links(Analysis analysis, Settings settings) {
    PageTree tree = requireNonNull(analysis.tree());
    return LinkModel.of(
        requireNonNull(analysis.classified()),
        requireNonNull(analysis.roles()),
        requireNonNull(analysis.siteTree()).mainMenus(),
        requireNonNull(analysis.reports()).menus(),
        tree.isPage(tree.root()) ? tree.root() : Urls.UNKNOWN,
        settings.get(Setting.DAMPING));
  }

  public static SectionModel sections(Analysis analysis) {
    return SectionModel.of(analysis.subsites(), requireNonNull(analysis.tree()));
  }
}
