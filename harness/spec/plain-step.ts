import type { Action, Expression } from "../model/action.ts";

const NAME = /[A-Za-z_$][\w$]*/y;
const NUMBER = /-?(0|[1-9]\d*)(\.\d+)?(?![\w$.])/y;
const TEXT = /"([ !#-[\]-~]|\\["\\nt])*"/y;
const TYPE = /([A-Z]\w*|int|long|double|float|short|byte|char)\b(<[A-Z]\w*>)?(\[\])?/y;
const WORDS: Record<string, Expression> = {
  null: { kind: "null" },
  true: { kind: "boolean", value: true },
  false: { kind: "boolean", value: false },
};
/** Words that may be more than a name to TypeScript. */
const KEYWORD =
  /^(abstract|accessor|as|async|await|break|case|catch|class|const|continue|debugger|declare|default|delete|do|else|enum|export|extends|false|finally|for|function|global|if|implements|import|in|instanceof|interface|let|module|namespace|new|null|of|package|private|protected|public|readonly|return|satisfies|static|super|switch|this|throw|true|try|type|typeof|using|var|void|while|with|yield)$/;

class NotPlain extends Error {}

/**
 * Reads a step that is written in the usual way, and gives nothing for any other. Loading TypeScript's own parser
 * would be a third of a student's `check`, so that is kept for the rest, and for saying what is wrong.
 */
export function readPlainStep(code: string): Action | undefined {
  let at = 0;
  const take = (token: RegExp | string): string | undefined => {
    while (code[at] === " ") at += 1;
    const found =
      typeof token === "string"
        ? [token].find(() => code.startsWith(token, at))
        : Object.assign(token, { lastIndex: at }).exec(code)?.[0];
    at += found?.length ?? 0;
    return found;
  };
  const giveUp = (): never => {
    throw new NotPlain();
  };
  const need = (token: RegExp | string): string => take(token) ?? giveUp();
  const name = (word: string = need(NAME)): string => (KEYWORD.test(word) ? giveUp() : word);
  const listTo = (end: string): Expression[] => {
    const items: Expression[] = [];
    while (!take(end)) {
      if (items.length > 0) need(",");
      items.push(expression());
    }
    return items;
  };
  const start = (): Expression => {
    const text = take(TEXT);
    if (text !== undefined) return { kind: "text", value: JSON.parse(text) as string };
    if (take("[")) return { kind: "array", items: listTo("]") };
    const word = need(NAME);
    if (word !== "new") return (Object.hasOwn(WORDS, word) && WORDS[word]) || { kind: "name", name: name(word) };
    const type = name();
    need("(");
    return { kind: "new", type, args: listTo(")") };
  };
  const chain = (target: Expression): Expression => {
    if (take(".")) return chain({ kind: "member", target, name: need(NAME) });
    if (take("[")) {
      const index = expression();
      need("]");
      return chain({ kind: "index", target, index });
    }
    const calls = (target.kind === "name" || target.kind === "member") && take("(");
    return calls ? chain({ kind: "call", callee: target, args: listTo(")") }) : target;
  };
  const expression = (): Expression => {
    const text = take(NUMBER);
    const value: Expression = text === undefined ? chain(start()) : { kind: "number", text };
    return take("as ") ? { kind: "cast", value, type: need(TYPE) } : value;
  };
  const statement = (): Action => {
    if (take("const ") ?? take("let ")) {
      const declared = name();
      need("=");
      return { kind: "declare", name: declared, value: expression() };
    }
    const value = expression();
    const assigns = ["name", "member", "index"].includes(value.kind) && take("=");
    return assigns ? { kind: "assign", target: value, value: expression() } : { kind: "evaluate", value };
  };

  try {
    const action = statement();
    return /^ *;?\s*$/.test(code.slice(at)) ? action : undefined;
  } catch (error) {
    if (error instanceof NotPlain) return undefined;
    throw error;
  }
}
