package lsg.store.transactions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import lsg.Refusal;
import lsg.graph.Checkpoint;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class HeapBudgetTest {
  @Test
  void refusesWhatCannotFitAndNamesTheHeapThatWould() {
    try (var heap = new HeapBudget(Checkpoint.NEVER_STOP)) {
      assertThatThrownBy(() -> heap.claim("s", 1_000_000, 400_000_000))
          .hasMessageContaining("needs a heap of about 3");
    }
  }

  @Test
  void analysesThatDoNotFitTogetherTakeTurns() {
    long links = Runtime.getRuntime().maxMemory() / 120;
    Checkpoint impatient =
        () -> {
          throw new Refusal("It had to wait.");
        };
    try (var first = new HeapBudget(Checkpoint.NEVER_STOP);
        var second = new HeapBudget(impatient)) {
      first.claim("one", 0, links);
      assertThatThrownBy(() -> second.claim("two", 0, links)).hasMessage("It had to wait.");
    }
    try (var third = new HeapBudget(impatient)) {
      third.claim("three", 0, links);
    }
  }

  @Test
  @Timeout(60)
  void anAnalysisThatOutgrowsItsEstimateIsStoppedBeforeTheHeapRunsOut() throws IOException {
    Process process =
        new ProcessBuilder(
                ProcessHandle.current().info().command().orElseThrow(),
                "-Xmx256m",
                "-XX:+ExitOnOutOfMemoryError",
                "-cp",
                System.getProperty("java.class.path"),
                Glutton.class.getName())
            .redirectErrorStream(true)
            .start();

    assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
        .contains("The analysis was stopped, as it needs more memory than was free");
  }

  /** Claims a part of the heap, and then takes all of it. */
  static final class Glutton {
    private Glutton() {}

    public static void main(String[] arguments) {
      try (var heap = new HeapBudget(Checkpoint.NEVER_STOP)) {
        heap.claim("s", 0, 1_000_000);
        for (List<byte[]> kept = new ArrayList<>(); kept.add(new byte[10_000]); ) {
          heap.check();
        }
      } catch (Refusal e) {
        System.out.println(e.getMessage());
      }
    }
  }
}
