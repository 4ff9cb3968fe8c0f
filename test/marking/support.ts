import { readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "csv-parse/sync";
import { execa } from "execa";
import type { Saved, View } from "../../harness/marking/api.ts";
import type { Results } from "../../harness/model/grade.ts";
import type { RowValues } from "../../harness/model/mark-change.ts";
import { BLANK } from "../../harness/model/mark-rows.ts";
import { afterFile } from "../support/cleanup.ts";
import { ROOT } from "../support/cli.ts";
import { folderOf } from "../support/files.ts";

export const ARGS = ["lab.yaml", "class", "--out", "out", "--marks", "marks.csv", "--roster", "roster.csv"];

export const SPEC = `formatVersion: 1
lab: greeter
title: Greeter
reference: reference
submit: [greet]
deadline: { due: 2027-03-05 23:59, zone: UTC, percentPerDay: 10 }
checks:
  - { id: greets, name: It greets, points: 4, run: greet, prints: "Hello" }
  - id: header
    name: The header is complete
    points: 2
    manual: Look for the author.
    rubric:
      - { id: no-author, deduct: 1.5, comment: The author is missing. }
      - { id: no-date, deduct: 1, comment: The date is missing. }
  - { id: design, name: The design is clear, points: 4, manual: Look at the names. }
`;

const GREET = 'const word = "Hello";\nconsole.log(word);\n';

/** Ada, Bo and Cy, with any more files. */
export function classOf(more: Record<string, string | Uint8Array> = {}) {
  return folderOf({
    "lab.yaml": SPEC,
    "reference/typescript/greet.ts": GREET,
    "roster.csv": "id,name\n101,Ada Sample\n102,Bo Sample\n103,Cy Sample\n",
    "class/101/greet.ts": `// By Ada Sample\n${GREET}`,
    "class/102/greet.ts": GREET,
    "class/103/greet.ts": GREET.replace("Hello", "Bye"),
    ...more,
  });
}

/** Starts the built command, and waits for its address. */
export async function startMarking(folder: string, args: string[] = ARGS) {
  const options = { cwd: folder, reject: false, all: true, env: { GITHUB_ACTIONS: undefined } } as const;
  const child = execa(process.execPath, [path.join(ROOT, "dist/labgrade.js"), "mark", ...args], options);
  afterFile(() => child.kill("SIGTERM"));
  const address = await new Promise<string>((resolve, reject) => {
    child.stdout.on("data", (text) => /http:\S+/.test(text) && resolve(/http:\S+/.exec(text)[0]));
    child.then(({ all }) => reject(new Error(all)));
  });
  const view = async (id = ""): Promise<View> => (await fetch(`${address}view?id=${id}`)).json();
  const post = (route: string, body: unknown) =>
    fetch(address + route, {
      method: "POST",
      body: JSON.stringify(body),
      headers: { origin: new URL(address).origin },
    });
  /** Changes a row as the page does, from what it is now. */
  const set = async (id: string, check: string, values: Partial<RowValues>) => {
    const before = (await view(id)).student.slots.find(({ key }) => key.check === check)?.rows ?? [];
    const change = { key: { id, member: "", check, item: "" }, before, after: [{ ...BLANK, ...values }] };
    const response = await post(`changes?id=${id}`, [change]);
    if (!response.ok) throw new Error(await response.text());
    return (await response.json()) as Saved;
  };
  const stop = (signal: "SIGINT" | "SIGKILL" = "SIGINT") => {
    child.kill(signal);
    return child;
  };
  return { address, pid: child.pid, view, post, set, stop };
}

export function rowsIn(folder: string, name = "marks.csv"): Record<string, string>[] {
  return parse(readFileSync(path.join(folder, name)), { bom: true, columns: true });
}

export function gradesIn(folder: string) {
  const results: Results = JSON.parse(readFileSync(path.join(folder, "out/results.json"), "utf8"));
  return Object.fromEntries(results.submissions.map((grade) => [grade.id, grade]));
}
