package labgrade.runtime;

import java.awt.Dimension;
import java.awt.event.InputEvent;

/** Stands in for a library's `java.awt.Toolkit`, whose answers about the screen and the keyboard need a display. */
public final class UnseenToolkit {

  private UnseenToolkit() {}

  public static UnseenToolkit getDefaultToolkit() {
    return new UnseenToolkit();
  }

  public int getMenuShortcutKeyMask() {
    return InputEvent.CTRL_DOWN_MASK;
  }

  public int getMenuShortcutKeyMaskEx() {
    return InputEvent.CTRL_DOWN_MASK;
  }

  public Dimension getScreenSize() {
    return new Dimension(1920, 1080);
  }

  public void sync() {}

  public void beep() {}
}
