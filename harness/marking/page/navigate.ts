import { TOTAL } from "../../model/mark-rows.ts";
import type { Listed } from "../api.ts";
import type { Place, Session } from "./session.ts";

/** The list from just after `at`, round to `at` itself. */
function after<Entry>(list: Entry[], at: number): Entry[] {
  return [...list.slice(at + 1), ...list.slice(0, at + 1)];
}

/** By item, it finishes an item across the class first. By student, it finishes each student. */
export async function nextUnmarked(session: Session): Promise<void> {
  const { view, place, order, listed } = session;
  const ids = view.items.map(({ id }) => id);
  const at = ids.indexOf(place.item);
  const others = after(view.students, view.students.indexOf(listed));
  const first = (students: Listed[], items: string[]): Partial<Place> | undefined => {
    for (const { id, todo } of students) {
      const item = items.find((one) => todo.includes(one) && (id !== place.id || one !== place.item));
      if (item !== undefined) return { id, item, member: "" };
    }
    return undefined;
  };
  const next =
    order === "student"
      ? (first([listed], ids.slice(at + 1)) ?? first(others, ids))
      : (first(others, [place.item]) ??
        after(ids, at)
          .map((item) => first(view.students, [item]))
          .find(Boolean));
  if (next !== undefined) await session.go(next);
  else session.status = listed.todo.length > 0 ? "This is the last one" : "Everything is marked";
}

export async function stepStudent(session: Session, step: number): Promise<void> {
  const { students } = session.view;
  await session.go({ id: students.at((students.indexOf(session.listed) + step) % students.length)?.id });
}

/** What this student is marked on, with any other check that has a mark or is open. */
export function itemsOf({ view, listed, place }: Session): string[] {
  const marked = view.student.slots.map(({ key }) => key.check);
  const wanted = new Set([...listed.todo, ...listed.done, ...marked, place.item]);
  return [...view.student.checks.map(({ id }) => id).filter((id) => wanted.has(id)), TOTAL];
}

export function stepItem(session: Session, step: number): void {
  const items = itemsOf(session);
  const item = items.at((items.indexOf(session.place.item) + step) % items.length) ?? TOTAL;
  session.place = { ...session.place, item };
}

export function stepMember(session: Session): void {
  const members = [...new Set(["", ...session.view.student.scores.map(({ member }) => member)])];
  const member = members[(members.indexOf(session.place.member) + 1) % members.length] ?? "";
  session.place = { ...session.place, member };
}
