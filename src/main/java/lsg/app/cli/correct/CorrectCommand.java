package lsg.app.cli.correct;

import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code lsg correct}, and those of its commands that add a correction. */
@Command(
    name = "correct",
    description =
        "Corrects a site's map. Every answer then agrees, also after the next import. A section is given by its entry page, its name, its path of names, or its id.",
    footer = {
      "  lsg correct rename sky/ 'The sky'",
      "  lsg correct move contact.html visit/",
      "  lsg correct list",
      "  lsg correct undo"
    },
    subcommands = {
      CorrectCommand.Rename.class,
      CorrectCommand.Move.class,
      CorrectCommand.Merge.class,
      CorrectCommand.Split.class,
      CorrectCommand.Dissolve.class,
      ListCorrections.class,
      UndoCorrection.class,
      ExportCorrections.class,
      ImportCorrections.class
    })
public final class CorrectCommand {
  private static final String SECTION = "The section's entry page, name or id.";

  @Command(
      name = "rename",
      description = "Gives a section a name.",
      footer = "  lsg correct rename sky/ 'The sky'")
  static final class Rename extends CorrectSubcommand {
    @Parameters(index = "0", paramLabel = "ENTRY", description = SECTION)
    private String section;

    @Parameters(index = "1", paramLabel = "NAME", description = "Its new name.")
    private String name;

    @Override
    protected void run() throws IOException {
      change("rename", section, name);
    }
  }

  @Command(
      name = "move",
      description = "Puts a page or a section, with all that is under it, under another.",
      footer = {"  lsg correct move contact.html visit/", "  lsg correct move Telescopes /"})
  static final class Move extends CorrectSubcommand {
    @Parameters(
        index = "0",
        paramLabel = "PAGE",
        description = "A page, or a section's name or id.")
    private String page;

    @Parameters(index = "1", paramLabel = "PARENT", description = "The same, or / for the top.")
    private String parent;

    @Override
    protected void run() throws IOException {
      change("move", page, parent);
    }
  }

  @Command(
      name = "merge",
      description =
          "Makes a section's pages part of another section, which keeps its name and entry.",
      footer = "  lsg correct merge telescopes/ sky/")
  static final class Merge extends CorrectSubcommand {
    @Parameters(index = "0", paramLabel = "ENTRY", description = SECTION)
    private String section;

    @Parameters(index = "1", paramLabel = "INTO", description = "The section that takes it in.")
    private String into;

    @Override
    protected void run() throws IOException {
      change("merge", section, into);
    }
  }

  @Command(
      name = "split",
      description = "Makes a section of a page and all that is under it.",
      footer = "  lsg correct split visit/tickets.html Booking")
  static final class Split extends CorrectSubcommand {
    @Parameters(index = "0", paramLabel = "PAGE", description = "The new section's entry page.")
    private String page;

    @Parameters(
        index = "1",
        arity = "0..1",
        paramLabel = "NAME",
        description = "Its name (default: what the links to it say).")
    private String name = "";

    @Override
    protected void run() throws IOException {
      change("split", page, name);
    }
  }

  @Command(
      name = "dissolve",
      description = "Leaves a section's pages to the section around it.",
      footer = "  lsg correct dissolve telescopes/")
  static final class Dissolve extends CorrectSubcommand {
    @Parameters(paramLabel = "ENTRY", description = SECTION)
    private String section;

    @Override
    protected void run() throws IOException {
      change("dissolve", section);
    }
  }
}
