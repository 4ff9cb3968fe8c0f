import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { getRequestListener, type HttpBindings } from "@hono/node-server";
import { Type } from "@sinclair/typebox";
import { Value } from "@sinclair/typebox/value";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { secureHeaders } from "hono/secure-headers";
import pLimit from "p-limit";
import { InputError, messageOf } from "../model/errors.ts";
import { MarkChange } from "../model/mark-change.ts";
import { PACKAGE_ROOT } from "../sandbox/paths.ts";
import type { Saved } from "./api.ts";
import { guard } from "./guard.ts";
import type { Asked, Marking } from "./marking.ts";
import { ConflictError } from "./plan.ts";

interface ServerOptions {
  port: number;
  /** Grades the class again, and writes its reports. */
  regrade(): Promise<Marking>;
}

export interface MarkingServer {
  /** It holds the secret. */
  address: string;
  /** Stops listening, and then brings the reports up to date. */
  finish(): Promise<void>;
}

const MOST_MB = 50;
const FILES = {
  "/": ["harness/marking/page/index.html", "text/html"],
  "/page.js": ["dist/marking-page.js", "text/javascript"],
  "/page.css": ["dist/marking-page.css", "text/css"],
} as const;
const POLICY = {
  defaultSrc: ["'none'"],
  scriptSrc: ["'self'"],
  styleSrc: ["'self'"],
  connectSrc: ["'self'"],
  imgSrc: ["data:"],
  baseUri: ["'none'"],
  formAction: ["'none'"],
  frameAncestors: ["'none'"],
};

export async function serve(first: Marking, { port, regrade }: ServerOptions): Promise<MarkingServer> {
  let marking = first;
  const secret = randomBytes(24).toString("base64url");
  // Students' code is run for one purpose at a time, so that paging through a class can't flood the machine.
  const inTurn = pLimit(1);
  const update = (): Promise<void> =>
    inTurn(async () => {
      marking = await regrade();
    });

  const root = new Hono<{ Bindings: HttpBindings }>();
  root.use(secureHeaders({ contentSecurityPolicy: POLICY, strictTransportSecurity: false }), guard(secret));
  root.use(bodyLimit({ maxSize: MOST_MB * 2 ** 20 }), (context, next) => {
    context.header("Cache-Control", "no-store");
    return next();
  });
  root.onError((error, context) =>
    context.text(messageOf(error), error instanceof ConflictError ? 409 : error instanceof InputError ? 400 : 500),
  );
  root.get(`/${secret}`, (context) => context.redirect(`/${secret}/`));
  for (const [route, [file, type]] of Object.entries(FILES)) {
    const text = readFileSync(path.join(PACKAGE_ROOT, file), "utf8");
    root.get(`/${secret}${route}`, (context) => context.body(text, 200, { "Content-Type": `${type}; charset=utf-8` }));
  }
  const app = root.basePath(`/${secret}`);
  app.get("/view", (context) => context.json(marking.view(askedIn(context))));
  app.get("/work", async (context) => context.json(await marking.work(askedIn(context))));
  app.get("/alike", (context) =>
    context.json(marking.alike(askedIn(context).id ?? "", context.req.query("check") ?? "")),
  );
  app.get("/transcript", (context) =>
    inTurn(async () => context.json(context.req.raw.signal.aborted ? {} : await marking.transcript(askedIn(context)))),
  );
  app.post("/changes", async (context) => {
    const asked: unknown = await context.req.json().catch(() => undefined);
    if (!Value.Check(Type.Array(MarkChange), asked)) throw new InputError("This is not a list of changes.");
    const changes = await marking.save(asked);
    return context.json({ changes, view: marking.view(askedIn(context)) } satisfies Saved);
  });
  app.post("/reports", async (context) => {
    await update();
    return context.json(marking.warnings);
  });

  const server = createServer(getRequestListener(root.fetch, { overrideGlobalObjects: false }));
  await once(server.listen(port, "127.0.0.1"), "listening").catch((error) => {
    throw new InputError(`--port: ${messageOf(error)}`);
  });
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/${secret}/`,
    async finish() {
      server.close();
      server.closeAllConnections();
      await update();
    },
  };
}

function askedIn({ req }: Context): Asked {
  return { id: req.query("id"), hidesNames: req.query("hidesNames") === "true" };
}
