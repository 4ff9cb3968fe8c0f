import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Listed } from "../api.ts";
import { Field, Form } from "./form.tsx";
import type { Props } from "./parts.tsx";

const MOST_SHOWN = 10;
/** Letters that Unicode doesn't split into a plain one and an accent. */
const PLAIN: Record<string, string> = { ł: "l", ø: "o", đ: "d", ı: "i", ß: "ss", æ: "ae", œ: "oe" };

export function Search({ session }: Props): VNode {
  const { view, hidesNames } = session;
  const [query, setQuery] = useState("");
  const index = useMemo(
    () => view.students.map((one) => ({ one, text: plain(`${one.name} ${hidesNames ? "" : one.id} ${stateOf(one)}`) })),
    [view, hidesNames],
  );
  const find = (typed: string): Listed[] => {
    const words = plain(typed).split(" ");
    const found = index.filter(({ text }) => words.every((word) => text.includes(word)));
    const isExact = ({ text }: { text: string }): number =>
      Number(words.every((word) => text.split(" ").includes(word)));
    return found.sort((a, b) => isExact(b) - isExact(a)).map(({ one }) => one);
  };
  const open = async (one: Listed | undefined): Promise<void> => {
    if (one === undefined) return;
    const { item } = session.place;
    await session.go({ id: one.id, item: [...one.todo, ...one.done].includes(item) ? item : (one.todo[0] ?? item) });
    session.dialog = undefined;
  };
  const found = find(query);
  return (
    <Form
      session={session}
      title="Find a student"
      action="Open the first"
      onSubmit={(text) => open(find(text("query"))[0])}
    >
      <Field name="query" label="Name or id" hint="or flagged, waiting or done" onInput={setQuery} />
      <ul class="choices found">
        {found.slice(0, MOST_SHOWN).map((one) => (
          <li key={one.id}>
            <button type="button" onClick={() => session.run(() => open(one))}>
              <span>{one.name}</span>
              <span class="aside">{stateOf(one)}</span>
            </button>
          </li>
        ))}
      </ul>
      <p class="aside">{found.length} found</p>
    </Form>
  );
}

function stateOf({ isFlagged, todo }: Listed): string {
  return isFlagged ? "flagged" : todo.length > 0 ? "waiting" : "done";
}

function plain(text: string): string {
  const bare = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "");
  return bare
    .replace(/\P{ASCII}/gu, (letter) => PLAIN[letter] ?? letter)
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}
