package lsg.threads;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lsg.Refusal;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class OrderedJobsTest {
  @Property(seed = "1", tries = 30)
  void resultsComeInOrderAndJobsAreMadeOnTheCallersThread(
      @ForAll @net.jqwik.api.constraints.Size(max = 300) List<Integer> values) {
    Thread caller = Thread.currentThread();
    List<Integer> made = new ArrayList<>();
    try (var ahead =
        new OrderedJobs<Integer>(
            ForkJoinPool.commonPool(),
            values.size(),
            at -> {
              assertThat(Thread.currentThread()).isSameAs(caller);
              made.add(at);
              return () -> values.get(at);
            })) {
      assertThat(Stream.generate(ahead::next).limit(values.size()).toList()).isEqualTo(values);
    }
    assertThat(made).isEqualTo(IntStream.range(0, values.size()).boxed().toList());
  }

  @Test
  void aFailureIsThrownAsItIsWhenItsTurnComes() {
    var refusal = new Refusal("No.");
    try (var ahead =
        new OrderedJobs<Integer>(
            ForkJoinPool.commonPool(),
            3,
            at ->
                () -> {
                  if (at == 1) {
                    throw refusal;
                  }
                  return at;
                })) {
      assertThat(ahead.next()).isZero();
      assertThatThrownBy(ahead::next).isSameAs(refusal);
    }
  }

  @Test
  void itRunsOnlyALittleAhead() {
    var made = new AtomicInteger();
    try (var ahead =
        new OrderedJobs<Integer>(
            ForkJoinPool.commonPool(),
            1_000_000,
            at -> {
              made.incrementAndGet();
              return () -> at;
            })) {
      assertThat(ahead.next()).isZero();
    }
    assertThat(made.get()).isBetween(2, 10 * Runtime.getRuntime().availableProcessors());
  }
}
