package labgrade.runtime;

/** The superclass of students' classes in place of `Object`, whose hash codes would differ between two gradings. */
public class Identity {

  /** Tells a clone from its original. */
  private Identity hashed;
  private int hash;

  protected Identity() {}

  @Override
  public int hashCode() {
    if (hashed != this) {
      hash = RunContext.get().nextHash();
      hashed = this;
    }
    return hash;
  }

  @Override
  public boolean equals(Object other) {
    return this == other;
  }
}
