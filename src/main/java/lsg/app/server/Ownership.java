package lsg.app.server;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.UserPrincipal;
import lsg.Refusal;

/**
 * Keeps a data folder to one user. What root left in it, its owner could neither read nor remove.
 */
final class Ownership {
  private static final String ROOT = "root";

  private Ownership() {}

  /** Refuses root an existing folder of another user's. */
  static void keepRootOut(Path folder) throws IOException {
    if (!ROOT.equals(System.getProperty("user.name"))) {
      return;
    }
    UserPrincipal owner = Files.getOwner(folder);
    if (!owner.getName().equals(ROOT) && !owner.equals(ownerOfNewFiles(folder))) {
      throw new Refusal(
          "%s belongs to %s, whom files written by root would lock out of the store. Run lsg as that user, or give --data another folder."
              .formatted(folder, owner.getName()));
    }
  }

  /** Some file systems give all files one owner, whoever writes them. */
  private static UserPrincipal ownerOfNewFiles(Path folder) throws IOException {
    Path probe = Files.createTempFile(folder, "owner", null);
    try {
      return Files.getOwner(probe);
    } finally {
      Files.delete(probe);
    }
  }

  /** Refuses a store with a file that this user cannot write, which Neo4j would take for damage. */
  static void requireWritable(Path store) throws IOException {
    Files.walkFileTree(
        store,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes)
              throws IOException {
            return visitFile(folder, attributes);
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes)
              throws IOException {
            if (!Files.isWritable(file) && Files.exists(file)) {
              throw lockedOut(store, file);
            }
            return FileVisitResult.CONTINUE;
          }

          /** A running server may have removed the file meanwhile. */
          @Override
          public FileVisitResult visitFileFailed(Path file, IOException failure)
              throws IOException {
            if (failure instanceof AccessDeniedException) {
              throw lockedOut(store, file);
            }
            return FileVisitResult.CONTINUE;
          }
        });
  }

  private static Refusal lockedOut(Path store, Path file) throws IOException {
    String user = System.getProperty("user.name");
    return new Refusal(
        "User %s cannot write to %s, which belongs to %s. Run lsg as the store's owner, or make the whole store yours and writable, as with: sudo chown -R %s %s"
            .formatted(user, file, Files.getOwner(file).getName(), user, store));
  }
}
