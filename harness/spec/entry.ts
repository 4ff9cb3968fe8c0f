import { InputError } from "../model/faults.ts";

export interface Origin {
  file: string;
  line: number;
  /** A scalar as it was typed, so that `007` and `1.50` can be used as text. */
  source?: string;
}

/** A value in a spec that knows where it was written. */
export class Entry {
  readonly value: unknown;
  readonly origin: Origin;
  readonly children: Map<string, Entry>;

  private constructor(value: unknown, origin: Origin, children: Map<string, Entry>) {
    this.value = value;
    this.origin = origin;
    this.children = children;
  }

  static scalar(value: unknown, origin: Origin): Entry {
    return new Entry(value, origin, new Map());
  }

  static list(items: Entry[], origin: Origin): Entry {
    return new Entry(
      items.map(({ value }) => value),
      origin,
      new Map(items.map((item, index) => [String(index), item])),
    );
  }

  static mapping(pairs: [string, Entry][], origin: Origin): Entry {
    return new Entry(Object.fromEntries(pairs.map(([key, { value }]) => [key, value])), origin, new Map(pairs));
  }

  get isList(): boolean {
    return Array.isArray(this.value);
  }

  get isScalar(): boolean {
    return typeof this.value !== "object" || this.value === null;
  }

  /** A list's items. Anything else counts as a list of one. */
  get items(): Entry[] {
    return this.isList ? [...this.children.values()] : [this];
  }

  get text(): string {
    return typeof this.value === "string" ? this.value : (this.origin.source ?? String(this.value));
  }

  get(key: string): Entry | undefined {
    return this.children.get(key);
  }

  /** The value under a key, whose type the schema has checked. */
  read<Type>(key: string): Type | undefined {
    return this.get(key)?.value as Type | undefined;
  }

  need(key: string): Entry {
    return this.get(key) ?? this.fail(`"${key}" is missing here.`);
  }

  /** Those of these keys that are present. */
  has(...keys: string[]): string[] {
    return keys.filter((key) => this.children.has(key));
  }

  /** A copy with each child replaced, or left out where `change` gives nothing. */
  map(change: (child: Entry) => Entry | undefined): Entry {
    if (this.isScalar) return this;
    const pairs = [...this.children].flatMap(([key, child]): [string, Entry][] => {
      const changed = change(child);
      return changed === undefined ? [] : [[key, changed]];
    });
    return this.isList
      ? Entry.list(
          pairs.map(([, child]) => child),
          this.origin,
        )
      : Entry.mapping(pairs, this.origin);
  }

  fail(message: string): never {
    throw new InputError(`${this.origin.file}:${this.origin.line}: ${message}`);
  }
}
