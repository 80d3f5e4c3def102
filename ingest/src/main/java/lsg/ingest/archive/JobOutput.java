package lsg.ingest.archive;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import lsg.Refusal;
import lsg.ingest.source.Progress;
import lsg.ingest.source.Snapshot;
import lsg.ingest.source.Source;
import lsg.ingest.source.Spool;
import org.jspecify.annotations.Nullable;

/** Reads hosts from the {@link CaptureFile}s of a Spark job, as if from the job's archives. */
public final class JobOutput implements Source {
  /** More hosts than this are read only if they are named. */
  private static final int MAX_HOSTS = 10_000;

  private final Path output;
  private final @Nullable Set<String> chosen;
  private final Spool spool = new Spool();

  /** If {@code chosen} is not null, the other hosts are left out. */
  public JobOutput(Path output, @Nullable Set<String> chosen) throws IOException {
    this.output = output;
    this.chosen = chosen;
  }

  /** Whether it is the output of a job, its folder of captures, or one file of those. */
  public static boolean isAt(Path path) throws IOException {
    return !files(path).isEmpty();
  }

  private static List<Path> files(Path path) throws IOException {
    if (!Files.isDirectory(path)) {
      return path.toString().endsWith(CaptureFile.ENDING) ? List.of(path) : List.of();
    }
    Path folder = path.resolve(CaptureFile.FOLDER);
    try (Stream<Path> all = Files.list(Files.isDirectory(folder) ? folder : path)) {
      return all.filter(file -> file.toString().endsWith(CaptureFile.ENDING)).sorted().toList();
    }
  }

  @Override
  public List<Snapshot> read(Progress progress, Consumer<String> notes) throws IOException {
    List<Path> files = files(output);
    String source = requireNonNull(files.get(0).toRealPath().getParent()).toString();
    Map<String, Snapshot> sites = new TreeMap<>();
    int written = 0;
    try (Progress.Task task = progress.start("Reading", files.size())) {
      for (Map.Entry<Path, List<String>> holder : wanted(files).entrySet()) {
        try (var file = new CaptureFile(holder.getKey())) {
          CaptureFile.About about = file.about();
          written = about.files();
          for (String host : holder.getValue()) {
            file.read(host, spool)
                .snapshot(source, about.damage())
                .ifPresent(site -> sites.put(host, site));
          }
        }
        task.advance(1);
      }
    }
    if (files.size() < written) {
      notes.accept(
          "Only %,d of the job's %,d files of captures are here.".formatted(files.size(), written));
    }
    for (String host : chosen == null ? sites.keySet() : new TreeSet<>(chosen)) {
      if (!sites.containsKey(host)) {
        throw new Refusal(
            "%s has no pages of host '%s'. The job's tables of sites and of problems say what became of each host."
                .formatted(output, host));
      }
    }
    if (sites.isEmpty()) {
      throw new Refusal("There are no HTML pages to read in " + output + ".");
    }
    return List.copyOf(sites.values());
  }

  /** The hosts to read from each file. */
  private Map<Path, List<String>> wanted(List<Path> files) throws IOException {
    Map<Path, List<String>> wanted = new TreeMap<>();
    int count = 0;
    for (Path path : files) {
      try (var file = new CaptureFile(path)) {
        List<String> hosts =
            file.hosts().stream().filter(host -> chosen == null || chosen.contains(host)).toList();
        wanted.put(path, hosts);
        count += hosts.size();
      }
      if (chosen == null && count > MAX_HOSTS) {
        throw new Refusal(
            "%s holds more than %,d hosts. Choose some with --host.".formatted(output, MAX_HOSTS));
      }
    }
    return wanted;
  }

  @Override
  public void close() throws IOException {
    spool.close();
  }
}
