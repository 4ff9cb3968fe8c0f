import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { FailureNotice, type Props } from "./parts.tsx";

interface FormProps extends Props {
  title: string;
  /** The label of the button that Enter presses. Without one there is only a button to close. */
  action?: string;
  onSubmit?(text: (name: string) => string): unknown;
  /** Enter in the first field goes on to the comment, while that is empty. */
  wantsComment?: boolean;
  children: ComponentChildren;
}

interface FieldProps {
  name: string;
  label: string;
  value?: string;
  hint?: string;
  isLong?: boolean;
  onInput?(text: string): void;
}

/** A dialog that stays open, with what was typed, until that is saved. */
export function Form({ session, title, action, onSubmit, wantsComment, children }: FormProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector("input")?.select();
    return () => element?.close();
  }, []);
  session.submit = async () => {
    const comment = form.current?.querySelector("textarea");
    if (wantsComment && comment?.value === "" && document.activeElement instanceof HTMLInputElement)
      return comment.focus();
    const data = new FormData(form.current ?? undefined);
    await onSubmit?.((name) => String(data.get(name) ?? "").trim());
  };
  const close = (event: Event): void => {
    event.preventDefault();
    session.run(() => {
      if (session.failure !== undefined) session.status = "Nothing was changed";
      [session.dialog, session.failure] = [undefined, undefined];
    });
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    session.run(() => session.dialog && session.submit?.());
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const isEnter = event.key === "Enter" && !event.shiftKey && !event.isComposing;
    if (!isEnter || session.isBusy || !(event.target instanceof HTMLTextAreaElement)) return;
    // The page's own handler would take this key for one that was typed ahead.
    event.stopPropagation();
    submit(event);
  };
  return (
    <dialog ref={dialog} aria-label={title} onCancel={close}>
      <form ref={form} onSubmit={submit} onKeyDown={onKeyDown}>
        <h2>{title}</h2>
        {children}
        <FailureNotice session={session} />
        <div class="actions">
          {action !== undefined && (
            <button type="submit" class="primary">
              {action}
            </button>
          )}
          <button type="button" onClick={close}>
            {action === undefined ? "Close" : "Cancel"}
          </button>
        </div>
      </form>
    </dialog>
  );
}

export function Field({ name, label, value = "", hint, isLong, onInput }: FieldProps): VNode {
  // A later drawing must not replace what has been typed.
  const first = useRef(value).current;
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: It holds one of two controls.
    <label>
      {label} <span class="aside">{hint}</span>
      {isLong ? (
        <textarea name={name} rows={3} defaultValue={first} />
      ) : (
        <input
          name={name}
          autocomplete="off"
          defaultValue={first}
          onInput={(event) => onInput?.(event.currentTarget.value)}
        />
      )}
    </label>
  );
}

/** The number with a decimal point, or blank. It throws what is wrong with anything else. */
export function numberIn(text: string, what: string, most: number = Number.POSITIVE_INFINITY): string {
  if (text === "") return text;
  if (!/^(\d+([.,]\d{0,2})?|[.,]\d\d?)$/.test(text)) throw new Error(`${what} should be a number such as 2 or 2.5.`);
  const number = Number(text.replace(",", "."));
  if (number > most) throw new Error(`${number} is more than the most, which is ${most}.`);
  return String(number);
}
