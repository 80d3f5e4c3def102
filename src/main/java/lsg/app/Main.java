package lsg.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.List;
import java.util.logging.LogManager;
import lsg.app.cli.Failures;
import lsg.app.cli.Terminal;
import lsg.app.cli.correct.CorrectCommand;
import lsg.app.cli.evaluate.EvaluateCommand;
import lsg.app.cli.plans.SimulateCommand;
import lsg.app.cli.plans.SuggestCommand;
import lsg.app.cli.publish.ExportCommand;
import lsg.app.cli.publish.ReportCommand;
import lsg.app.cli.publish.ServeCommand;
import lsg.app.cli.questions.AuditCommand;
import lsg.app.cli.questions.BlocksCommand;
import lsg.app.cli.questions.ContextCommand;
import lsg.app.cli.questions.DiffCommand;
import lsg.app.cli.questions.LocateCommand;
import lsg.app.cli.questions.MenusCommand;
import lsg.app.cli.questions.MigrateCommand;
import lsg.app.cli.questions.PagesCommand;
import lsg.app.cli.questions.PathCommand;
import lsg.app.cli.questions.QueryCommand;
import lsg.app.cli.questions.SearchCommand;
import lsg.app.cli.questions.StatsCommand;
import lsg.app.cli.questions.SubsitesCommand;
import lsg.app.cli.sites.AnalyzeCommand;
import lsg.app.cli.sites.CheckCommand;
import lsg.app.cli.sites.DropCommand;
import lsg.app.cli.sites.ImportCommand;
import lsg.app.cli.sites.SitesCommand;
import lsg.app.cli.survey.SurveyCommand;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The entry point. */
@Command(
    name = "lsg",
    description = "Shows how a web site is really organised.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    abbreviateSynopsis = true,
    sortOptions = false,
    footerHeading = "%nExamples:%n",
    footer = {"  lsg import example-site", "  lsg serve", "  lsg import --help"})
public final class Main implements Terminal.Holder {
  private static final List<Class<?>> COMMANDS =
      List.of(
          ImportCommand.class,
          CheckCommand.class,
          AnalyzeCommand.class,
          SitesCommand.class,
          DropCommand.class,
          SubsitesCommand.class,
          PagesCommand.class,
          MenusCommand.class,
          BlocksCommand.class,
          PathCommand.class,
          ContextCommand.class,
          LocateCommand.class,
          SearchCommand.class,
          StatsCommand.class,
          AuditCommand.class,
          SimulateCommand.class,
          SuggestCommand.class,
          DiffCommand.class,
          MigrateCommand.class,
          CorrectCommand.class,
          ExportCommand.class,
          ReportCommand.class,
          EvaluateCommand.class,
          SurveyCommand.class,
          QueryCommand.class,
          ServeCommand.class);

  private static final int FAILED = 1;
  private static final int WRONG_USAGE = 2;

  private final Terminal terminal;

  private Main(Terminal terminal) {
    this.terminal = terminal;
  }

  public static void main(String[] arguments) {

    var out =
        new BufferedWriter(new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), UTF_8));
    var err = new PrintWriter(System.err, true, UTF_8);

    // Libraries would otherwise log through Neo4j, which even a command without a store would load.
    System.setProperty("slf4j.provider", "org.slf4j.helpers.NOP_FallbackServiceProvider");
    System.setProperty("slf4j.internal.verbosity", "WARN");
    var redirected = new File("/dev/stdout");
    boolean toNewFile = redirected.isFile() && redirected.length() == 0;
    System.exit(
        run(
            new Terminal(
                out, err, System.getenv(), Boolean.getBoolean("lsg.interactive"), toNewFile),
            arguments));
  }

  /** Runs a command and returns its exit status. */
  public static int run(Terminal terminal, String... arguments) {
    LogManager.getLogManager().reset(); // The driver would log errors that lsg reports itself.
    CommandLine.tracer().setLevel(CommandLine.TraceLevel.OFF); // It warns of a lone quotation mark.
    var command =
        withCommands(new CommandLine(new Main(terminal)), arguments)
            .setOut(new PrintWriter(terminal.out()))
            .setErr(terminal.err())
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setSubcommandsCaseInsensitive(true)
            .setExpandAtFiles(false)
            .setParameterExceptionHandler((error, unused) -> explainUsage(error, terminal))
            .setExecutionExceptionHandler((error, unused, parsed) -> explain(error, terminal));

    try {
      return command.execute(arguments);
    } catch (OutOfMemoryError e) {
      return explain(e, terminal);
    }
  }

  /** The grammar of every command, for completion and for the reference. */
  public static CommandLine grammar() {
    return withCommands(new CommandLine(Main.class));
  }

  /** Adds only the command that the arguments name, if any: the others would slow its start. */
  private static CommandLine withCommands(CommandLine lsg, String... arguments) {
    lsg.getCommandSpec().version("lsg " + Main.class.getPackage().getImplementationVersion());
    List<Class<?>> named =
        COMMANDS.stream()
            .filter(
                type ->
                    arguments.length > 0
                        && type.getAnnotation(Command.class).name().equals(arguments[0]))
            .toList();
    (named.isEmpty() ? COMMANDS : named).forEach(lsg::addSubcommand);
    return lsg;
  }

  @Override
  public Terminal terminal() {
    return terminal;
  }

  private static int explainUsage(CommandLine.ParameterException error, Terminal terminal) {
    CommandLine command = error.getCommandLine();
    if (command.getParent() == null && command.getParseResult().originalArgs().isEmpty()) {
      command.usage(terminal.err());
      return WRONG_USAGE;
    }
    terminal.say("lsg: " + error.getMessage());
    CommandLine.UnmatchedArgumentException.printSuggestions(error, terminal.err());
    terminal.say("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
    return WRONG_USAGE;
  }

  private static int explain(Throwable error, Terminal terminal) {
    Failures.describe(error).ifPresent(message -> terminal.say("lsg: " + message));
    if (terminal.debugs()) {
      error.printStackTrace(terminal.err());
    }
    return FAILED;
  }
}
