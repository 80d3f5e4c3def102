package lsg.app.client;

import java.util.Map;
import lsg.Labelled;
import lsg.app.output.Rows;

/** The results of a survey, each of which is a procedure. */
public enum SurveyTable implements Labelled {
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

  public Rows of(Store store, String survey, Map<String, Object> config) {
    return store.call("survey." + procedure, survey, config);
  }
}
