package lsg.analysis;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** The time that each of some consecutive stages took. */
public final class Timings {
  private final Map<String, Object> millis = new LinkedHashMap<>();
  private long stageStart = System.nanoTime();

  public void finished(String stage) {
    long now = System.nanoTime();
    millis.put(stage, TimeUnit.NANOSECONDS.toMillis(now - stageStart));
    stageStart = now;
  }

  public Map<String, Object> millis() {
    return millis;
  }
}
