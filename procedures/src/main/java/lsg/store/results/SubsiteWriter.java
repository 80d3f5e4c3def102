package lsg.store.results;

import java.util.List;
import java.util.Map;
import lsg.analysis.Analysis;
import lsg.detect.blocks.Block;
import lsg.detect.subsites.SectionPaths;
import lsg.detect.subsites.Subsite;
import lsg.store.schema.Keys;
import lsg.store.schema.Labels;
import lsg.store.schema.Relation;
import lsg.store.transactions.Batch;
import lsg.store.transactions.Edge;
import org.neo4j.graphdb.Node;

/** Writes the subsites of an analysis, and the relationships that leave them. */
final class SubsiteWriter {
  private static final List<String> EVIDENCE_KEYS = List.of("pages");

  private final StoredSite stored;
  private final List<Subsite> subsites;
  private final List<Block> blocks;
  private final Map<String, String> sections;

  SubsiteWriter(StoredSite stored, Analysis analysis) {
    this.stored = stored;
    subsites = analysis.subsites();
    blocks = analysis.blocks();
    sections = SectionPaths.ofSubsites(subsites);
  }

  void write(Batch batch, int index) {
    Subsite subsite = subsites.get(index);
    Node node = stored.derive(batch, Labels.SUBSITE, subsite.id());

    batch.set(node, Keys.METHOD, subsite.method().label());
    batch.set(node, Keys.NAME, subsite.name());
    batch.set(node, Keys.SIZE, subsite.size());
    batch.set(node, Keys.EPR, subsite.epr());
    batch.set(node, Keys.EVIDENCE, subsite.evidence().kind());
    batch.set(node, Keys.CONFIDENCE, subsite.confidence());
    batch.set(node, Keys.POSITION, index);
    batch.set(node, Keys.SECTION, sections.get(subsite.id()));
  }

  void connect(Batch batch, int index) {
    Subsite subsite = subsites.get(index);
    long node = stored.derived(subsite.id());
    String parent = subsite.parent();
    batch.connect(node, Relation.ENTRY, List.of(Edge.to(stored.node(subsite.entry()))));
    batch.connect(
        node,
        Relation.PART_OF,
        parent == null ? List.of() : List.of(Edge.to(stored.derived(parent))));
    batch.connect(
        node,
        Relation.EVIDENCE,
        subsite.evidence().blocks().int2IntEntrySet().stream()
            .map(
                block ->
                    new Edge(
                        stored.derived(blocks.get(block.getIntKey()).id()),
                        EVIDENCE_KEYS,
                        block.getIntValue()))
            .toList());
  }
}
