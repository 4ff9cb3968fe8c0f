package labgrade.runtime;

import java.awt.Component;
import java.awt.Container;
import java.awt.Image;
import java.awt.event.WindowListener;
import javax.swing.JMenuBar;
import javax.swing.JPanel;

/**
 * Stands in for a library's `JFrame`. The JDK allows panels and images without a display, but no window. A call of a
 * method that is missing here sends the run to a person.
 */
public class UnseenWindow extends JPanel {

  private static final long serialVersionUID = 1;

  private Container content = new JPanel();

  public UnseenWindow() {}

  public UnseenWindow(String title) {}

  public Container getContentPane() {
    return content;
  }

  public void setContentPane(Container pane) {
    content = pane;
  }

  public void setTitle(String title) {}

  public void setResizable(boolean resizable) {}

  public void setUndecorated(boolean undecorated) {}

  public void setAlwaysOnTop(boolean onTop) {}

  public void setDefaultCloseOperation(int operation) {}

  public void setJMenuBar(JMenuBar menus) {}

  public void setIconImage(Image icon) {}

  public void setLocationRelativeTo(Component other) {}

  public void addWindowListener(WindowListener listener) {}

  public void pack() {}

  public void toFront() {}

  public void dispose() {}
}
