import { setTimeout } from "node:timers/promises";
import { Type } from "@sinclair/typebox";
import { expect, test } from "vitest";
import { HarnessError } from "../../harness/model/errors.ts";
import { NODE } from "../../harness/sandbox/contain.ts";
import { detectIsolation } from "../../harness/sandbox/isolation.ts";
import { Service } from "../../harness/sandbox/service.ts";

// It crashes on "always", and on "tired" unless that is its first request.
const WORKER = `console.log("ready"); let asked = 0;
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  if (++asked > 1 && line.includes("tired") || line.includes("always")) process.exit(9);
  console.log(JSON.stringify({ asked }));
});`;

const Asked = Type.Object({ asked: Type.Number() });

test("a worker that crashes is replaced and asked again, and then costs that request alone", async () => {
  const launch = async () => ({ command: NODE, args: () => ["-e", WORKER], readable: [] });
  const service = new Service({ name: "the worker", launch, isolation: await detectIsolation(), size: 1 });
  const answers = await Promise.allSettled(
    ["fine", "fine", "tired", "always", "fine"].map((request) => service.ask(request, Asked)),
  );
  await service.close();
  expect(answers.map(({ value }) => value?.asked)).toEqual([1, 2, 1, undefined, 1]);
  expect(answers[3].reason).toBeInstanceOf(HarnessError);
  expect(answers[3].reason.message).toContain("the worker stopped: exit code 9");
});

test("a response of the wrong shape is the harness's error", async () => {
  const launch = async () => ({ command: NODE, args: () => ["-e", WORKER], readable: [] });
  const service = new Service({ name: "the worker", launch, isolation: await detectIsolation(), size: 1 });
  const asking = service.ask("fine", Type.Object({ asked: Type.String() })).finally(() => service.close());
  await expect(asking).rejects.toThrow(HarnessError);
  await expect(asking).rejects.toThrow("the worker gave a response that labgrade can't read");
});

test("a warm-up has started its worker by the time it resolves, and hides a failure", async () => {
  const isolation = await detectIsolation();
  let launches = 0;
  const launch = async () => {
    await setTimeout(20);
    launches += 1;
    return { command: NODE, args: () => ["-e", WORKER], readable: [] };
  };
  const service = new Service({ name: "the worker", launch, isolation, size: 1 });
  await service.warmUp("fine");
  expect(launches).toBe(1);
  expect(await service.ask("fine", Asked).finally(() => service.close())).toEqual({ asked: 2 });

  const missing = new Service({
    name: "the worker",
    launch: () => Promise.reject(new Error("gone")),
    isolation,
    size: 1,
  });
  await missing.warmUp("fine");
  await expect(missing.ask("fine", Asked)).rejects.toThrow("gone");
});
