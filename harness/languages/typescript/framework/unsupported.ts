/** `await` and the printing of a value look for these on any object. */
const PROBED = /^(then|toJSON|asymmetricMatch|nodeType|tagName|\$\$typeof|_.*|@@.*)$/;

/** Reading a member that the object lacks calls `refuse`, so that a gap of ours is never taken for a failed test. */
export function refusingOthers<Api extends object>(api: Api, refuse: (name: string) => never): Api {
  return new Proxy(api, {
    get: (_, key) => (typeof key === "symbol" || key in api || PROBED.test(key) ? Reflect.get(api, key) : refuse(key)),
  });
}
