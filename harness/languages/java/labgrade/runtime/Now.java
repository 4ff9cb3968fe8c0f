package labgrade.runtime;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZonedDateTime;

/** Stand-ins for a library's calls of `now()`, to which no clock can be added as it is in source. */
public final class Now {

  private Now() {}

  public static Instant asInstant() {
    return Instant.now(Time.clock());
  }

  public static LocalDate asLocalDate() {
    return LocalDate.now(Time.clock());
  }

  public static LocalDateTime asLocalDateTime() {
    return LocalDateTime.now(Time.clock());
  }

  public static LocalTime asLocalTime() {
    return LocalTime.now(Time.clock());
  }

  public static ZonedDateTime asZonedDateTime() {
    return ZonedDateTime.now(Time.clock());
  }
}
