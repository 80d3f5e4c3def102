package lsg.app.cli;

/** Runs a class of the tests' class path in a process of its own. */
public final class JavaProcess {
  private JavaProcess() {}

  /** The words are options for Java, the name of the class and its arguments. */
  public static ProcessBuilder of(Object... words) {
    String java = ProcessHandle.current().info().command().orElseThrow();
    return new ProcessBuilder(
        Outcome.words(
            java,
            "-XX:TieredStopAtLevel=1",
            "-cp",
            System.getProperty("java.class.path"),
            Outcome.words(words)));
  }
}
