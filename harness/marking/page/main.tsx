import { render } from "preact";
import { App } from "./app.tsx";
import { onKeyDown } from "./keys.ts";
import { Session } from "./session.ts";

const KEPT = "marking";

const session: Session = new Session(() => {
  render(<App session={session} />, document.body);
  const { place, order, hidesNames } = session;
  if (session.view !== undefined) sessionStorage.setItem(KEPT, JSON.stringify({ place, order, hidesNames }));
});

session.run(async () => {
  const kept = sessionStorage.getItem(KEPT);
  Object.assign(session, JSON.parse(kept ?? "{}"));
  await session.go({});
  if (kept === null) session.place.item = session.listed.todo[0] ?? session.listed.done[0] ?? session.place.item;
});

document.addEventListener("keydown", (event) => onKeyDown(session, event));
// The file may have been changed in another window. A dialog keeps what it showed, so that its save finds the conflict.
window.addEventListener("focus", () => {
  if (session.dialog === undefined && session.failure === undefined)
    session.run(() => session.dialog ?? session.go({}));
});
window.addEventListener("beforeunload", (event) => {
  if (session.status === "Saving…" || session.failure?.retry !== undefined) event.preventDefault();
});
