package lsg.procedures;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import lsg.Refusal;
import lsg.analysis.Config;
import lsg.store.questions.Catalogue;
import lsg.store.transactions.Database;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.GraphDatabaseService;
import org.neo4j.graphdb.Transaction;
import org.neo4j.procedure.Context;
import org.neo4j.procedure.TerminationGuard;

/** What Neo4j hands to every procedure. */
public abstract class Procedures {
  /** The classes to register with a server that does not load the plugin jar. */
  public static final List<Class<?>> ALL =
      List.of(
          AnalysisProcedures.class,
          BlockProcedures.class,
          CorrectionProcedures.class,
          EvaluationProcedures.class,
          ImportProcedures.class,
          OverviewProcedures.class,
          PageProcedures.class,
          PlanProcedures.class,
          ReportProcedures.class,
          SiteProcedures.class,
          SurveyProcedures.class,
          SubsiteProcedures.class);

  static final String SITE = "The site's name.";
  static final String SITES = "The site's name, a list of names, or null for every ready site.";
  static final String NO_SETTINGS = "Settings. There are none yet.";

  @Context public GraphDatabaseService db;
  @Context public Transaction tx;
  @Context public TerminationGuard guard;

  Database database() {
    return new Database(db, tx, guard::check);
  }

  /** The database, for a procedure whose configuration map has no keys. */
  Database database(@Nullable Map<String, Object> config) {
    var unused = new Config(config, List.of());
    return database();
  }

  /** The argument is an Object because Neo4j reads the default of a String as the text "null". */
  <T> Stream<T> forSites(@Nullable Object sites, Function<String, List<T>> question) {
    List<?> names =
        sites == null
            ? Catalogue.readySites(database())
            : sites instanceof List<?> list ? list : List.of(sites);
    return names.stream()
        .flatMap(name -> question.apply(String.valueOf(name)).stream())
        .toList()
        .stream();
  }

  static <T> T required(String argument, @Nullable T value) {
    if (value == null) {
      throw new Refusal("'" + argument + "' must not be null.");
    }
    return value;
  }
}
