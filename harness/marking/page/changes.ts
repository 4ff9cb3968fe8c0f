import type { MarkChange, RowValues } from "../../model/mark-change.ts";
import { BLANK, itemsIn, RUBRIC } from "../../model/mark-rows.ts";
import type { ItemView, Slot } from "../api.ts";
import type { Session } from "./session.ts";

type Rows = Pick<Slot, "key" | "rows"> & Partial<Slot>;

/** The rows as one. Where they agree, the first value in each cell counts and every comment is shown. */
export function combined({ rows }: Pick<Slot, "rows">): RowValues {
  const marked = rows.find(({ points, items }) => points + items !== "") ?? rows[0] ?? BLANK;
  const first = (name: "extension" | "submitted"): string => rows.find((row) => row[name] !== "")?.[name] ?? "";
  const comment = [...new Set(rows.map((row) => row.comment).filter(Boolean))].join("\n");
  return { ...marked, comment, extension: first("extension"), submitted: first("submitted") };
}

/** A new mark is this marker's, for the code as it is now. A comment alone leaves an older mark's author and code. */
export function change(slot: Rows, values: Partial<RowValues>): MarkChange {
  if (slot.rows.length > 1 && slot.flags?.some(Boolean)) throw new Error("Keep one of the flagged rows first.");
  const old = combined(slot);
  const keepsMark = !("points" in values || "submitted" in values) && old.points + old.items + old.submitted !== "";
  return { key: slot.key, before: slot.rows, after: [{ ...old, ...(!keepsMark && { code: "", by: "" }), ...values }] };
}

export async function toggleItem(session: Session, item: ItemView | undefined): Promise<void> {
  if (item !== undefined) await session.save([toggled(session, item.id)]);
}

function toggled(session: Session, id: string): MarkChange {
  const slot = session.slot();
  // A member's own mark starts from the group's, which it replaces.
  const own = combined(slot);
  const { items } = own.points + own.items === "" ? combined(session.slot(undefined, "")) : own;
  const known = itemsIn(items).filter((one) => session.check?.rubric.some((item) => item.id === one));
  const wanted = known.includes(id) ? known.filter((one) => one !== id) : [...known, id];
  const isBackToFull =
    wanted.length === 0 && slot.key.member !== "" && combined(session.slot(undefined, "")).items !== "";
  return change(slot, { points: isBackToFull ? String(session.check?.max) : "", items: wanted.join(" ") });
}

export async function giveFullMarks(session: Session): Promise<void> {
  if (session.check !== undefined)
    await session.save([change(session.slot(), { points: String(session.check.max), items: "" })]);
}

/** A new item is also applied to the student at hand. */
export async function saveItem(
  session: Session,
  old: ItemView | undefined,
  deduction: string,
  comment: string,
): Promise<void> {
  const id = old?.id ?? (await newId(session, deduction, comment));
  const key = { id: RUBRIC, member: "", check: session.place.item, item: id };
  const defined = { key, before: old?.rows ?? [], after: [{ ...BLANK, deduction, comment }] };
  await session.save(old === undefined ? [defined, toggled(session, id)] : [defined]);
}

export async function removeItem(session: Session, { id, rows }: ItemView): Promise<void> {
  await session.save([
    { key: { id: RUBRIC, member: "", check: session.place.item, item: id }, before: rows, after: [] },
  ]);
}

/** The id follows from the item, so two assistants' items have the same id only if they are the same. */
async function newId({ check }: Session, deduction: string, comment: string): Promise<string> {
  const words = comment
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z]+/g) ?? ["item"];
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(`${deduction} ${comment}`));
  let id = [...words.slice(0, 3), new DataView(hash).getUint32(0).toString(36)].join("-");
  while (check?.rubric.some((item) => item.id === id)) id += "x";
  return id;
}

/** The flagged rows that belong with the item at hand. The total also has those that belong with no check. */
export function flaggedRows({ view, place, check }: Session): { slot: Slot; at: number }[] {
  const { slots, checks } = view.student;
  return slots
    .filter(
      ({ key }) => key.check === place.item || (check === undefined && !checks.some(({ id }) => id === key.check)),
    )
    .flatMap((slot) => slot.flags.flatMap((flag, at) => (flag === null ? [] : { slot, at })));
}

/** The row then counts for the code as it is now, keeps its author, and replaces any that disagree with it. */
export async function keepRow(session: Session, flagged: { slot: Slot; at: number } | undefined): Promise<void> {
  const row = flagged?.slot.rows[flagged.at];
  if (flagged === undefined || row === undefined) return;
  const { key, rows } = flagged.slot;
  const { extension, submitted, comment } = combined({ rows: [row, ...rows] });
  const kept = {
    ...row,
    extension,
    submitted,
    comment: row.points + row.items === "" ? comment : row.comment,
    code: "",
  };
  await session.save([{ key, before: rows, after: [kept] }]);
}

export async function removeRow(session: Session, { slot, at }: { slot: Slot; at: number }): Promise<void> {
  await session.save([{ key: slot.key, before: slot.rows, after: slot.rows.toSpliced(at, 1) }]);
}
