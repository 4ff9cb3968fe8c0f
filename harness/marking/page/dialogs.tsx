import type { VNode } from "preact";
import { placeIn, TOTAL } from "../../model/mark-rows.ts";
import { count } from "../../model/text.ts";
import type { Alike, CheckView } from "../api.ts";
import { change, combined, removeItem, saveItem } from "./changes.ts";
import { Field, Form, numberIn } from "./form.tsx";
import { SHORTCUTS } from "./keys.ts";
import type { Props } from "./parts.tsx";
import { request } from "./request.ts";
import { Search } from "./search.tsx";

type CheckProps = Props & { check: CheckView };
type Text = (name: string) => string;

const NEW_LINE = "Shift+Enter starts a new line";

export function Dialogs({ session }: Props): VNode | null {
  const { dialog, check } = session;
  switch (dialog?.kind) {
    case "comment":
      return <Comment session={session} />;
    case "line":
      return <LineComment session={session} file={dialog.file} line={dialog.line} />;
    case "total":
      return <Total session={session} />;
    case "search":
      return <Search session={session} />;
    case "help":
      return <Help session={session} />;
    case "points":
      return check ? <Points session={session} check={check} /> : null;
    case "item":
      return check ? <Item session={session} check={check} id={dialog.id} /> : null;
    case "alike":
      return check ? <SettleAlike session={session} check={check} /> : null;
    default:
      return null;
  }
}

function Points({ session, check }: CheckProps): VNode {
  const slot = session.slot();
  const save = (text: Text): unknown =>
    session.save([change(slot, { points: numberIn(text("points"), "Points", check.max) })]);
  const hint = check.isPassOrFail ? "1 to pass or 0 to fail" : `out of ${check.max}, or blank to go by the rubric`;
  return (
    <Form session={session} title={check.name} action="Save" onSubmit={save}>
      <Field name="points" label="Points" hint={hint} value={combined(slot).points} />
    </Form>
  );
}

function Comment({ session }: Props): VNode {
  const slot = session.slot();
  const save = (text: Text): unknown => session.save([change(slot, { comment: text("comment") })]);
  return (
    <Form session={session} title={session.check?.name ?? "The whole submission"} action="Save" onSubmit={save}>
      <Field name="comment" label="Comment" hint={NEW_LINE} value={combined(slot).comment} isLong />
    </Form>
  );
}

function LineComment({ session, file, line }: Props & { file?: string; line?: number }): VNode {
  const files = [...(session.work?.source ?? []), ...(session.work?.others ?? [])];
  const old = file === undefined ? undefined : session.slot(`${file}:${line}`, "");
  const slotOf = (typed: string): ReturnType<typeof session.slot> => {
    const place = placeIn(typed.includes(":") ? typed : `${files[0]?.name}:${typed}`);
    const start = place?.file.toLowerCase() ?? "";
    const found =
      files.find(({ name }) => name === place?.file) ?? files.find(({ name }) => name.toLowerCase().startsWith(start));
    if (place === undefined || found === undefined || place.line > found.lines.length + found.cut)
      throw new Error(
        `There is no line "${typed}". Type its number, or the start of a file's name, a colon and the number.`,
      );
    return session.slot(`${found.name}:${place.line}`, "");
  };
  const save = (text: Text): unknown => {
    const slot = old ?? slotOf(text("line"));
    // A comment that the dialog didn't show is added to. Saving a blank one removes it.
    const earlier = old === undefined && text("comment") !== "" ? combined(slot).comment : "";
    return session.save([change(slot, { comment: `${earlier}\n${text("comment")}`.trim() })]);
  };
  const hint = files.length > 1 ? `12 for ${files[0]?.path}, or ${files[1]?.name.slice(0, 4)}:12 for another file` : "";
  return (
    <Form
      session={session}
      title={old ? `Comment on line ${line}` : "Comment on a line"}
      action="Save"
      onSubmit={save}
      wantsComment
    >
      {old === undefined && <Field name="line" label="Line" hint={hint} />}
      <Field name="comment" label="Comment" hint="a blank one is removed" value={old && combined(old).comment} isLong />
    </Form>
  );
}

function Item({ session, check, id }: CheckProps & { id?: string }): VNode {
  const old = check.rubric.find((item) => item.id === id);
  const save = (text: Text): unknown => {
    const deduction = numberIn(text("deduction").replace(/^[-−]/, ""), "The deduction", check.max);
    if (deduction === "" || text("comment") === "") throw new Error("An item needs both a deduction and a comment.");
    return saveItem(session, old, deduction, text("comment"));
  };
  return (
    <Form
      session={session}
      title={old ? "Edit the rubric item" : "Add a rubric item"}
      wantsComment
      action={old ? "Save" : "Add and apply"}
      onSubmit={save}
    >
      <Field name="deduction" label="Points off" value={old && String(old.deduct)} />
      <Field name="comment" label="Comment" hint="the student reads this" value={old?.comment} isLong />
      {old?.isDisputed && (
        <p class="message">
          {old.rows.map(({ by, deduction, comment }) => `${by}: −${deduction}, ${comment}`).join("\n")}
        </p>
      )}
      {old && (
        <p class="aside">
          A change applies to the {count(old.uses, "submission that has", "submissions that have")} it.
        </p>
      )}
      {old?.uses === 0 && old.rows.length > 0 && (
        <button type="button" onClick={() => session.run(() => removeItem(session, old))}>
          Remove it from the marks file
        </button>
      )}
    </Form>
  );
}

function Total({ session }: Props): VNode {
  const slot = session.slot(TOTAL);
  const { points, extension, submitted } = combined(slot);
  const save = (text: Text): unknown => {
    const values = {
      points: numberIn(text("points"), "The score"),
      extension: text("extension"),
      submitted: text("submitted"),
    };
    return session.save([change(slot, values)]);
  };
  return (
    <Form session={session} title="Total and lateness" action="Save" onSubmit={save}>
      <Field name="extension" label="Extension" hint="2 days, 12 hours or a date" value={extension} />
      <Field name="submitted" label="Handed in" hint="such as 2027-03-07T08:15" value={submitted} />
      <Field name="points" label="Final score" hint="overrules the checks and lateness" value={points} />
    </Form>
  );
}

function SettleAlike({ session, check }: CheckProps): VNode {
  const save = async (text: Text): Promise<void> => {
    const percent = numberIn(text("percent").replace(/\s*%$/, ""), "The share", 100);
    if (percent === "") throw new Error("Type 100 to pass them all, or 0 to fail them.");
    const all = await request<Alike[]>("alike", { id: session.place.id, check: check.id });
    const changes = all.map((one) => {
      const comment = [combined(one).comment, text("comment")].filter(Boolean).join("\n");
      return change(one, { points: String(Math.round(one.max * Number(percent)) / 100), items: "", comment });
    });
    await session.save(changes);
  };
  return (
    <Form session={session} title={`Settle ${check.alike} checks with this cause`} action="Settle them" onSubmit={save}>
      <p class="message guidance">{check.message}</p>
      <Field name="percent" label="Percent of each check's points" hint="100 passes, and 0 fails" value="100" />
      <Field name="comment" label="Comment" hint="each student reads this" isLong />
    </Form>
  );
}

function Help({ session }: Props): VNode {
  return (
    <Form session={session} title="Keys">
      <dl class="keys">
        {SHORTCUTS.map(({ keys, shown, does }) => (
          <div key={does}>
            <dt>{shown?.join(" to ") ?? keys.join("  ")}</dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </Form>
  );
}
