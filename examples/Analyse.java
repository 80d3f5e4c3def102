import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.ForkJoinPool;
import lsg.analysis.AnalysedSite;
import lsg.ingest.SiteAnalyser;
import lsg.insight.audit.AuditSettings;

/** Prints the subsites and findings of the site in a folder, with no database. Argument: FOLDER. */
public class Analyse {
  public static void main(String[] arguments) throws IOException {
    if (arguments.length != 1) {
      System.err.println("Give the folder of a site.");
      System.exit(2);
    }
    var analyser = new SiteAnalyser(ForkJoinPool.commonPool());
    AnalysedSite site = analyser.folder(Path.of(arguments[0]), null);

    for (var subsite : site.subsites()) {
      System.out.println(subsite.name() + ": " + subsite.size());
    }
    for (var finding : site.audit(AuditSettings.DEFAULT_MAX_DEPTH)) {
      System.out.println(finding.check() + ": " + finding.detail());
    }
  }
}
