package lsg;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses LSG =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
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

  @Test
  void algorithmsAndReadersKnowNothingOfNeo4j() {
    onlyIn(
        "org.neo4j..",
        "lsg.store..",
        "lsg.procedures",
        "lsg.app.server..",
        "lsg.app.client..",
        "lsg.app.importer",
        "lsg.app.explorer..",
        "lsg.app.cli..");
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
