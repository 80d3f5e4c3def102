package lsg.store.studies;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import lsg.insight.blogs.Blogs;
import lsg.model.page.TypedLink;
import lsg.store.results.PageMarks;
import lsg.store.schema.Keys;
import lsg.store.schema.Labels;
import lsg.store.schema.Nodes;
import lsg.store.schema.Relation;
import lsg.store.schema.SurveyNode;
import lsg.store.transactions.Batch;
import lsg.store.transactions.Batches;
import lsg.store.transactions.Database;
import lsg.store.transactions.Edge;
import lsg.study.survey.SiteGraph;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Transaction;

/**
 * Stores a survey: {@link #begin}, then {@link #put} in batches, then {@link #finish}, all in one
 * transaction, which holds the survey's lock.
 */
public final class SurveyWriter {
  private static final String PAGES = "pages";
  private static final List<String> CITING = List.of(PAGES);

  private final Database database;
  private final Transaction caller;
  private final String name;
  private final Batches batches;

  /** Waits until no one else writes to the survey. */
  public SurveyWriter(Database database, String name) {
    this.database = database;
    this.name = name;
    caller = database.caller();
    batches = database.writerOf("survey " + name);
  }

  /** Empties the survey. Unless it may {@code replace}, it refuses to lose much that way. */
  public void begin(String source, long pages, boolean replace) {
    if (!replace) {
      SurveyNode.KIND.find(caller, name).ifPresent(stored -> requireNoLoss(stored, source, pages));
    }
    batches.once(
        batch ->
            SurveyNode.KIND
                .find(batch.tx(), name)
                .orElseGet(() -> SurveyNode.KIND.create(batch.tx(), name))
                .markImporting(source));
    deleteMembers();
  }

  private void requireNoLoss(SurveyNode stored, String source, long pages) {
    String choices =
        " Nothing was changed. Add --replace to go ahead, or --name NAME to keep both.";
    if (!stored.source().equals(source)) {
      throw stored.refusal("has another source, %s.%s".formatted(stored.source(), choices));
    }
    if (2 * pages < stored.pages()) {
      throw stored.refusal(
          "has %d pages, and this sample only %d.%s".formatted(stored.pages(), pages, choices));
    }
  }

  private SurveyNode root(Batch batch) {
    return SurveyNode.KIND.named(batch.tx(), name);
  }

  public void put(List<Map<String, Object>> rows) {
    batches.inParallel(
        rows.size(),
        (batch, at) -> SampleNode.write(batch, create(batch, Labels.SAMPLE), rows.get(at)));
  }

  /** Recognises the blogs, and adds the typed links and the graph of the domains. */
  public void finish() {
    var pages = new LongArrayList();
    var numbers = new Object2IntOpenHashMap<String>();
    numbers.defaultReturnValue(-1);
    SurveyNode.forEachMember(
        caller,
        name,
        node -> {
          numbers.put(Nodes.text(node, Keys.URL), pages.size());
          pages.add(Nodes.id(node));
        });
    markBlogs(pages, numbers);
    refer(pages, numbers);
    int domains =
        writeDomains(
            new SiteGraph(
                pages
                    .longStream()
                    .mapToObj(id -> SampleNode.page(Nodes.byId(caller, id)))
                    .toList()));
    batches.once(batch -> root(batch).markReady(pages.size(), domains));
  }

  private void markBlogs(LongList pages, Object2IntMap<String> numbers) {
    var blogs = new Blogs(pages.size());
    for (int page = 0; page < pages.size(); page++) {
      database.checkpoint().check();
      blogs.add(page, SampleNode.signs(Nodes.byId(caller, pages.getLong(page))), numbers::getInt);
    }
    int[] found =
        IntStream.range(0, pages.size()).filter(page -> !blogs.evidence(page).isEmpty()).toArray();
    batches.inParallel(
        found.length,
        (batch, at) ->
            PageMarks.markBlog(
                batch, batch.node(pages.getLong(found[at])), blogs.evidence(found[at])));
  }

  /** The targets that are not in the sample get nodes too, numbered after the pages. */
  private void refer(LongList pages, Object2IntMap<String> numbers) {
    var annotated = new LongArrayList();
    List<String> unread = new ArrayList<>();
    for (int page = 0; page < pages.size(); page++) {
      List<TypedLink> links =
          PageMarks.annotations(Nodes.byId(caller, pages.getLong(page))).links();
      if (!links.isEmpty()) {
        annotated.add(pages.getLong(page));
      }
      for (TypedLink link : links) {
        if (!numbers.containsKey(link.target())) {
          numbers.put(link.target(), pages.size() + unread.size());
          unread.add(link.target());
        }
      }
    }
    long[] nodes = Arrays.copyOf(pages.toLongArray(), pages.size() + unread.size());
    batches.inParallel(
        unread.size(),
        (batch, at) -> {
          Node node = create(batch, Labels.UNSAMPLED);
          batch.set(node, Keys.URL, unread.get(at));
          nodes[pages.size() + at] = Nodes.id(node);
        });
    batches.inTurn(
        annotated.size(),
        (batch, at) -> {
          long page = annotated.getLong(at);
          batch.connect(
              page,
              Relation.REFERS_TO,
              PageMarks.references(
                  page,
                  PageMarks.annotations(batch.node(page)),
                  url -> nodes[numbers.getInt(url)]));
        });
  }

  private int writeDomains(SiteGraph graph) {
    List<SiteGraph.Domain> domains = graph.domains(database.checkpoint());
    long[] nodes = new long[domains.size()];
    batches.inParallel(
        nodes.length,
        (batch, at) -> {
          Node node = create(batch, Labels.DOMAIN);
          batch.set(node, Keys.NAME, domains.get(at).domain());
          batch.set(node, "part", domains.get(at).part());
          batch.set(node, PAGES, domains.get(at).pages());
          nodes[at] = Nodes.id(node);
        });
    batches.inTurn(
        nodes.length,
        (batch, at) ->
            batch.connect(
                nodes[at],
                Relation.CITES,
                graph.citations(at).int2IntEntrySet().stream()
                    .map(cited -> new Edge(nodes[cited.getIntKey()], CITING, cited.getIntValue()))
                    .toList()));
    return nodes.length;
  }

  /** Deletes the whole survey, and returns how many nodes it had. */
  public long drop() {
    batches.once(batch -> root(batch).markImporting(root(batch).source()));
    long members = deleteMembers();
    batches.once(batch -> root(batch).delete());
    return members + 1;
  }

  private long deleteMembers() {
    var nodes = new LongArrayList();
    SurveyNode.forEachMember(caller, name, node -> nodes.add(Nodes.id(node)));
    batches.delete(nodes);
    return nodes.size();
  }

  private Node create(Batch batch, Label label) {
    Node node = batch.tx().createNode(Labels.LSG, label);
    batch.set(node, SurveyNode.SURVEY, name);
    return node;
  }
}
