import type { ComponentChildren, VNode } from "preact";
import { press } from "./keys.ts";
import type { Session } from "./session.ts";

export interface Props {
  session: Session;
}

interface KeyButtonProps extends Props {
  shortcut: string;
  children: ComponentChildren;
  class?: string;
  pressed?: boolean;
}

/** A button that does what a key does, and shows the key. */
export function KeyButton({ session, shortcut, children, pressed, class: name }: KeyButtonProps): VNode {
  return (
    <button
      type="button"
      class={name}
      aria-pressed={pressed}
      aria-keyshortcuts={shortcut}
      onClick={() => press(session, shortcut)}
    >
      <Key name={shortcut} />
      {children}
    </button>
  );
}

export function Key({ name }: { name: string }): VNode {
  return (
    <span class="key" aria-hidden="true">
      {name}
    </span>
  );
}

/** HTML that the server made with the reports' own template, which escapes every value. */
export function Escaped({ html }: { html: string }): VNode {
  return <div dangerouslySetInnerHTML={{ __html: html }} />;
}

export function FailureNotice({ session }: Props): VNode | null {
  const { failure, dialog } = session;
  if (failure === undefined) return null;
  return (
    <div class="failure failed" role="alert">
      <p>
        <b>{failure.title}.</b> {failure.message}
      </p>
      {dialog === undefined && failure.retry && (
        <KeyButton session={session} shortcut="r">
          Try again
        </KeyButton>
      )}
      {dialog === undefined && (
        <button type="button" onClick={() => press(session, "Escape")}>
          <Key name="Esc" />
          {failure.retry ? "Drop the change" : "Close"}
        </button>
      )}
    </div>
  );
}
