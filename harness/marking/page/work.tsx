// biome-ignore-all lint/a11y/noNoninteractiveTabindex: A pane that scrolls must take the focus to be scrolled by keyboard.
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { FileView, Transcript, Work } from "../api.ts";
import { combined } from "./changes.ts";
import { Escaped, type Props } from "./parts.tsx";
import { request } from "./request.ts";

interface WorkProps extends Props {
  work: Work;
}

/** The program is run only for a student whom the marker stays on. */
const RUN_AFTER_MS = 500;

export function Source({ session, work }: WorkProps): VNode {
  const pane = useRef<HTMLElement>(null);
  // The arrow keys and the space bar then scroll the source.
  useEffect(() => {
    if (document.activeElement === document.body) pane.current?.focus({ preventScroll: true, focusVisible: false });
  }, []);
  return (
    <section ref={pane} class="pane code" aria-label="Source" tabIndex={0}>
      {work.source.map((file) => (
        <File key={file.name} session={session} file={file} />
      ))}
      {work.source.length === 0 && <p class="card aside">No source was graded.</p>}
    </section>
  );
}

/** The other files, a run of the program, and what grading found. */
export function Beside({ session, work }: WorkProps): VNode {
  const { view, place, check } = session;
  const own = work.evidence[place.item];
  const found = own && (
    <div class="card">
      <h2>For this item</h2>
      <Escaped html={own} />
    </div>
  );
  const isByHand = check?.isManual ?? true;
  const lost = view.student.checks.filter(
    ({ id, status }) => id !== place.item && !["passed", "review"].includes(status),
  );
  return (
    <section class="pane beside" aria-label="Other files and evidence" tabIndex={0}>
      {!isByHand && found}
      {work.others.map((file) => (
        <File key={file.name} session={session} file={file} />
      ))}
      {work.unshown.length > 0 && <p class="card aside">Also handed in: {work.unshown.join(", ")}</p>}
      <Run id={place.id} hidesNames={session.hidesNames} key={`${view.student.code} ${session.hidesNames}`} />
      {isByHand && found}
      {lost.map(({ id, name, message, status }) => (
        <details class="card" key={id}>
          <summary>
            <span class={`badge ${status}`}>{status === "error" ? "Not graded" : "Failed"}</span> {name}
          </summary>
          <p class="message">{message}</p>
          <Escaped html={work.evidence[id] ?? ""} />
        </details>
      ))}
    </section>
  );
}

function Run({ id, hidesNames }: { id: string; hidesNames: boolean }): VNode | null {
  const [answer, setAnswer] = useState<Transcript | Error>();
  useEffect(() => {
    const controller = new AbortController();
    const ask = (): Promise<void> =>
      request<Transcript>("transcript", { id, hidesNames }, controller).then(setAnswer, setAnswer);
    const timer = setTimeout(ask, RUN_AFTER_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [id, hidesNames]);
  if (answer === undefined || (!(answer instanceof Error) && answer.html === "")) return null;
  return (
    <div class="card run">
      <h2>A run of the program</h2>
      {answer instanceof Error ? <p class="aside">{answer.message}</p> : <Escaped html={answer.html} />}
    </div>
  );
}

function File({ session, file }: Props & { file: FileView }): VNode {
  const { name, path, lines, cut } = file;
  const comments = new Map(
    session.view.student.slots
      .filter(({ key }) => key.member === "")
      .map((slot) => [slot.key.check, combined(slot).comment]),
  );
  const open = (line: number): void =>
    session.run(() => {
      session.dialog = { kind: "line", file: name, line };
    });
  return (
    <details class="card flush file" open>
      <summary>
        <code>{path}</code>
      </summary>
      <ol class="lines">
        {lines.map((spans, at) => {
          const comment = comments.get(`${name}:${at + 1}`);
          return (
            <li key={at} class={comment ? "commented" : undefined}>
              <button type="button" tabIndex={-1} aria-label={`Comment on line ${at + 1}`} onClick={() => open(at + 1)}>
                {at + 1}
              </button>
              <code>
                {spans.map(([text, kind], index) =>
                  kind ? (
                    <span key={index} class={`is-${kind}`}>
                      {text}
                    </span>
                  ) : (
                    text
                  ),
                )}
              </code>
              {comment && <p class="line-comment message">{comment}</p>}
            </li>
          );
        })}
      </ol>
      {cut > 0 && <p class="aside">{cut} more lines are not shown.</p>}
    </details>
  );
}
