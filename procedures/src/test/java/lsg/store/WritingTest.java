package lsg.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lsg.SiteSketch;
import lsg.analysis.Step;
import lsg.detect.tree.SiteTree;
import lsg.graph.Checkpoint;
import lsg.model.page.PageCodec;
import lsg.store.results.Analyser;
import lsg.store.schema.SiteNode;
import lsg.store.transactions.Database;
import lsg.store.transactions.SiteLock;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.neo4j.graphdb.Transaction;

@Timeout(120)
class WritingTest extends StoreTest {
  private final SiteSketch menu =
      new SiteSketch().pages("a b c", "nav: a b c d").pages("d e", "div: a b c e");

  @Test
  void aSiteWrittenOverAnotherEqualsAFreshOne() {
    for (int seed = 0; seed < 25; seed++) {
      analysed("reused", SiteSketch.random(seed));
      analysed("fresh", SiteSketch.random(seed));
      assertThat(dump("reused")).isNotEmpty().isEqualTo(dump("fresh"));
      rows("CALL lsg.drop('fresh')");
    }
  }

  @Test
  void theDiagramIsTheSameFromTheSubsitesListsAsFromTheirPages() {
    for (int seed = 0; seed < 5; seed++) {
      analysed("s", SiteSketch.random(seed));
      List<String> fromLists = rows("CALL lsg.diagram('s')");
      assertThat(rows("MATCH (s:Subsite WHERE s.lsgPages IS NOT NULL) REMOVE s.lsgPages RETURN 1"))
          .isNotEmpty();
      assertThat(rows("CALL lsg.diagram('s')")).isNotEmpty().isEqualTo(fromLists);
    }
  }

  @Test
  void theFourStepsEqualAnalyze() {
    store("steps", menu);
    rows("CALL lsg.mergeBlocks('steps', {tau: 0.75})");
    assertThat(rows("MATCH (b:Block) RETURN labels(b), b.blockRank"))
        .containsOnly("[Lsg, Block] null");
    rows("CALL lsg.classify('steps')");
    rows("CALL lsg.rank('steps', {damping: 0.5})");
    assertRefused("CALL lsg.subsites()", "from lsg.detectSubsites on");
    rows("CALL lsg.detectSubsites('steps', {alpha: 1})");
    store("whole", menu);
    rows("CALL lsg.analyze('whole', {tau: 0.75, damping: 0.5, alpha: 1})");
    assertThat(dump("steps")).isEqualTo(dump("whole"));
  }

  @Test
  void repeatingAStepTakesBackTheLaterOnes() {
    analysed("s", menu);
    List<String> before = dump("s");
    rows("CALL lsg.classify('s', {tau: 1})");
    assertThat(rows("MATCH (n) WHERE n:Subsite OR n:Structural OR n.pageRank IS NOT NULL RETURN n"))
        .isEmpty();
    assertRefused("CALL lsg.blocks('s')", "from lsg.rank on");
    assertRefused("CALL lsg.detectSubsites('s')", "from lsg.rank on");
    rows("CALL lsg.analyze('s')");
    assertThat(dump("s")).isEqualTo(before);
  }

  @Test
  void aHalfImportedSiteIsRefusedAndHidesNoOther() {
    analysed("s", menu);
    rows("CALL lsg.internal.begin('half', 'https://site.test/', 'test', null)");
    assertRefused("CALL lsg.analyze('half')", "run the same command again");
    assertRefused("CALL lsg.subsites('half')", "is being imported");
    assertThat(rows("CALL lsg.subsites() YIELD site RETURN DISTINCT site")).containsExactly("s");
  }

  @Test
  void anAnswerIsRefusedIfTheSiteChangedMeanwhile() {
    analysed("s", menu);
    try (Transaction tx = DB.beginTx()) {
      var database = new Database(DB, tx, Checkpoint.NEVER_STOP);
      assertThatThrownBy(() -> database.ask("s", site -> rows("CALL lsg.analyze('s', {tau: 0.9})")))
          .hasMessageContaining("changed while");
    }
  }

  @Test
  void anAnalysisStoppedWhileWritingIsNotServedAndCanBeRunAgain() {
    analysed("clean", menu);
    store("s", menu);
    try (Transaction tx = DB.beginTx()) {
      Checkpoint onceBlocksExist =
          () -> {
            if (!rows("MATCH (b:Block {site: 's'}) RETURN b").isEmpty()) {
              throw new IllegalStateException("stopped");
            }
          };
      assertThatThrownBy(
              () ->
                  Analyser.run(
                      new Database(DB, tx, onceBlocksExist), "s", Step.MERGE, Step.DETECT, null))
          .hasMessage("stopped");
    }
    assertRefused("CALL lsg.subsites('s')", "run lsg.analyze");
    rows("CALL lsg.analyze('s')");
    assertThat(dump("s")).isEqualTo(dump("clean"));
  }

  @Test
  void aReadySiteStaysAsItIsIfTheLastStepIsStopped() {
    analysed("s", menu);
    List<String> before = dump("s");
    Checkpoint whileFindingTheTree =
        () -> {
          if (Arrays.stream(Thread.currentThread().getStackTrace())
              .anyMatch(frame -> frame.getClassName().equals(SiteTree.class.getName()))) {
            throw new IllegalStateException("stopped");
          }
        };
    try (Transaction tx = DB.beginTx()) {
      var database = new Database(DB, tx, whileFindingTheTree);
      assertThatThrownBy(
              () -> Analyser.run(database, "s", Step.MERGE, Step.DETECT, Map.of("tau", 0.5)))
          .hasMessage("stopped");
    }
    assertThat(rows("MATCH (s:Site) RETURN s.state")).containsExactly("ready");
    assertThat(dump("s")).isEqualTo(before);
  }

  @Test
  void terminationEndsAWriteThatWaitsForItsCallersLock() {
    analysed("s", menu);
    try (Transaction tx = DB.beginTx()) {
      tx.execute("MATCH (s:Site) SET s.note = 'mine'").close();
      CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS).execute(tx::terminate);
      assertThatThrownBy(() -> tx.execute("CALL lsg.analyze('s')").resultAsString())
          .hasMessageContaining("terminated");
    }
    assertThat(rows("MATCH (s:Site) RETURN s.state")).containsExactly("ready");
  }

  @Test
  void aSecondWriterWaitsForTheFirstButNotForOtherSites() throws Exception {
    analysed("s", menu);
    CompletableFuture<List<String>> second;
    try (Transaction first = DB.beginTx()) {
      SiteLock.take(first, "s");
      second =
          CompletableFuture.supplyAsync(() -> rows("CALL lsg.drop('s') YIELD site RETURN site"));
      analysed("other", menu);
      while (rows("SHOW TRANSACTIONS YIELD status WHERE status STARTS WITH 'Blocked'").isEmpty()) {
        assertThat(second).isNotDone();
      }
    }
    assertThat(second.get()).containsExactly("s");
  }

  @Test
  void aSiteLargerThanABatchIsWrittenChangedAndDropped() {
    String many =
        IntStream.range(0, 22_000).mapToObj(at -> "x" + at).collect(Collectors.joining(" "));
    analysed("s", new SiteSketch().pages("a b", "nav: a b", "p: " + many));
    assertThat(rows("MATCH ()-[r:LINKS_TO|TARGETS]->(:Resource) RETURN count(r)"))
        .containsExactly("66000");
    analysed("s", new SiteSketch().pages("a", "nav: a b", "p: " + many).pages("b", "nav: a b"));
    assertThat(rows("MATCH ()-[r:LINKS_TO|TARGETS]->(:Resource) RETURN count(r)"))
        .containsExactly("44000");
    rows("CALL lsg.drop('s')");
    assertThat(rows("MATCH (n) RETURN count(n)")).containsExactly("0");
  }

  @Test
  void aUsersOwnDataIsLeftAlone() {
    rows("CREATE (:Site {name: 's'})-[:HAS]->(:Page {site: 's', url: 'https://site.test/a'})");
    analysed("s", menu);
    rows(
        "MATCH (ours:Lsg&Page {url: 'https://site.test/a'}), (theirs:Page&!Lsg) CREATE (ours)-[:LINKS_TO]->(theirs) SET ours.note = 1");
    analysed("s", menu);
    assertThat(rows("MATCH (ours:Lsg)-[:LINKS_TO]->(:!Lsg) RETURN ours.note")).containsExactly("1");
    rows("CALL lsg.drop('s')");
    assertThat(rows("MATCH (n) OPTIONAL MATCH (n)-[r]->() RETURN count(n), count(r)"))
        .containsExactly("2 1");
  }

  @Test
  void aSiteOfANewerFormatIsNeitherReadNorChanged() {
    analysed("s", menu);
    rows("MATCH (s:Site) SET s.format = s.format + 1");
    List<String> before = dump("s");
    for (String call :
        List.of(
            "subsites()", "analyze('s')", "drop('s')", "internal.open(" + PageCodec.FORMAT + ")")) {
      assertRefused("CALL lsg." + call, "newer version of lsg");
    }
    assertThat(dump("s")).isEqualTo(before);
  }

  @Test
  void analysingAgainRestoresWhatWasDeletedSince() {
    SiteSketch sketch = SiteSketch.random(3);
    analysed("s", sketch);
    List<String> whole = dump("s");
    rows("MATCH (:Page)-[link:LINKS_TO]->() WITH link LIMIT 1 DELETE link");
    rows("MATCH (block:Block) WITH block LIMIT 1 DETACH DELETE block");
    rows("MATCH (:Page)-[place:CHILD_OF|IN_SUBSITE]->() DELETE place");
    rows("CALL lsg.analyze('s')");
    assertThat(dump("s")).isEqualTo(whole);
  }

  @Test
  void aRevisionThatWasRolledBackDoesNotComeAgain() {
    analysed("s", menu);
    long rolledBack;
    try (Transaction tx = DB.beginTx()) {
      SiteNode site = SiteNode.named(tx, "s");
      site.markImporting();
      rolledBack = site.revision();
    }
    try (Transaction tx = DB.beginTx()) {
      SiteNode site = SiteNode.named(tx, "s");
      site.markImporting();
      assertThat(site.revision()).isNotEqualTo(rolledBack);
    }
  }
}
