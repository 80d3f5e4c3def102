package lsg.ingest.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import lsg.ingest.source.Problem;
import lsg.ingest.source.Problems;
import lsg.model.page.PercentEncoding;

/**
 * Lists the files of a folder. A symlink to something already listed is another name for it, so
 * nothing is read twice and loops end.
 */
final class FolderScan {
  private static final Set<String> VERSION_CONTROL = Set.of(".git", ".hg", ".svn");

  private record Entry(String key, Path path) {}

  private final NavigableMap<String, Path> files = new TreeMap<>();
  private final Map<String, String> aliases = new HashMap<>();
  private final Set<String> unread = new HashSet<>();

  /** The keys of the folder and of the outside targets that are followed, by their real paths. */
  private final Map<Path, String> roots = new HashMap<>();

  private final Deque<Entry> symlinks = new ArrayDeque<>();
  private final Problems problems;

  FolderScan(Path root, boolean followSymlinks, Problems problems) {
    this.problems = problems;
    addRoot(new Entry("", root));
    while (!symlinks.isEmpty()) {
      addSymlink(symlinks.remove(), followSymlinks);
    }
  }

  NavigableMap<String, Path> files() {
    return files;
  }

  /** For each symlink, the key of what it stands for. */
  Map<String, String> aliases() {
    return aliases;
  }

  /** The files and folders that exist but were not looked into. */
  Set<String> unread() {
    return unread;
  }

  static String join(String folderKey, String name) {
    return folderKey.isEmpty() || name.isEmpty() ? folderKey + name : folderKey + "/" + name;
  }

  private void addRoot(Entry root) {
    Deque<Entry> entries = new ArrayDeque<>(List.of(root));
    while (!entries.isEmpty()) {
      Entry entry = entries.remove();
      try {
        add(entry, entries);
      } catch (IOException | DirectoryIteratorException e) {
        skip(entry, Problem.UNREADABLE);
      }
    }
    roots.put(root.path(), root.key());
  }

  private void add(Entry entry, Deque<Entry> entries) throws IOException {
    var attributes =
        Files.readAttributes(entry.path(), BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
    if (roots.containsKey(entry.path())) {
      aliases.put(entry.key(), roots.get(entry.path()));
    } else if (attributes.isSymbolicLink()) {
      symlinks.add(entry);
    } else if (attributes.isRegularFile()) {
      files.put(entry.key(), entry.path());
    } else if (attributes.isDirectory()) {
      List<Entry> children = new ArrayList<>();
      try (DirectoryStream<Path> listing = Files.newDirectoryStream(entry.path())) {
        for (Path child : listing) {
          String name = nameOf(child);
          if (!VERSION_CONTROL.contains(name)) {
            children.add(new Entry(join(entry.key(), name), child));
          }
        }
      }
      children.sort(Comparator.comparing(Entry::key));
      entries.addAll(children);
    } else {
      skip(entry, Problem.UNREADABLE);
    }
  }

  private void addSymlink(Entry link, boolean follow) {
    Path real;
    try {
      real = link.path().toRealPath();
    } catch (IOException e) {
      problems.add(Problem.BROKEN_SYMLINK, link.key());
      return;
    }
    String below = "";
    for (Path at = real; at != null; at = at.getParent()) {
      String rootKey = roots.get(at);
      if (rootKey != null) {
        aliases.put(link.key(), join(rootKey, below));
        return;
      }
      below = join(nameOf(at), below);
    }
    if (follow) {
      addRoot(new Entry(link.key(), real));
    } else {
      skip(link, Problem.LEAVES_FOLDER);
    }
  }

  private void skip(Entry entry, Problem problem) {
    unread.add(entry.key());
    problems.add(problem, entry.key().isEmpty() ? "." : entry.key());
  }

  /** Beyond ASCII, only a URI shows a name's bytes unchanged, and making one is slow. */
  private static String nameOf(Path path) {
    String name = Objects.toString(path.getFileName(), "");
    if (name.chars().allMatch(next -> next < 0x80)) {
      return PercentEncoding.path(name.getBytes(UTF_8));
    }
    String uri = URI.create(path.toUri().toASCIIString()).getRawPath();
    int end = uri.endsWith("/") ? uri.length() - 1 : uri.length();
    return PercentEncoding.normalise(uri.substring(uri.lastIndexOf('/', end - 1) + 1, end));
  }
}
