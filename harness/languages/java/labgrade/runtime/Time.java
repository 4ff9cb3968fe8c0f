package labgrade.runtime;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Calendar;
import java.util.concurrent.TimeUnit;

/** Stand-ins for the JDK's clocks and sleeps. */
public final class Time {

  private Time() {}

  public static long currentTimeMillis() {
    Timeline timeline = World.get().timeline;
    return timeline.startMillis + timeline.read() / 1_000_000;
  }

  public static long nanoTime() {
    Timeline timeline = World.get().timeline;
    return timeline.startMillis * 1009 + timeline.read();
  }

  public static void sleep(long millis) throws InterruptedException {
    sleep(millis, 0);
  }

  public static void sleep(long millis, int nanos) throws InterruptedException {
    if (millis < 0) throw new IllegalArgumentException("timeout value is negative");
    World.get().timeline.sleep(Math.max(TimeUnit.MILLISECONDS.toNanos(millis), nanos));
  }

  public static void sleep(Duration duration) throws InterruptedException {
    sleep(Math.max(0, duration.toMillis()));
  }

  /** Wraps the receiver of `unit.sleep(n)`. */
  public record Unit(TimeUnit unit) {
    public void sleep(long duration) throws InterruptedException {
      if (duration > 0) World.get().timeline.sleep(unit.toNanos(duration));
    }
  }

  /** Wraps a calendar that was set by the real clock. */
  public static <T extends Calendar> T reset(T calendar) {
    calendar.setTimeInMillis(currentTimeMillis());
    return calendar;
  }

  public static Clock clock() {
    return clock(ZoneOffset.UTC);
  }

  public static Clock clock(ZoneId zone) {
    return new Clock() {
      @Override
      public ZoneId getZone() {
        return zone;
      }

      @Override
      public Clock withZone(ZoneId other) {
        return clock(other);
      }

      @Override
      public Instant instant() {
        Timeline timeline = World.get().timeline;
        return Instant.ofEpochMilli(timeline.startMillis).plusNanos(timeline.read());
      }
    };
  }
}
