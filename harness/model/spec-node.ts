import { InputError } from "./errors.ts";

export interface Origin {
  file: string;
  line: number;
  /** A scalar as it was typed, so that `007` and `1.50` can be used as text. */
  source?: string;
}

/** A value in a spec that knows where it was written. */
export class SpecNode {
  readonly value: unknown;
  readonly origin: Origin;
  readonly children: Map<string, SpecNode>;

  private constructor(value: unknown, origin: Origin, children: Map<string, SpecNode>) {
    this.value = value;
    this.origin = origin;
    this.children = children;
  }

  static scalar(value: unknown, origin: Origin): SpecNode {
    return new SpecNode(value, origin, new Map());
  }

  static list(items: SpecNode[], origin: Origin): SpecNode {
    return new SpecNode(
      items.map(({ value }) => value),
      origin,
      new Map(items.map((item, index) => [String(index), item])),
    );
  }

  static mapping(pairs: [string, SpecNode][], origin: Origin): SpecNode {
    return new SpecNode(Object.fromEntries(pairs.map(([key, { value }]) => [key, value])), origin, new Map(pairs));
  }

  get isList(): boolean {
    return Array.isArray(this.value);
  }

  get isScalar(): boolean {
    return typeof this.value !== "object" || this.value === null;
  }

  /** A list's items. Anything else counts as a list of one. */
  get items(): SpecNode[] {
    return this.isList ? [...this.children.values()] : [this];
  }

  get text(): string {
    return typeof this.value === "string" ? this.value : (this.origin.source ?? String(this.value));
  }

  get(key: string): SpecNode | undefined {
    return this.children.get(key);
  }

  /** The value under a key, whose type the schema has checked. */
  read<Type>(key: string): Type | undefined {
    return this.get(key)?.value as Type | undefined;
  }

  need(key: string): SpecNode {
    return this.get(key) ?? this.fail(`"${key}" is missing here.`);
  }

  /** Those of these keys that are present. */
  has(...keys: string[]): string[] {
    return keys.filter((key) => this.children.has(key));
  }

  /** A copy with each child replaced, or left out where `change` gives nothing. */
  map(change: (child: SpecNode) => SpecNode | undefined): SpecNode {
    if (this.isScalar) return this;
    const pairs = [...this.children].flatMap(([key, child]): [string, SpecNode][] => {
      const changed = change(child);
      return changed === undefined ? [] : [[key, changed]];
    });
    return this.isList
      ? SpecNode.list(
          pairs.map(([, child]) => child),
          this.origin,
        )
      : SpecNode.mapping(pairs, this.origin);
  }

  fail(message: string): never {
    throw new InputError(`${this.origin.file}:${this.origin.line}: ${message}`);
  }
}
