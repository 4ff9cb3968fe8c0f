import { readdirSync } from "node:fs";
import path from "node:path";
import type { Command } from "commander";
import pMap from "p-map";
import { collectClass } from "../course/collect.ts";
import { publish } from "../course/publish.ts";
import { Cache } from "../grading/cache.ts";
import { Grader } from "../grading/grader.ts";
import { InputError } from "../model/faults.ts";
import { tableText } from "../reporters/terminal/table.ts";
import { exists } from "../spec/files.ts";
import { loadLab } from "../spec/load.ts";
import { EXIT } from "./exit.ts";
import { isolationOption, jobsOption, type RunOptions } from "./options.ts";
import { paint, print, progress } from "./terminal.ts";
import { withWorkshop } from "./workshop.ts";

interface Options extends RunOptions {
  out?: string;
}

export function define(program: Command): void {
  program
    .command("grade")
    .description("grade a class")
    .argument("[spec]", "the lab's YAML spec (default: every lab under specs/)")
    .argument("[submissions]", "a folder or zip with an entry for each student (default: submissions/<lab>)")
    .option("--out <dir>", "where the reports go (default: reports/<lab>)")
    .addOption(jobsOption())
    .addOption(isolationOption())
    .action(grade);
}

async function grade(spec: string | undefined, submissions: string | undefined, options: Options): Promise<void> {
  const labs = (spec === undefined ? allSpecs() : [spec]).map(loadLab);
  await withWorkshop(options, async (workshop, jobs) => {
    for (const lab of labs) {
      const collection = await collectClass(submissions ?? path.join("submissions", lab.id));
      const out =
        spec === undefined
          ? path.join(options.out ?? "reports", lab.id)
          : (options.out ?? path.join("reports", lab.id));
      const grader = new Grader(lab, { workshop, cache: new Cache(path.join(out, ".cache")) });
      const counter = progress(`Grading ${lab.id}`, collection.entries.length);
      const grades = await pMap(
        collection.entries,
        (entry) =>
          entry
            .open()
            .then(
              (submission) => grader.grade(submission),
              (error) => grader.ungraded(entry.id, error),
            )
            .finally(counter.step),
        { concurrency: jobs },
      ).finally(() => grader.close());
      counter.end();
      const { results } = await publish({ lab, collection, out, released: false }, await grader.results(grades));
      print(tableText(results, paint));
      if (grades.some(({ state }) => state === "error")) process.exitCode = EXIT.notGraded;
    }
  });
}

function allSpecs(): string[] {
  const specs = exists("specs", "folder") ? readdirSync("specs").filter((name) => /\.ya?ml$/.test(name)) : [];
  if (specs.length === 0)
    throw new InputError("There is no spec under specs/. Name one: labgrade grade SPEC SUBMISSIONS");
  return specs.sort().map((name) => path.join("specs", name));
}
