package lsg.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A finished process: its time, the most memory that it had resident, and the same for each stage
 * that lsg reported.
 */
record Run(double seconds, long megabytes, Map<String, Run> stages, String output) {
  private static final Pattern STAGE = Pattern.compile("Stage (\\w+) ended at (\\d+)");
  private static final Pattern RESIDENT = Pattern.compile("VmRSS:\\s*(\\d+)");
  private static final int POLL_MILLIS = 100;

  /** Runs a command to its end. Lists in it are spread out. */
  static Run of(String javaOptions, Object... command) throws IOException, InterruptedException {

    Path log = Files.createTempFile("bench", ".log");
    var builder =
        new ProcessBuilder(words(command)).redirectErrorStream(true).redirectOutput(log.toFile());
    builder.environment().putAll(Map.of("LSG_DEBUG", "1", "JAVA_OPTS", javaOptions));
    NavigableMap<Long, Long> resident = new TreeMap<>();
    long start = System.currentTimeMillis();
    Process process = builder.start();
    while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
      resident.put(System.currentTimeMillis(), megabytes(process));
    }
    long end = System.currentTimeMillis();
    String output = Files.readString(log);
    Files.delete(log);
    if (process.exitValue() != 0) {
      throw new IOException(builder.command() + " failed: " + output);
    }
    Map<String, Run> stages = new LinkedHashMap<>();
    long last = start;
    for (Matcher stage = STAGE.matcher(output); stage.find(); ) {
      long ended = Math.max(last, Long.parseLong(stage.group(2)));
      stages.put(stage.group(1), between(last, ended, resident, Map.of(), ""));
      last = ended;
    }
    return between(start, end, resident, stages, output);
  }

  static List<String> words(Object... command) {
    return Arrays.stream(command)
        .flatMap(word -> word instanceof List<?> list ? list.stream() : Stream.of(word))
        .map(String::valueOf)
        .toList();
  }

  private static Run between(
      long start,
      long end,
      NavigableMap<Long, Long> resident,
      Map<String, Run> stages,
      String output) {
    long peak =
        resident.subMap(start, end + POLL_MILLIS).values().stream().max(Long::compare).orElse(0L);
    return new Run((end - start) / 1e3, peak, stages, output);
  }

  private static long megabytes(Process process) {
    try {
      Matcher found =
          RESIDENT.matcher(
              Files.readString(Path.of("/proc", String.valueOf(process.pid()), "status")));
      return found.find() ? Long.parseLong(found.group(1)) >> 10 : 0;
    } catch (IOException ended) {
      return 0;
    }
  }

  /** The first line of the output that starts with some words. */
  String line(String start) {
    return output.lines().filter(line -> line.startsWith(start)).findFirst().orElseThrow();
  }
}
