import { createHash, timingSafeEqual } from "node:crypto";
import type { HttpBindings } from "@hono/node-server";
import type { MiddlewareHandler } from "hono";

/**
 * Refuses a request unless its path starts with the secret and it comes from this machine's own page. The host is
 * checked because another site can make its own name lead to this machine.
 */
export function guard(secret: string): MiddlewareHandler<{ Bindings: HttpBindings }> {
  const digestOf = (text: string): Buffer => createHash("sha256").update(text).digest();
  return async (context, next) => {
    const { headers, socket, method } = context.env.incoming;
    const { host = "", origin } = headers;
    const isLocal = ["127.0.0.1", "localhost"].some((name) => host === `${name}:${socket.localPort}`);
    const isOwn = origin === undefined ? method === "GET" : origin === `http://${host}`;
    const hasSecret = timingSafeEqual(digestOf(context.req.path.split("/")[1] ?? ""), digestOf(secret));
    if (isLocal && isOwn && hasSecret) return next();
    return context.text("Open the whole address that labgrade mark printed.", 403);
  };
}
