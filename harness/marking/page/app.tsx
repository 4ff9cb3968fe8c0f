import type { VNode } from "preact";
import { Dialogs } from "./dialogs.tsx";
import { Panel } from "./panel.tsx";
import { FailureNotice, KeyButton, type Props } from "./parts.tsx";
import { Beside, Source } from "./work.tsx";

export function App({ session }: Props): VNode {
  const { view, work, warnings } = session;
  if (view === undefined || work === undefined) return <FailureNotice session={session} />;
  document.title = `Marking · ${view.title}`;
  const closeWarnings = (): void => session.run(() => warnings.splice(0));
  return (
    <>
      <TopBar session={session} />
      <main>
        {session.dialog === undefined && <FailureNotice session={session} />}
        {warnings.length > 0 && (
          <div class="failure review" role="alert">
            <p class="message">{warnings.slice(0, 5).join("\n")}</p>
            <button type="button" onClick={closeWarnings}>
              Close
            </button>
          </div>
        )}
        <div class="panes">
          <Panel session={session} />
          <Source key={view.student.id} session={session} work={work} />
          <Beside key={`beside ${view.student.id}`} session={session} work={work} />
        </div>
      </main>
      <Dialogs session={session} />
    </>
  );
}

function TopBar({ session }: Props): VNode {
  const { view, order, hidesNames, status } = session;
  const done = view.students.reduce((sum, student) => sum + student.done.length, 0);
  const all = view.students.reduce((sum, student) => sum + student.todo.length, done);
  return (
    <header>
      <div class="lab">
        <p class="eyebrow">{view.title}</p>
        <p class="progress">
          <progress value={all === 0 ? 1 : done} max={all || 1} aria-label="Marked" />
          <span>{all === 0 ? "Nothing waits" : `${done} of ${all} marked`}</span>
        </p>
      </div>
      <p class="status aside" role="status">
        {status || `Marking as ${view.author}, into ${view.file}`}
      </p>
      <nav aria-label="Tools">
        <KeyButton session={session} shortcut="/">
          Find
        </KeyButton>
        <KeyButton session={session} shortcut="m">
          By {order}
        </KeyButton>
        <KeyButton session={session} shortcut="h" pressed={hidesNames}>
          Hide names
        </KeyButton>
        <KeyButton session={session} shortcut="u">
          Undo
        </KeyButton>
        <KeyButton session={session} shortcut="w">
          Write reports
        </KeyButton>
        <KeyButton session={session} shortcut="?">
          Keys
        </KeyButton>
      </nav>
    </header>
  );
}
