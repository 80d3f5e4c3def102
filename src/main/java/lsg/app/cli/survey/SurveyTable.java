package lsg.app.cli.survey;

import java.util.Map;
import lsg.Labelled;
import lsg.app.client.Connection;
import org.neo4j.driver.Result;

/** The results of a survey, each of which is a procedure. */
enum SurveyTable implements Labelled {
  CLASSES("classes"),
  LINKS("links"),
  SHARES("shares"),
  FITS("fits"),
  BOW_TIE("bowTie"),
  DOMAINS("domains"),
  BLOGS("blogs"),
  TYPES("types");

  private final String procedure;

  SurveyTable(String procedure) {
    this.procedure = procedure;
  }

  Result of(Connection connection, String survey, Map<String, Object> config) {
    return connection
        .session()
        .run(
            "CALL lsg.survey." + procedure + "($survey, $config)",
            Map.of("survey", survey, "config", config));
  }
}
