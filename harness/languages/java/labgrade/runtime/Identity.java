package labgrade.runtime;

/** The superclass of students' classes in place of `Object`, whose hash codes would differ between two gradings. */
@SuppressWarnings("overrides")
public class Identity {

  /** The object that the hash code was made for. A clone copies this field, and so can tell that it needs its own. */
  private transient Identity hashed;
  private transient int hash;
  /** The driver numbers objects here as it describes a result, which must not use up the run's hash codes. */
  private transient int serial;

  protected Identity() {}

  @Override
  public int hashCode() {
    if (hashed != this) {
      hash = RunContext.get().nextHash();
      hashed = this;
    }
    return hash;
  }
}
