package lsg.spark;

import lsg.Labelled;

/** What befalls a whole file or a whole host. */
enum JobProblem implements Labelled {
  UNREADABLE_FILE("skipped: an archive that could not be opened"),
  DAMAGED_FILE("read in part: an archive that is damaged or cut short"),
  EARLIER_CRAWL("skipped: records of an earlier crawl by lsg in the same archive"),
  HOST_TOO_LARGE("skipped: a host whose compact records are over --max-host-mb"),
  HOST_WITHOUT_PAGES("skipped: a host with no HTML page"),
  HOST_FAILED("skipped: a host whose analysis failed");

  private final String description;

  JobProblem(String description) {
    this.description = description;
  }

  ProblemRow at(String example) {
    return new ProblemRow(label(), 1, example, description);
  }
}
