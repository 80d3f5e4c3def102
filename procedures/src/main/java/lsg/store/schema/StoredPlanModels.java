package lsg.store.schema;

import lsg.analysis.Analysis;
import lsg.analysis.Plans;
import lsg.analysis.Settings;
import lsg.graph.Checkpoint;
import lsg.insight.plan.ModelCodec;
import lsg.insight.plan.Simulator;
import org.jspecify.annotations.Nullable;

/**
 * The form in which a site's node holds what plans need. It is written with the analysis and read
 * for each question, so a simulation is quick and never stale.
 */
public final class StoredPlanModels {
  private static final String LINKS = "lsgPlanLinks";
  private static final String SECTIONS = "lsgPlanSections";

  private StoredPlanModels() {}

  /** Null unless the analysis is complete. */
  public static byte @Nullable [] encodeLinks(Analysis analysis, Settings settings) {
    return analysis.reports() == null ? null : ModelCodec.encode(Plans.links(analysis, settings));
  }

  public static void writeLinks(SiteNode site, byte @Nullable [] encoded) {
    Nodes.set(site.node(), LINKS, encoded);
  }

  public static void writeSections(SiteNode site, Analysis analysis) {
    Nodes.set(
        site.node(),
        SECTIONS,
        analysis.reports() == null ? null : ModelCodec.encode(Plans.sections(analysis)));
  }

  public static Simulator simulator(SiteNode site, Checkpoint checkpoint) {
    if (!(site.node().getProperty(LINKS, null) instanceof byte[] links
        && site.node().getProperty(SECTIONS, null) instanceof byte[] sections)) {
      throw site.refusal(
          "was analysed by an earlier version of lsg. Run 'lsg analyze' before you plan changes to it.");
    }
    return new Simulator(
        site.url(), ModelCodec.links(links), ModelCodec.sections(sections), checkpoint);
  }
}
