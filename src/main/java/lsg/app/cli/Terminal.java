package lsg.app.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.Map;
import lsg.app.output.Format;
import lsg.app.output.Messages;
import lsg.app.output.Rows;
import lsg.app.output.TerminalText;
import lsg.ingest.source.Progress;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.apache.commons.io.function.IOSupplier;

/**
 * What a command sees of the world outside.
 *
 * @param out for results
 * @param err for messages
 * @param interactive whether a person watches the messages, and so wants progress bars
 * @param toNewFile whether the results are redirected to the start of a file
 */
public record Terminal(
    Writer out,
    PrintWriter err,
    Map<String, String> environment,
    boolean interactive,
    boolean toNewFile)
    implements Messages {

  private static final int BAR_WIDTH = 78;
  private static final int BAR_MILLIS = 200;

  /** The top command, from which the others get their terminal. */
  public interface Holder {
    Terminal terminal();
  }

  public Terminal(
      Writer out, PrintWriter err, Map<String, String> environment, boolean interactive) {
    this(out, err, environment, interactive, false);
  }

  public void print(Format format, Rows rows) throws IOException {
    if (toNewFile) {
      format.writeRedirected(rows, out);
    } else {
      format.write(rows, out);
    }
  }

  @Override
  public void say(String message) {
    err.println(TerminalText.escapeLines(message) + (interactive ? CrawlStatus.CLEAR : ""));
    err.flush();
  }

  /** Reads a source. If that is a crawl, a user who stops it is told how to resume. */
  public <T> T resumable(boolean crawl, IOSupplier<T> reading) throws IOException {
    var farewell = new Thread(() -> say("Stopped. The same command resumes the crawl."));
    if (crawl) {
      Runtime.getRuntime().addShutdownHook(farewell);
    }
    try {
      return reading.get();
    } finally {
      Runtime.getRuntime().removeShutdownHook(farewell);
    }
  }

  public boolean debugs() {
    return environment.containsKey("LSG_DEBUG");
  }

  @Override
  public void stageEnded(String stage, long millisAgo) {
    if (debugs()) {
      say("Stage %s ended at %d".formatted(stage, System.currentTimeMillis() - millisAgo));
    }
  }

  @Override
  public Progress progress() {
    return (task, total) -> {
      if (total == Progress.OPEN_ENDED) {
        return new CrawlStatus(task, this, System::nanoTime);
      }
      return interactive ? bar(task, total) : Progress.Task.SILENT;
    };
  }

  private static Progress.Task bar(String task, long total) {
    ProgressBar bar =
        new ProgressBarBuilder()
            .setTaskName(task)
            .setInitialMax(total)
            .setStyle(ProgressBarStyle.ASCII)
            .setUpdateIntervalMillis(BAR_MILLIS)
            .setConsumer(new ConsoleProgressBarConsumer(System.err, BAR_WIDTH))
            .build();
    return new Progress.Task() {
      @Override
      public void advance(long steps) {
        bar.stepBy(steps);
      }

      @Override
      public void close() {
        bar.close();
      }
    };
  }
}
