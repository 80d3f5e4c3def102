package lsg.app.cli.evaluate;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import lsg.Labelled;
import lsg.Refusal;
import lsg.app.cli.Subcommand;
import lsg.app.cli.WrongUsage;
import lsg.app.client.Connection;
import lsg.app.client.Results;
import lsg.app.client.Store;
import lsg.app.output.Format;
import lsg.app.output.Rows;
import lsg.ingest.source.PageList;
import lsg.ingest.source.TextFile;
import lsg.model.page.Texts;
import lsg.study.evaluation.Nominator;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.Record;
import org.neo4j.driver.Result;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code lsg evaluate}. */
@Command(
    name = "evaluate",
    description =
        "Pools candidates for entry pages from six methods, and scores the methods against assessors or a list. Assessors judge in the explorer of 'lsg serve'.",
    footer = {
      "  lsg evaluate --expert mine.csv --directory listed.txt",
      "  lsg evaluate agreement",
      "  lsg evaluate --gold entries.txt",
      "  lsg evaluate export -o judgments.csv",
      "  lsg evaluate import judgments.csv"
    })
public final class EvaluateCommand extends Subcommand {
  private enum Action implements Labelled {
    OVERLAP,
    POOL,
    AGREEMENT,
    CONFIDENCE,
    GOLD,
    SCORES,
    SWEEP,
    EXPORT,
    IMPORT
  }

  @Parameters(
      index = "0",
      paramLabel = "WHAT",
      arity = "0..1",
      description =
          "A table: overlap (default), pool, agreement, confidence, gold, scores (default with --gold) or sweep. Or export or import, for judgments as CSV.")
  private @Nullable String what;

  @Parameters(index = "1", paramLabel = "FILE", arity = "0..1", description = "The file to import.")
  private @Nullable Path input;

  @Option(
      names = "--expert",
      paramLabel = "FILE",
      description = "Store this list of pages as method A.")
  private @Nullable Path expert;

  @Option(
      names = "--directory",
      paramLabel = "FILE",
      description = "Store this list of pages as method B.")
  private @Nullable Path directory;

  @Option(
      names = "--gold",
      paramLabel = "FILE",
      description =
          "Score or sweep against this list of the true entry pages, in place of judgments.")
  private @Nullable Path gold;

  @Option(
      names = "--max-exponent",
      paramLabel = "N",
      description = "Sweep each exponent from 0 to this (default: 3).")
  private @Nullable Integer maxExponent;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "The file to export to.")
  private @Nullable Path output;

  @Option(names = "--blocks", description = "Export the judgments of blocks, not those of pages.")
  private boolean blocks;

  @Option(names = "--replace", description = "Let an import overwrite judgments that differ.")
  private boolean replace;

  @Override
  protected void run() throws IOException {
    Action action =
        what != null
            ? choice(Action.class, "table", what)
            : gold == null ? Action.OVERLAP : Action.SCORES;
    WrongUsage.unless(
        (input != null) == (action == Action.IMPORT), "A FILE goes with import, which needs one.");
    WrongUsage.unless(!replace || action == Action.IMPORT, "--replace goes with import.");
    WrongUsage.unless(
        (output == null && !blocks) || action == Action.EXPORT, "-o and --blocks go with export.");
    WrongUsage.unless(
        gold == null || action == Action.SCORES || action == Action.SWEEP,
        "--gold goes with scores or sweep.");
    WrongUsage.unless(
        maxExponent == null || action == Action.SWEEP, "--max-exponent goes with sweep.");
    Map<String, List<String>> lists = new TreeMap<>();
    if (expert != null) {
      lists.put(Nominator.A.label(), pagesIn(expert));
    }
    if (directory != null) {
      lists.put(Nominator.B.label(), pagesIn(directory));
    }
    Map<String, Object> config = new HashMap<>(config("maxExponent", maxExponent));
    if (gold != null) {
      config.put("gold", pagesIn(gold));
    }
    JudgmentFile judgments = input == null ? null : JudgmentFile.read(input);

    try (Connection connection = connect()) {
      String name = siteIn(new Store(connection));
      lists.forEach(
          (method, pages) ->
              tell(
                  "candidate",
                  connection
                      .session()
                      .run(
                          "CALL lsg.evaluation.nominate($site, $method, $pages)",
                          Map.of("site", name, "method", method, "pages", pages))));
      if (judgments != null) {
        tell(
            "judgment",
            connection
                .session()
                .run(
                    "CALL lsg.evaluation.judge($site, $rows, {form: $form, replace: $replace})",
                    Map.of(
                        "site",
                        name,
                        "rows",
                        judgments.rows(),
                        "form",
                        judgments.form().label(),
                        "replace",
                        replace)));
        return;
      }
      String procedure =
          action != Action.EXPORT ? action.label() : blocks ? "blockJudgments" : "judgments";
      Result rows =
          connection
              .session()
              .run(
                  "CALL lsg.evaluation." + procedure + "($site, $config)",
                  Map.of("site", name, "config", config));
      if (action == Action.EXPORT) {
        export(Results.rows(rows));
      } else {
        printOrSay(
            Results.rows(rows),
            action == Action.AGREEMENT
                ? "Agreement needs two assessors."
                : "Nothing has been judged yet.");
      }
    }
  }

  private List<String> pagesIn(Path file) throws IOException {
    List<String> pages = PageList.URLS_OR_PATHS.read(file, TextFile.read(file), terminal()::say);
    if (pages.isEmpty()) {
      throw new Refusal(
          file + " lists no pages. Give a URL, or a path such as /news/, on each line.");
    }
    return pages;
  }

  private void tell(String noun, Result result) {
    List<Record> stored = result.list();
    List<String> unknown =
        stored.stream()
            .filter(row -> !row.get("known").asBoolean())
            .map(row -> row.get("url").asString())
            .toList();
    terminal().say("Stored " + Texts.count(stored.size(), noun) + ".");
    if (!unknown.isEmpty()) {
      terminal()
          .say(
              "Not counted, because the site has no such page: %d, such as %s"
                  .formatted(unknown.size(), unknown.get(0)));
    }
  }

  private void export(Rows rows) throws IOException {
    Format chosen = format == Format.JSON ? format : Format.CSV;
    if (output == null) {
      chosen.write(rows, terminal().out());
      return;
    }
    write(
        output,
        out -> {
          out.write(
              chosen == Format.CSV ? "\ufeff" : ""); // Without it, Excel would garble comments.
          chosen.write(rows, out);
        });
  }
}
