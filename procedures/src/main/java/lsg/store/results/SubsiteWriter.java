package lsg.store.results;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import lsg.detect.subsites.SectionPaths;
import lsg.detect.subsites.Subsite;
import lsg.store.schema.Keys;
import lsg.store.schema.Labels;
import lsg.store.schema.Nodes;
import lsg.store.schema.Relation;
import lsg.store.transactions.Batch;
import lsg.store.transactions.Edge;
import org.neo4j.graphdb.Node;

/** Writes the subsites of an analysis, and the relationships that leave them. */
final class SubsiteWriter {
  private static final List<String> EVIDENCE_KEYS = List.of("pages");

  private final StoredSite stored;
  private final List<Subsite> subsites;
  private final BlockWriter blocks;
  private final Map<String, String> sections;
  private final Map<String, Long> nodes = new ConcurrentHashMap<>();

  SubsiteWriter(StoredSite stored, List<Subsite> subsites, BlockWriter blocks) {
    this.stored = stored;
    this.subsites = subsites;
    this.blocks = blocks;
    sections = SectionPaths.ofSubsites(subsites);
  }

  /** The node of a subsite that has been written. */
  long node(String id) {
    return requireNonNull(nodes.get(id));
  }

  void write(Batch batch, int index) {
    Subsite subsite = subsites.get(index);
    Node node = AnalysisWriter.derived(batch, stored, Labels.SUBSITE, subsite.id());
    nodes.put(subsite.id(), Nodes.id(node));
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
    long node = node(subsite.id());
    String parent = subsite.parent();
    batch.connect(node, Relation.ENTRY, List.of(Edge.to(stored.node(subsite.entry()))));
    batch.connect(
        node, Relation.PART_OF, parent == null ? List.of() : List.of(Edge.to(node(parent))));
    batch.connect(
        node,
        Relation.EVIDENCE,
        subsite.evidence().blocks().int2IntEntrySet().stream()
            .map(
                block ->
                    new Edge(blocks.node(block.getIntKey()), EVIDENCE_KEYS, block.getIntValue()))
            .toList());
  }
}
