import { flaggedRows, giveFullMarks, keepRow, toggleItem } from "./changes.ts";
import { nextUnmarked, stepItem, stepMember, stepStudent } from "./navigate.ts";
import type { Dialog, Session } from "./session.ts";

interface Shortcut {
  keys: string[];
  /** How the help shows the keys, if not as they are. */
  shown?: string[];
  does: string;
  act(session: Session, key: string): unknown;
}

const opens =
  (dialog: Dialog, forTotal: Dialog | undefined = dialog) =>
  (session: Session): void => {
    session.dialog = session.check === undefined ? forTotal : dialog;
  };

export const SHORTCUTS: Shortcut[] = [
  {
    keys: [..."123456789"],
    shown: ["1", "9"],
    does: "Apply a rubric item, or take it off",
    act: (session, key) => toggleItem(session, session.check?.rubric[Number(key) - 1]),
  },
  { keys: ["0"], does: "Give full marks", act: giveFullMarks },
  { keys: ["n"], does: "Go to the next that is unmarked", act: nextUnmarked },
  { keys: ["p"], does: "Type the points", act: opens({ kind: "points" }, { kind: "total" }) },
  { keys: ["c"], does: "Comment", act: opens({ kind: "comment" }) },
  { keys: ["l"], does: "Comment on a line", act: opens({ kind: "line" }) },
  { keys: ["a"], does: "Add a rubric item", act: (session) => session.check && opens({ kind: "item" })(session) },
  {
    keys: ["s"],
    does: "Settle all that have the same cause",
    act: (session) => (session.check?.alike ?? 0) > 1 && opens({ kind: "alike" })(session),
  },
  { keys: ["t"], does: "Set the total, an extension or the time", act: opens({ kind: "total" }) },
  {
    keys: ["y", "z"],
    does: "Keep the first or the second flagged row",
    act: (session, key) => keepRow(session, flaggedRows(session)[key === "y" ? 0 : 1]),
  },
  { keys: ["u"], does: "Undo", act: (session) => session.undo() },
  {
    keys: ["k", "j"],
    does: "Previous or next student",
    act: (session, key) => stepStudent(session, key === "j" ? 1 : -1),
  },
  { keys: [",", "."], does: "Previous or next item", act: (session, key) => stepItem(session, key === "." ? 1 : -1) },
  { keys: ["g"], does: "Mark the group, or each member", act: stepMember },
  { keys: ["/"], does: "Find a student", act: opens({ kind: "search" }) },
  {
    keys: ["m"],
    does: "Mark by item, or by student",
    act(session) {
      session.order = session.order === "item" ? "student" : "item";
    },
  },
  {
    keys: ["h"],
    does: "Hide names, or show them",
    act(session) {
      session.hidesNames = !session.hidesNames;
      return session.go({});
    },
  },
  { keys: ["w"], does: "Write the reports", act: (session) => session.writeReports() },
  { keys: ["?"], does: "List the keys", act: opens({ kind: "help" }) },
];

/** Does what the key does. A failure has to be answered first. */
export function press(session: Session, key: string): void {
  session.run(() => {
    if (session.dialog !== undefined) return typeIntoDialog(session, key);
    if (session.failure === undefined) return SHORTCUTS.find(({ keys }) => keys.includes(key))?.act(session, key);
    if (key === "Escape") session.failure = undefined;
    return key === "r" && session.failure?.retry?.();
  });
}

export function onKeyDown(session: Session, event: KeyboardEvent): void {
  if ((event.ctrlKey && !event.getModifierState("AltGraph")) || event.metaKey || event.isComposing) return;
  if (event.altKey && !event.getModifierState("AltGraph")) return;
  const isTyping = session.dialog !== undefined;
  if (isTyping && !session.isBusy) return;
  // On some layouts the digits need Shift, and their keys are expected to work without it.
  const digit = isTyping || event.shiftKey ? undefined : /^Digit(\d)$/.exec(event.code)?.[1];
  const key = digit ?? event.key;
  const isAhead = session.isBusy && (key.length === 1 || ["Enter", "Backspace", "Tab"].includes(key));
  if (!isAhead && key !== "r" && key !== "Escape" && !SHORTCUTS.some(({ keys }) => keys.includes(key))) return;
  event.preventDefault();
  // A key that is held down would turn an item on and off.
  if (!event.repeat || "jk".includes(key)) press(session, key);
}

/** Keys can be typed before the dialog that they are meant for has opened. */
async function typeIntoDialog(session: Session, key: string): Promise<void> {
  const field = document.activeElement;
  if (key === "Escape") session.dialog = undefined;
  if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) || field.form === null) return;
  const fields = [...field.form.querySelectorAll<HTMLElement>("input, textarea, button")];
  const [start, end] = [field.selectionStart ?? 0, field.selectionEnd ?? 0];
  if (key === "Enter") await session.submit?.();
  else if (key === "Tab") fields[fields.indexOf(field) + 1]?.focus();
  else if (key === "Backspace") field.setRangeText("", start === end ? Math.max(0, start - 1) : start, end, "end");
  else if (key.length === 1) field.setRangeText(key, start, end, "end");
  field.dispatchEvent(new Event("input"));
}
