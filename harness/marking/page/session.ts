import type { MarkChange, RowKey } from "../../model/mark-change.ts";
import { TOTAL } from "../../model/mark-rows.ts";
import type { CheckView, Listed, Saved, Slot, View, Work } from "../api.ts";
import { RequestError, request } from "./request.ts";

/** What is being marked. `member` is blank for the whole submission. */
export interface Place {
  id: string;
  item: string;
  member: string;
}

export type Dialog =
  | { kind: "points" | "comment" | "total" | "alike" | "search" | "help" }
  | { kind: "item"; id?: string }
  | { kind: "line"; file?: string; line?: number };

interface Failure {
  title: string;
  message: string;
  retry?: () => Promise<void>;
}

type Step = () => unknown;

/** The page's state. Steps run one at a time, so keys that are typed ahead act on what the last one left. */
export class Session {
  view!: View;
  work?: Work;
  place: Place = { id: "", item: TOTAL, member: "" };
  order: "item" | "student" = "item";
  hidesNames = false;
  dialog?: Dialog;
  /** Does what Enter does in the open dialog. */
  submit?: () => Promise<void>;
  /** It stays until it is retried or dismissed, and no key marks anything meanwhile. */
  failure?: Failure;
  status = "";
  warnings: string[] = [];
  isBusy = false;
  readonly undoable: { changes: MarkChange[]; place: Place }[] = [];
  readonly #steps: Step[] = [];
  readonly #draw: () => void;
  #workOf = "";

  constructor(draw: () => void) {
    this.#draw = draw;
  }

  get check(): CheckView | undefined {
    return this.view.student.checks.find(({ id }) => id === this.place.item);
  }

  get listed(): Listed {
    return this.view.students.find(({ id }) => id === this.place.id) as Listed;
  }

  /** The student's rows about a check, the total or a line. */
  slot(check: string = this.place.item, member: string = this.place.member): Slot {
    const key: RowKey = { id: this.place.id, member, check, item: "" };
    const found = this.view.student.slots.find((slot) => slot.key.check === check && slot.key.member === member);
    return found ?? { key, rows: [], flags: [], points: [] };
  }

  run(step: Step): void {
    this.#steps.push(step);
    if (!this.isBusy) void this.#runAll();
  }

  async go(place: Partial<Place>): Promise<void> {
    const { id = this.place.id, item = this.place.item } = place;
    const { member = id === this.place.id ? this.place.member : "" } = place;
    await this.#show(await request<View>("view", { id, hidesNames: this.hidesNames }), { item, member });
  }

  async save(changes: MarkChange[]): Promise<void> {
    const { place } = this;
    await this.#send(changes, place, "Saved", (saved) => this.undoable.push({ changes: saved, place }));
  }

  async undo(): Promise<void> {
    const last = this.undoable.pop();
    if (last === undefined) this.status = "Nothing to undo";
    else
      await this.#send(
        last.changes.map(({ key, before, after }) => ({ key, before: after, after: before })),
        last.place,
        "Undone",
      );
  }

  async writeReports(): Promise<void> {
    this.status = "Writing the reports…";
    this.#draw();
    this.warnings = await request<string[]>("reports", {}, { body: {} });
    this.#workOf = "";
    await this.go({});
    this.status = "The reports are up to date";
  }

  async #send(
    changes: MarkChange[],
    place: Place,
    done: string,
    onSaved?: (saved: MarkChange[]) => void,
  ): Promise<void> {
    this.status = "Saving…";
    this.#draw();
    let saved: Saved;
    try {
      saved = await request<Saved>("changes", { id: place.id, hidesNames: this.hidesNames }, { body: changes });
    } catch (error) {
      const isConflict = error instanceof RequestError && error.status === 409;
      const retry = isConflict ? undefined : () => this.#send(changes, place, done, onSaved);
      this.#fail({ title: "Not saved", message: (error as Error).message, retry });
      if (isConflict) await this.go(place);
      return;
    }
    onSaved?.(saved.changes);
    [this.status, this.failure, this.dialog] = [done, undefined, undefined];
    await this.#show(saved.view, place);
  }

  async #show(view: View, { item, member }: Omit<Place, "id">): Promise<void> {
    const { id, code, checks } = view.student;
    const wanted = JSON.stringify([id, code, this.hidesNames]);
    // The work is fetched first, so that one student's code is never shown beside another's marks.
    if (wanted !== this.#workOf) this.work = await request<Work>("work", { id, hidesNames: this.hidesNames });
    this.#workOf = wanted;
    this.view = view;
    this.place = { id, item: checks.some((check) => check.id === item) ? item : TOTAL, member };
    this.warnings = [...new Set([...this.warnings, ...view.warnings])];
  }

  /** Keys that were typed ahead were meant for a page on which this had worked, so they are dropped. */
  #fail(failure: Failure): void {
    this.#steps.length = 0;
    [this.failure, this.status] = [failure, failure.title];
  }

  async #runAll(): Promise<void> {
    for (let step = this.#steps.shift(); step !== undefined; step = this.#steps.shift()) {
      this.isBusy = true;
      document.querySelector("main")?.setAttribute("aria-busy", "true");
      try {
        await step();
      } catch (error) {
        this.#fail({ title: "That didn't work", message: (error as Error).message });
      }
      this.#draw();
    }
    this.isBusy = false;
    document.querySelector("main")?.setAttribute("aria-busy", "false");
  }
}
