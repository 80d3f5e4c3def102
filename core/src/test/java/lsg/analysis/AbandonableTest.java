package lsg.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import lsg.Refusal;
import lsg.graph.Checkpoint;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class AbandonableTest {
  @Test
  @Timeout(60)
  void aTerminatedCallerDoesNotWaitForTheNextCheckpoint() {
    var reachesCheckpoint = new CompletableFuture<Boolean>();
    var stopped = new CompletableFuture<Boolean>();
    var terminated = new AtomicBoolean(true);
    Checkpoint caller =
        () -> {
          if (terminated.get()) {
            throw new Refusal("Terminated");
          }
        };
    assertThatThrownBy(
            () ->
                Abandonable.run(
                    caller,
                    checkpoint -> {
                      reachesCheckpoint.join();
                      return stopped.complete(
                          org.assertj.core.api.Assertions.catchThrowable(checkpoint::check)
                              != null);
                    }))
        .hasMessage("Terminated");
    terminated.set(false); // As when Neo4j gives the transaction to its next user.
    reachesCheckpoint.complete(true);
    assertThat(stopped.join()).isTrue();
  }
}
