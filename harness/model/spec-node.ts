import { InputError } from "./errors.ts";

export interface Origin {
  file: string;
  line: number;
  /** A scalar as it was typed, so that `007` and `1.50` can be used as text. */
  source?: string;
}

type Mapping<Value> = Exclude<Extract<Value, object>, unknown[]>;
type KeyOf<Value> = unknown extends Value ? string : keyof Mapping<Value> & string;
type FieldOf<Value, Key> = Key extends keyof Mapping<Value>
  ? unknown extends Value
    ? unknown
    : Exclude<Mapping<Value>[Key], undefined>
  : unknown;
type ItemOf<Value> = Value extends (infer Item)[] ? Item : Value;

/** A value in a spec that knows where it was written. Its type comes from the schema that it was validated against. */
export class SpecNode<Value = unknown> {
  readonly value: Value;
  readonly origin: Origin;
  readonly children: Map<string, SpecNode>;

  private constructor(value: Value, origin: Origin, children: Map<string, SpecNode>) {
    this.value = value;
    this.origin = origin;
    this.children = children;
  }

  static scalar(value: unknown, origin: Origin): SpecNode {
    return new SpecNode(value, origin, new Map());
  }

  static list(items: SpecNode[], origin: Origin): SpecNode {
    const children = new Map(items.map((item, index) => [String(index), item]));
    const values = items.map(({ value }) => value);
    return new SpecNode(values, origin, children);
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

  get text(): string {
    return typeof this.value === "string" ? this.value : (this.origin.source ?? String(this.value));
  }

  /** A list's items. Anything else counts as a list of one. */
  items<Own>(this: SpecNode<Own>): SpecNode<ItemOf<Own>>[] {
    return (this.isList ? [...this.children.values()] : [this]) as SpecNode<ItemOf<Own>>[];
  }

  get<Own, Key extends KeyOf<Own>>(this: SpecNode<Own>, key: Key): SpecNode<FieldOf<Own, Key>> | undefined {
    return this.children.get(key) as SpecNode<FieldOf<Own, Key>> | undefined;
  }

  need<Own, Key extends KeyOf<Own>>(this: SpecNode<Own>, key: Key): SpecNode<FieldOf<Own, Key>> {
    return this.get(key) ?? this.fail(`"${key}" is missing here.`);
  }

  /** Those of these keys that are present. */
  has<Key extends string>(...keys: Key[]): Key[] {
    return keys.filter((key) => this.children.has(key));
  }

  /** A copy with each child replaced, or left out where `change` gives nothing. */
  map(change: (child: SpecNode) => SpecNode | undefined): SpecNode {
    if (this.isScalar) return this;
    const pairs = [...this.children].flatMap(([key, child]): [string, SpecNode][] => {
      const changed = change(child);
      return changed === undefined ? [] : [[key, changed]];
    });
    const children = pairs.map(([, child]) => child);
    return this.isList ? SpecNode.list(children, this.origin) : SpecNode.mapping(pairs, this.origin);
  }

  fail(message: string): never {
    throw new InputError(`${this.origin.file}:${this.origin.line}: ${message}`);
  }
}
