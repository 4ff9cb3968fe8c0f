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
    VirtualClock virtualClock = RunContext.get().virtualClock;
    return virtualClock.startMillis + virtualClock.read() / 1_000_000;
  }

  public static long nanoTime() {
    VirtualClock virtualClock = RunContext.get().virtualClock;
    return virtualClock.startMillis * 1009 + virtualClock.read();
  }

  public static void sleep(long millis) throws InterruptedException {
    sleep(millis, 0);
  }

  public static void sleep(long millis, int nanos) throws InterruptedException {
    if (millis < 0) throw new IllegalArgumentException("timeout value is negative");
    RunContext.get().virtualClock.sleep(Math.max(TimeUnit.MILLISECONDS.toNanos(millis), nanos));
  }

  public static void sleep(Duration duration) throws InterruptedException {
    sleep(Math.max(0, duration.toMillis()));
  }

  /** Wraps the receiver of `unit.sleep(n)`. */
  public record Unit(TimeUnit unit) {
    public void sleep(long duration) throws InterruptedException {
      if (duration > 0) RunContext.get().virtualClock.sleep(unit.toNanos(duration));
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
        VirtualClock virtualClock = RunContext.get().virtualClock;
        return Instant.ofEpochMilli(virtualClock.startMillis).plusNanos(virtualClock.read());
      }
    };
  }
}
