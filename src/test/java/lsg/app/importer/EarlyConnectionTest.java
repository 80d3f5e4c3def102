package lsg.app.importer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import lsg.app.cli.CommandTest;
import lsg.app.client.Connection;
import org.junit.jupiter.api.Test;

class EarlyConnectionTest extends CommandTest {
  @Test
  void yieldsTheStoreOnlyUntilItIsNeeded() {
    var open = new AtomicInteger();
    Supplier<Connection> counted =
        () -> {
          open.incrementAndGet();
          return new Connection(SERVER.endpoint(), open::decrementAndGet);
        };
    try (var early = new EarlyConnection(counted, Runnable::run)) {
      assertThat(open).hasValue(1);
      early.yieldUnlessNeeded();
      assertThat(open).hasValue(0);
      Connection connection = early.get();
      early.yieldUnlessNeeded();
      assertThat(connection.session().run("RETURN 7").single().get(0).asInt()).isEqualTo(7);
      assertThat(open).hasValue(1);
    }
    assertThat(open).hasValue(0);
  }
}
