package lsg.store.results;

import java.util.List;
import java.util.Map;
import lsg.analysis.Analysis;
import lsg.detect.blocks.Block;
import lsg.detect.subsites.Method;
import lsg.detect.subsites.SectionPaths;
import lsg.detect.subsites.Subsite;
import lsg.store.schema.Keys;
import lsg.store.schema.Relation;
import lsg.store.schema.StoredSectionPages;
import lsg.store.transactions.Batch;
import lsg.store.transactions.Batches;
import lsg.store.transactions.Edge;
import org.neo4j.graphdb.Node;

/** Writes the subsites of an analysis, and the places of its pages. */
final class SubsiteWriter {
  private static final List<String> EVIDENCE_KEYS = List.of("pages");

  private final StoredSite stored;
  private final PagePlaces places;
  private final List<Subsite> subsites;
  private final List<Block> blocks;
  private final Map<String, String> sections;

  SubsiteWriter(SiteResults results) {
    Analysis analysis = results.analysis();
    stored = results.stored();
    places = results.places();
    subsites = analysis.subsites();
    blocks = analysis.blocks();
    sections = SectionPaths.ofSubsites(subsites);
  }

  /** Other pages than these must be in their places already. */
  void write(int[] pages, Batches batches) {
    stored.subsites().keepOnly(subsites.stream().map(Subsite::id), batches);
    batches.inTurn(subsites.size(), this::describe);
    batches.inTurn(subsites.size(), this::connect);
    batches.inParallel(pages.length, (batch, at) -> place(batch, pages[at]));
  }

  private void place(Batch batch, int page) {
    long node = stored.node(page);
    places.edges(page, stored).forEach((type, edges) -> batch.connect(node, type, edges));
  }

  private void describe(Batch batch, int index) {
    Subsite subsite = subsites.get(index);
    Node node = stored.subsites().put(batch, subsite.id());

    batch.set(node, Keys.METHOD, subsite.method().label());
    batch.set(node, Keys.NAME, subsite.name());
    batch.set(node, Keys.SIZE, subsite.size());
    batch.set(node, Keys.EPR, subsite.epr());
    batch.set(node, Keys.EVIDENCE, subsite.evidence().kind());
    batch.set(node, Keys.CONFIDENCE, subsite.confidence());
    batch.set(node, Keys.POSITION, index);
    batch.set(node, Keys.SECTION, sections.get(subsite.id()));
    if (subsite.method() == Method.NESTED) {
      StoredSectionPages.write(node, subsite.pages(), places::inDiagram);
    }
  }

  private void connect(Batch batch, int index) {
    Subsite subsite = subsites.get(index);
    long node = stored.subsites().node(subsite.id());
    String parent = subsite.parent();
    batch.connect(node, Relation.ENTRY, List.of(Edge.to(stored.node(subsite.entry()))));
    batch.connect(
        node,
        Relation.PART_OF,
        parent == null ? List.of() : List.of(Edge.to(stored.subsites().node(parent))));
    batch.connect(
        node,
        Relation.EVIDENCE,
        subsite.evidence().blocks().int2IntEntrySet().stream()
            .map(
                block ->
                    new Edge(
                        stored.blocks().node(blocks.get(block.getIntKey()).id()),
                        EVIDENCE_KEYS,
                        block.getIntValue()))
            .toList());
  }
}
