package lsg;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import lsg.app.client.Store;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses LSG =
      new ClassFileImporter()
          .withImportOption(
              place -> !place.contains("/target/test") && !place.contains("-tests.jar"))
          .importPackages("lsg");

  private static void onlyIn(String used, String... users) {
    noClasses()
        .that()
        .resideOutsideOfPackages(users)
        .should()
        .dependOnClassesThat()
        .resideInAPackage(used)
        .check(LSG);
  }

  /** Each package may use those before it, and none after it. */
  private static void inOrder(String prefix, String... packages) {
    List<String> all = Arrays.stream(packages).map(name -> prefix + name + "..").toList();
    for (int at = 0; at < all.size() - 1; at++) {
      noClasses()
          .that()
          .resideInAPackage(all.get(at))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(all.subList(at + 1, all.size()).toArray(String[]::new))
          .check(LSG);
    }
  }

  @Test
  void theCoreBuildsOnItselfInOrder() {
    inOrder("lsg.", "graph", "threads", "model", "detect", "insight", "study", "analysis");
    inOrder(
        "lsg.detect.",
        "blocks",
        "languages",
        "roles",
        "menus",
        "ranks",
        "tree",
        "subsites",
        "corrections");
  }

  @Test
  void theCoreDoesNoInputOrOutput() {
    noClasses()
        .that()
        .resideOutsideOfPackages("lsg.ingest..", "lsg.app..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("java.nio.file..", "java.nio.channels..")
        .check(LSG);
  }

  @Test
  void sourcesBuildOnTheReadersAndKnowNothingOfTheDetector() {
    inOrder("lsg.ingest.", "url", "html", "source", "capture", "fetch", "archive", "crawl");
    onlyIn("lsg.ingest.folder", "lsg.ingest", "lsg.ingest.folder", "lsg.app..");
    noClasses()
        .that()
        .resideInAPackage("lsg.ingest.*")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("lsg.detect..", "lsg.insight..", "lsg.analysis")
        .check(LSG);
  }

  @Test
  void theStoreBuildsOnItselfInOrder() {
    inOrder("lsg.store.", "schema", "transactions", "importing", "results", "questions", "studies");
  }

  @Test
  void theApplicationBuildsOnItselfInOrder() {
    inOrder(
        "lsg.app.",
        "output",
        "client",
        "guide",
        "server",
        "importer",
        "export",
        "traffic",
        "migration",
        "evaluation",
        "preview",
        "explorer",
        "cli");
  }

  @Test
  void commandsHoldNoSessionsTimersOrCypher() {
    noClasses()
        .that()
        .resideInAPackage("lsg.app.cli..")
        .and()
        .doNotHaveSimpleName("Failures")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.neo4j..")
        .orShould()
        .dependOnClassesThat()
        .belongToAnyOf(CompletableFuture.class, TimeUnit.class)
        .check(LSG);
    noClasses()
        .that()
        .resideInAPackage("lsg.app.cli..")
        .should()
        .callMethod(Store.class, "query", String.class, Map.class)
        .check(LSG);
    onlyIn("picocli..", "lsg.app", "lsg.app.cli..");
  }

  @Test
  void algorithmsAndReadersKnowNothingOfNeo4j() {
    onlyIn(
        "org.neo4j..",
        "lsg.store..",
        "lsg.procedures",
        "lsg.app.server",
        "lsg.app.client",
        "lsg.app.importer",
        "lsg.app.export",
        "lsg.app.explorer",
        "lsg.app.cli");
  }

  @Test
  void theApplicationReachesTheDatabaseOnlyThroughTheDriver() {
    onlyIn("org.neo4j.graphdb..", "lsg.store..", "lsg.procedures", "lsg.app.server..");
    onlyIn("lsg.store..", "lsg.store..", "lsg.procedures");
    onlyIn("lsg.procedures", "lsg.procedures", "lsg.app.server..");
  }

  @Test
  void thePluginUsesOnlyNeo4jsPublicInterfaces() {
    classes()
        .that()
        .resideInAnyPackage("lsg.store..", "lsg.procedures")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            "java..",
            "lsg..",
            "it.unimi..",
            "org.jspecify..",
            "org.neo4j.graphdb..",
            "org.neo4j.procedure")
        .check(LSG);
  }

  @Test
  void proceduresOnlyDelegate() {
    noClasses()
        .that()
        .resideInAPackage("lsg.procedures")
        .should()
        .dependOnClassesThat()
        .haveFullyQualifiedName("org.neo4j.graphdb.Node")
        .orShould()
        .dependOnClassesThat()
        .resideInAnyPackage("lsg.graph", "lsg.detect.blocks", "lsg.detect.ranks")
        .andShould()
        .notHaveSimpleName("Procedures")
        .check(LSG);
  }

  @Test
  void onlyThePageReaderParsesHtml() {
    onlyIn("org.jsoup..", "lsg.ingest.html");
  }

  @Test
  void onlyTheFetcherSpeaksHttp() {
    onlyIn("org.eclipse.jetty.client..", "lsg.ingest.fetch");
    onlyIn("java.net.http..", "lsg.ingest.fetch");
  }

  @Test
  void packagesHaveNoCycles() {
    slices().matching("lsg.(**)").should().beFreeOfCycles().check(LSG);
  }
}
