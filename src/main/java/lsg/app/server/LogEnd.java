package lsg.app.server;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.neo4j.configuration.Config;
import org.neo4j.io.fs.DefaultFileSystemAbstraction;
import org.neo4j.kernel.BinarySupportedKernelVersions;
import org.neo4j.kernel.impl.transaction.log.CheckpointInfo;
import org.neo4j.kernel.impl.transaction.log.LogPosition;
import org.neo4j.kernel.impl.transaction.log.entry.LogEntry;
import org.neo4j.kernel.impl.transaction.log.entry.LogEntryCommit;
import org.neo4j.kernel.impl.transaction.log.entry.VersionAwareLogEntryReader;
import org.neo4j.kernel.impl.transaction.log.files.LogFile;
import org.neo4j.kernel.impl.transaction.log.files.LogFiles;
import org.neo4j.kernel.impl.transaction.log.files.LogFilesBuilder;
import org.neo4j.storageengine.api.StorageEngineFactory;

/**
 * How far a database's transaction log can be read, from its last checkpoint on.
 *
 * @param lastCommit the number of the last whole transaction; 0 if there is no checkpoint to start
 *     from
 * @param ragged whether anything follows that transaction, or the last whole checkpoint
 */
record LogEnd(long lastCommit, boolean ragged) {
  private static final LogEnd UNREADABLE = new LogEnd(0, false);

  static LogEnd of(DataFolder store, String database) {
    Path folder = store.data().resolve("transactions").resolve(database);
    try (var files = new DefaultFileSystemAbstraction()) {
      LogFiles logs = LogFilesBuilder.logFilesBasedOnlyBuilder(folder, files).build();
      CheckpointInfo checkpoint = logs.getCheckpointFile().findLatestCheckpoint().orElseThrow();
      LogPosition end = checkpoint.channelPositionAfterCheckpoint();
      Path checkpoints =
          logs.getCheckpointFile().getDetachedCheckpointFileForVersion(end.getLogVersion());
      LogEnd log = after(checkpoint, logs.getLogFile());
      return new LogEnd(
          log.lastCommit, log.ragged || Files.size(checkpoints) > end.getByteOffset());
    } catch (IOException | RuntimeException e) {
      return UNREADABLE;
    }
  }

  private static LogEnd after(CheckpointInfo checkpoint, LogFile log) throws IOException {
    LogPosition end = checkpoint.transactionLogPosition();
    if (Files.size(log.getLogFileForVersion(end.getLogVersion())) < end.getByteOffset()) {
      return UNREADABLE;
    }
    long last = checkpoint.transactionId().id();
    var entries =
        new VersionAwareLogEntryReader(
            StorageEngineFactory.defaultStorageEngine().commandReaderFactory(),
            new BinarySupportedKernelVersions(Config.defaults()));
    try (var channel = log.getReader(end)) {
      for (LogEntry entry; (entry = entries.readLogEntry(channel)) != null; ) {
        if (entry instanceof LogEntryCommit commit) {
          last = commit.getTxId();
          end = channel.getCurrentLogPosition();
        }
      }
    } catch (IOException
        | RuntimeException
        | OutOfMemoryError unreadable) { // A garbled length can ask for gigabytes.
      return new LogEnd(last, true);
    }
    return new LogEnd(
        last,
        log.getHighestLogVersion() > end.getLogVersion()
            || Files.size(log.getLogFileForVersion(end.getLogVersion())) > end.getByteOffset());
  }
}
