package lsg.procedures;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import lsg.analysis.Config;
import lsg.detect.corrections.Correction;
import lsg.detect.corrections.CorrectionRow;
import lsg.detect.corrections.Operation;
import lsg.store.results.Corrector;
import org.jspecify.annotations.Nullable;
import org.neo4j.procedure.Description;
import org.neo4j.procedure.Mode;
import org.neo4j.procedure.Name;
import org.neo4j.procedure.Procedure;

/** Corrections to a site's map. Each that writes brings every result in line before it returns. */
public final class CorrectionProcedures extends Procedures {
  private static final String SECTION = "A section's entry page, name, path of names, or id.";
  private static final String PLACE = "A page's URL or path, or a section's name or id.";
  private static final String REPLACE = "replace";

  public record File(String text) {}

  @Procedure(name = "lsg.correct.rename", mode = Mode.WRITE)
  @Description("Gives a section a name.")
  public Stream<CorrectionRow> rename(
      @Name(value = "site", description = SITE) @Nullable String site,
      @Name(value = "section", description = SECTION) @Nullable String section,
      @Name(value = "name", description = "Its new name.") @Nullable String name) {
    return add(site, Operation.RENAME, required("section", section), required("name", name));
  }

  @Procedure(name = "lsg.correct.move", mode = Mode.WRITE)
  @Description("Puts a page or a section, with all that is under it, under another.")
  public Stream<CorrectionRow> move(
      @Name(value = "site", description = SITE) @Nullable String site,
      @Name(value = "page", description = PLACE) @Nullable String page,
      @Name(value = "parent", description = PLACE) @Nullable String parent) {
    return add(site, Operation.MOVE, required("page", page), required("parent", parent));
  }

  @Procedure(name = "lsg.correct.merge", mode = Mode.WRITE)
  @Description("Makes a section's pages part of another section.")
  public Stream<CorrectionRow> merge(
      @Name(value = "site", description = SITE) @Nullable String site,
      @Name(value = "section", description = SECTION) @Nullable String section,
      @Name(value = "into", description = SECTION) @Nullable String into) {
    return add(site, Operation.MERGE, required("section", section), required("into", into));
  }

  @Procedure(name = "lsg.correct.split", mode = Mode.WRITE)
  @Description("Makes a section of a page and all that is under it.")
  public Stream<CorrectionRow> split(
      @Name(value = "site", description = SITE) @Nullable String site,
      @Name(value = "page", description = "Its entry page's URL or path.") @Nullable String page,
      @Name(
              value = "name",
              defaultValue = "",
              description = "Its name. By default it is named as other sections are.")
          @Nullable String name) {
    return add(site, Operation.SPLIT, required("page", page), Objects.toString(name, ""));
  }

  @Procedure(name = "lsg.correct.dissolve", mode = Mode.WRITE)
  @Description("Leaves a section's pages to the section around it.")
  public Stream<CorrectionRow> dissolve(
      @Name(value = "site", description = SITE) @Nullable String site,
      @Name(value = "section", description = SECTION) @Nullable String section) {
    return add(site, Operation.DISSOLVE, required("section", section), "");
  }

  @Procedure(name = "lsg.correct.list", mode = Mode.READ)
  @Description("Lists a site's corrections in order, and says whether each still applies.")
  public Stream<CorrectionRow> list(
      @Name(value = "site", description = SITE) @Nullable String site) {
    return corrector(site).list().stream();
  }

  @Procedure(name = "lsg.correct.undo", mode = Mode.WRITE)
  @Description("Removes a correction, and yields it.")
  public Stream<CorrectionRow> undo(
      @Name(value = "site", description = SITE) @Nullable String site,
      @Name(
              value = "number",
              defaultValue = "-1",
              description = "Its number in lsg.correct.list, or -1 for the last.")
          @Nullable Long number) {
    return Stream.of(corrector(site).undo(required("number", number)));
  }

  @Procedure(name = "lsg.correct.export", mode = Mode.READ)
  @Description("Gives a site's corrections as the text of a file.")
  public Stream<File> export(@Name(value = "site", description = SITE) @Nullable String site) {
    return Stream.of(new File(corrector(site).text()));
  }

  @Procedure(name = "lsg.correct.import", mode = Mode.WRITE)
  @Description("Adds the corrections in the text of a file, and yields counts.")
  public Stream<Corrector.Imported> load(
      @Name(value = "site", description = SITE) @Nullable String site,
      @Name(value = "text", description = "As lsg.correct.export gives it.") @Nullable String text,
      @Name(
              value = "config",
              defaultValue = "{}",
              description = "replace: true to remove those that the text lacks")
          @Nullable Map<String, Object> config) {
    return Stream.of(
        corrector(site)
            .load(required("text", text), new Config(config, List.of(REPLACE)).flag(REPLACE)));
  }

  @Procedure(name = "lsg.internal.prepareCorrections", mode = Mode.WRITE)
  @Description("Reads a site into memory, so that its next correction is quick.")
  public void prepare(@Name(value = "site", description = SITE) @Nullable String site) {
    corrector(site).prepare();
  }

  private Stream<CorrectionRow> add(
      @Nullable String site, Operation operation, String subject, String argument) {
    return Stream.of(corrector(site).add(Correction.of(operation, subject, argument)));
  }

  private Corrector corrector(@Nullable String site) {
    return new Corrector(database(), required("site", site));
  }
}
