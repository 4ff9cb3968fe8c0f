import type { VNode } from "preact";
import { itemsIn, placeIn, TOTAL } from "../../model/mark-rows.ts";
import { count } from "../../model/text.ts";
import type { CheckView, Score, Slot } from "../api.ts";
import { combined, flaggedRows, keepRow, removeRow, toggleItem } from "./changes.ts";
import { itemsOf } from "./navigate.ts";
import { Key, KeyButton, type Props } from "./parts.tsx";
import type { Place, Session } from "./session.ts";

const TOTAL_NAME = "Total and lateness";

/** The student, their items, and the rubric of the one at hand. */
export function Panel({ session }: Props): VNode {
  const { view, check, listed, place } = session;
  const { name, about, scores } = view.student;
  const { comment, by } = combined(session.slot());
  const waiting = view.students.filter(({ todo }) => todo.includes(place.item)).length;
  return (
    <section class="pane panel" aria-label="Marks">
      <div class="card student">
        <div class="who">
          <div>
            <h1>{name}</h1>
            <p class="aside">
              {[`${view.students.indexOf(listed) + 1} of ${view.students.length}`, about].filter(Boolean).join(" · ")}
            </p>
          </div>
          {scores[0]?.member === "" && <ScoreFigure score={scores[0]} />}
        </div>
        {scores[0]?.member !== "" && <Members session={session} />}
        <Items session={session} />
      </div>
      <div class="card rubric">
        <h2>{check?.name ?? TOTAL_NAME}</h2>
        {check !== undefined && <p class="message guidance">{check.message.replace(/^A person marks this\. ?/, "")}</p>}
        <Flagged session={session} />
        {check === undefined ? <Total session={session} /> : <Rubric session={session} check={check} />}
        {comment !== "" && <p class="message remark">{comment}</p>}
        <div class="actions">
          {check === undefined ? (
            <KeyButton session={session} shortcut="t">
              Change
            </KeyButton>
          ) : (
            <>
              <KeyButton session={session} shortcut="a">
                Add item
              </KeyButton>
              <KeyButton session={session} shortcut="p">
                Points
              </KeyButton>
            </>
          )}
          <KeyButton session={session} shortcut="c">
            Comment
          </KeyButton>
          <KeyButton session={session} shortcut="l">
            On a line
          </KeyButton>
          {check !== undefined && check.alike > 1 && (
            <KeyButton session={session} shortcut="s">
              Settle all {check.alike} with this cause
            </KeyButton>
          )}
        </div>
        <p class="aside">
          {[by !== "" && `Marked by ${by}`, waiting > 0 && `${waiting} left to mark on this item`]
            .filter(Boolean)
            .join(" · ")}
        </p>
      </div>
      <div class="actions moves">
        <KeyButton session={session} shortcut="k">
          Previous
        </KeyButton>
        <KeyButton session={session} shortcut="j">
          Next
        </KeyButton>
        <KeyButton session={session} shortcut="n" class="primary">
          Next unmarked
        </KeyButton>
      </div>
    </section>
  );
}

function moveTo(session: Session, place: Partial<Place>): void {
  session.run(() => {
    session.place = { ...session.place, ...place };
  });
}

function ScoreFigure({ score: { score, maxScore, held } }: { score: Score }): VNode {
  return (
    <div class="score">
      <p class="figure">
        {score ?? "–"}
        <small> / {maxScore}</small>
      </p>
      <span class={`badge ${held ? "review" : "passed"}`}>{held ?? "final"}</span>
    </div>
  );
}

function Members({ session }: Props): VNode {
  const choices = [{ member: "", name: "The whole group" }, ...session.view.student.scores];
  return (
    <ul class="choices members" aria-label="Whom the mark is for">
      {choices.map((one) => (
        <li key={one.member}>
          <button
            type="button"
            aria-current={one.member === session.place.member}
            onClick={() => moveTo(session, { member: one.member })}
          >
            <span>{one.name}</span>
            {"score" in one ? (
              <span class="number">
                {one.score ?? "–"} / {one.maxScore}
              </span>
            ) : (
              <Key name="g" />
            )}
          </button>
        </li>
      ))}
    </ul>
  );
}

function pointsIn({ points, flags }: Slot): number | undefined {
  return points.find((one, at) => one !== null && flags[at] === null) ?? undefined;
}

function Items({ session }: Props): VNode {
  const { view, listed, place } = session;
  const items = itemsOf(session);
  const others = view.student.checks.filter(({ id }) => !items.includes(id));
  return (
    <>
      <ul class="choices items" aria-label="Items">
        {items.map((item) => {
          const check = view.student.checks.find(({ id }) => id === item);
          const slot = session.slot(item);
          const points = pointsIn(slot) ?? pointsIn(session.slot(item, "")) ?? check?.points;
          const state = slot.flags.some(Boolean) ? "flagged" : listed.todo.includes(item) ? "to mark" : undefined;
          return (
            <li key={item}>
              <button type="button" aria-current={item === place.item} onClick={() => moveTo(session, { item })}>
                <span>{check?.name ?? TOTAL_NAME}</span>
                {state !== undefined ? (
                  <span class={`badge ${state === "flagged" ? "failed" : "review"}`}>{state}</span>
                ) : (
                  <span class="number">{check === undefined ? points : `${points ?? "–"} / ${check.max}`}</span>
                )}
              </button>
            </li>
          );
        })}
      </ul>
      {others.length > 0 && (
        <select
          aria-label="Overrule another check"
          value=""
          onChange={({ currentTarget }) => moveTo(session, { item: currentTarget.value })}
        >
          <option value="">Overrule another check…</option>
          {others.map(({ id, name, points, max, isPassOrFail, status }) => (
            <option key={id} value={id}>
              {name} ({isPassOrFail || points === null ? status : `${points} / ${max}`})
            </option>
          ))}
        </select>
      )}
    </>
  );
}

function Rubric({ session, check }: Props & { check: CheckView }): VNode {
  const own = combined(session.slot());
  const { points, items } = own.points + own.items === "" ? combined(session.slot(undefined, "")) : own;
  const edit = (id: string): void =>
    session.run(() => {
      session.dialog = { kind: "item", id };
    });
  return (
    <ul class="choices deductions" aria-label="Rubric">
      <li>
        <KeyButton session={session} shortcut="0" pressed={points === String(check.max)}>
          <span>{check.isPassOrFail ? "Pass" : "Full marks"}</span>
          <b class="number">{check.max}</b>
        </KeyButton>
      </li>
      {check.rubric.map((item, at) => (
        <li key={item.id}>
          <button
            type="button"
            aria-pressed={itemsIn(items).includes(item.id)}
            onClick={() => session.run(() => session.failure ?? toggleItem(session, item))}
          >
            {at < 9 && <Key name={String(at + 1)} />}
            <span class="message">
              {item.comment} {item.isDisputed && <span class="badge failed">markers disagree</span>}
            </span>
            <b class="number">−{item.deduct}</b>
          </button>
          <button
            type="button"
            class="edit"
            aria-label={`Edit item ${at + 1}`}
            title={`Given to ${count(item.uses, "submission")}`}
            onClick={() => edit(item.id)}
          >
            Edit
          </button>
        </li>
      ))}
    </ul>
  );
}

function Total({ session }: Props): VNode {
  const { scores } = session.view.student;
  const { adjustments = [], notes = [] } =
    scores.find(({ member }) => member === session.place.member) ?? scores[0] ?? {};
  const { extension, submitted } = combined(session.slot(TOTAL));
  const lines = [
    ...adjustments.map(({ reason, points }) => `${reason}: ${points > 0 ? "+" : ""}${points}`),
    extension && `Extension: ${extension}`,
    submitted && `Handed in: ${submitted}`,
    ...notes,
  ].filter(Boolean);
  return <p class="message guidance">{lines.join("\n") || "The score is the sum of the checks."}</p>;
}

function Flagged({ session }: Props): VNode {
  const { checks } = session.view.student;
  return (
    <>
      {flaggedRows(session).map((flagged, index) => {
        const { slot, at } = flagged;
        const { key } = slot;
        const { items, comment, extension, submitted, by } = slot.rows[at] ?? combined(slot);
        const rubric = checks.find(({ id }) => id === key.check)?.rubric;
        const points = slot.points[at] ?? undefined;
        const heading = [
          key.check !== session.place.item && key.check,
          key.member && `for ${key.member}`,
          points !== undefined && count(points, "point"),
          by && `by ${by}`,
        ];
        const said = itemsIn(items).map((id) => rubric?.find((item) => item.id === id)?.comment ?? id);
        const canKeep = rubric !== undefined || key.check === TOTAL || placeIn(key.check) !== undefined;
        return (
          <div class="flag failed" key={index}>
            <b>Flagged: {heading.filter(Boolean).join(", ")}</b>
            <p class="message">{[...said, comment, extension, submitted].filter(Boolean).join("\n")}</p>
            <p class="why">{slot.flags[at]?.replace(" If the row still stands, clear its code cell.", "")}</p>
            <div class="actions">
              {canKeep && (
                <button type="button" onClick={() => session.run(() => keepRow(session, flagged))}>
                  {index < 2 && <Key name={index === 0 ? "y" : "z"} />}Keep this
                </button>
              )}
              <button type="button" onClick={() => session.run(() => removeRow(session, flagged))}>
                Remove
              </button>
            </div>
          </div>
        );
      })}
    </>
  );
}
