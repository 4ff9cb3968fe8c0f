import type { Callback } from "./host.ts";

type Adapt = (body: Callback, isRow: boolean) => Callback;

/**
 * `describe` or `test`, with each body passed through `adapt`, however it is reached: `test.skip.each(rows)(name, body)`.
 * `aliases` gives other names to members.
 */
export function adaptCallbacks<Api extends object>(api: Api, adapt: Adapt, aliases = new Map<unknown, string>()): Api {
  const wrap = (value: unknown, isRow: boolean): unknown =>
    typeof value !== "function"
      ? value
      : new Proxy(value, {
          get: (_, key) => wrap(Reflect.get(value, aliases.get(key) ?? key), key === "each"),
          apply(_, self, args: unknown[]) {
            // The first argument is a name, which may be a class, or else a table, whose cells may be functions.
            const isBody = (arg: unknown, at: number): arg is Callback =>
              at > 0 && typeof arg === "function" && !Array.isArray(args[0]);
            const adapted = args.map((arg, at) => (isBody(arg, at) ? adapt(arg, isRow) : arg));
            // Jest prints a row's value for `%p`, which vitest lacks.
            if (isRow && typeof args[0] === "string")
              adapted[0] = args[0].replace(/%./g, (mark) => (mark === "%p" ? "%j" : mark));
            return wrap(Reflect.apply(value, self, adapted), isRow);
          },
        });
  return wrap(api, false) as Api;
}
