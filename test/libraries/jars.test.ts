import path from "node:path";
import AdmZip from "adm-zip";
import { beforeAll, describe, expect, test } from "vitest";
import { readFiles, writeFiles } from "../../harness/authoring/files.ts";
import { handoutOf } from "../../harness/authoring/handout.ts";
import { verdictInputsOf } from "../../harness/grading/hash.ts";
import { loadLab } from "../../harness/spec/load.ts";
import { folderOf } from "../support/files.ts";
import { gradeOf, toolchainsAt } from "../support/grading.ts";
import { has } from "../support/tools.ts";
import { calling, checksOf, compiled, labWith, lostIn } from "./support.ts";

const LIBRARY = {
  "kit/Cup.java": `package kit; import java.util.*;
    public class Cup {
      private static final Random RANDOM = new Random();
      private static int uses;
      public static int roll() { return RANDOM.nextInt(6) + 1; }
      public static int byMath() { java.util.function.DoubleSupplier next = Math::random; return (int) (next.getAsDouble() * 6) + 1; }
      public static int with(Random random) { return random.nextInt(6) + 1; }
      public static int shuffled() { List<Integer> all = new ArrayList<>(List.of(1, 2, 3)); Collections.shuffle(all, RANDOM); return all.size(); }
      public static int use() { return ++uses; }
      public static String motto() throws Exception { return new String(Cup.class.getResourceAsStream("motto.txt").readAllBytes()); }
      public static int needsMore() { return new Gone().hashCode(); }
      public static int pry() { Cup.class.getDeclaredFields()[0].setAccessible(true); return 1; }
      public static int ask() { return new Scanner(System.in).nextInt(); }
    }`,
  "kit/Gone.java": "package kit; public class Gone {}",
  "kit/Stack.java": "package kit; public class Stack { public int size() { return 7; } }",
  "kit/motto.txt": "roll on",
  "Canvas.java": `import java.awt.*; import java.awt.image.BufferedImage; import javax.swing.*;
    public class Canvas {
      private static final BufferedImage IMAGE = new BufferedImage(64, 64, BufferedImage.TYPE_INT_ARGB);
      private static final Graphics2D PEN = IMAGE.createGraphics();
      private static final JFrame FRAME = new JFrame();
      static {
        PEN.setFont(new Font("SansSerif", Font.PLAIN, 16));
        PEN.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        JMenuItem save = new JMenuItem("Save");
        save.setAccelerator(KeyStroke.getKeyStroke('S', Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx()));
        JMenu menu = new JMenu("File"); menu.add(save);
        JMenuBar bar = new JMenuBar(); bar.add(menu);
        FRAME.setContentPane(new JLabel(new ImageIcon(IMAGE)));
        FRAME.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        FRAME.setJMenuBar(bar); FRAME.pack(); FRAME.requestFocusInWindow(); FRAME.setVisible(true);
      }
      public static void dot() { PEN.setColor(Color.RED); PEN.fill(new java.awt.geom.Ellipse2D.Double(0, 0, 20, 20)); FRAME.repaint(); }
      public static void label() { PEN.drawString("hi", 30, 30 + PEN.getFontMetrics().getDescent()); }
      public static int red() { return new Color(IMAGE.getRGB(10, 10)).getRed(); }
      public static void maximise() { FRAME.setExtendedState(JFrame.MAXIMIZED_BOTH); }
    }`,
};
const GAME = `import kit.*; import java.util.Random;
public class Game {
  public static int roll() { return Cup.roll(); }
  public static int own() { return Cup.with(new Random()); }
  public static int draw() { Canvas.dot(); return Canvas.red(); }
}`;
const STACK = "public class Stack { public int size() { return 7; } }";
const die = { dice: [{ d6: [4] }] };
const CHECKS = {
  compiles: { compiles: true },
  random: calling("Game.roll()", 4, die),
  passed: calling("Game.own()", 4, die),
  math: calling("Cup.byMath()", 4, die),
  shuffle: calling("Cup.shuffled()", 3),
  fresh: calling("Cup.use()", 1),
  again: calling("Cup.use()", 1, { each: { n: [1, 2] } }),
  resource: calling("Cup.motto()", "roll on"),
  input: calling("Cup.ask()", 12, { input: ["12"] }),
  stack: calling("new Stack().size()", 7),
  helper: calling("Probe.size()", 7),
  draws: calling("Game.draw()", 255),
  bans: { structure: { file: "Game", bans: ["kit.Cup.byMath", "kit.Stack"] } },
};
const REFERENCE = {
  "reference/java/Game.java": GAME,
  "reference/java/Stack.java": STACK,
  "reference/java/Probe.java":
    "import kit.*; class Probe { static int size() { Canvas none = null; return new Stack().size(); } }",
};
const HEAD = "submit: [Game, Stack]\nhelpers: [Probe]\nlibraries: [lib/kit.jar]\nlimits: { seconds: 10 }\n";
const RIGHT = { "Game.java": GAME, "Stack.java": STACK };

function jarOf(files: Record<string, string | Uint8Array>) {
  const zip = new AdmZip();
  for (const [name, content] of Object.entries(files)) zip.addFile(name, Buffer.from(content));
  return zip.toBuffer();
}

describe.skipIf(!has("javac"))("a lab with a jar", () => {
  let jar;
  let lab;
  const labOf = (checks) => labWith(HEAD + checksOf(checks), { ...REFERENCE, "lib/kit.jar": jar });

  beforeAll(async () => {
    const files = Object.entries(readFiles(await compiled(LIBRARY)));
    jar = jarOf(Object.fromEntries(files.filter(([name]) => !/\.java$|Gone/.test(name))));
    lab = labOf(CHECKS);
  });

  test.each(["full", "limited"])("passes right work under %s isolation", async (level) => {
    expect(lostIn(await gradeOf(lab, RIGHT, { level }))).toEqual({});
  });

  test("never lets the library's class stand in for the student's, and applies bans to it", async () => {
    const game = `package lab; ${GAME.replace("Cup.roll()", "Cup.byMath()")}`;
    const lost = lostIn(await gradeOf(lab, { "Game.java": game }));
    expect(Object.keys(lost)).toEqual(["compiles", "stack", "helper", "bans"]);
    expect(lost.helper).toBe("blocked: Stack.java was not handed in.");
    expect(lost.bans).toMatch(/^failed: .*byMath/);
  });

  test("gives no zero for what a library lacks, or can't do without a display", async () => {
    const checks = {
      lacks: calling("Cup.needsMore()", 1),
      window: { steps: ["Canvas.maximise()", { call: "Canvas.red()", returns: 0 }] },
      text: { steps: ["Canvas.label()", { call: "Canvas.red()", returns: 0 }] },
    };
    const { lacks, window, text = "review" } = lostIn(await gradeOf(labOf(checks), RIGHT));
    expect(lacks).toMatch(/^error: .*lab\.yaml:6.*kit\.Gone/);
    expect(window).toMatch(/^review: The code uses a window/);
    // Text is drawn where the JDK has fonts.
    expect(text).toMatch(/^review/);
  });

  test("gives no zero where limited isolation refuses a library's reflection", async () => {
    const { pry = "error" } = lostIn(
      await gradeOf(labOf({ pry: calling("Cup.pry()", 1) }), RIGHT, { level: "limited" }),
    );
    // A JDK without a security manager allows it.
    expect(pry).toMatch(/^error/);
  });

  test("has a handout that brings the jar and gives the same verdicts", async () => {
    const { draws: _, ...checks } = CHECKS;
    const small = labOf(checks);
    const out = folderOf();
    const files = await handoutOf(small, small.variants[0], await toolchainsAt());
    writeFiles(out, files);
    expect(Buffer.from(files["lib/kit.jar"]).equals(jar)).toBe(true);
    expect(lostIn(await gradeOf(loadLab(path.join(out, ".labgrade/lab.yaml")), RIGHT))).toEqual({});
  });

  test("is graded again when the jar changes", () => {
    const other = labWith(HEAD + checksOf(CHECKS), { ...REFERENCE, "lib/kit.jar": jarOf({ "a.txt": "a" }) });
    expect(verdictInputsOf(other.variants[0])).not.toEqual(verdictInputsOf(lab.variants[0]));
  });
});

test.each([
  [{}, /lab\.yaml:6.*there is no jar lib\/kit\.jar/],
  [{ "lib/kit.jar": "<html>Not found</html>" }, /lab\.yaml:6.*lib\/kit\.jar is not a usable jar/],
  [{ "lib/kit.jar": jarOf({ "A.class": "text" }) }, /A\.class is damaged/],
])("a missing or broken jar is refused at its line (%#)", (files, message) => {
  expect(() => labWith(HEAD + checksOf(CHECKS), { ...REFERENCE, ...files })).toThrow(message);
});
