import { LosslessInteger } from '@x/protocol';

/** A position in a config. The location of a map member is that of its key. */
export interface SourceLocation {
  file?: string;
  path?: string;
  line?: number;
  column?: number;
}

export interface ScalarNode {
  kind: 'scalar';
  location: SourceLocation;
  value: string | number | boolean | null;
  /** The source text. Unset if the parser discards it. */
  text: string | undefined;
}

export interface ListNode {
  kind: 'list';
  location: SourceLocation;
  items: ConfigNode[];
}

type Member = [key: string, value: ConfigNode];

/** Supplies the members of maps on demand. `id` identifies a map to its source. */
export interface MemberSource {
  /** False only if the map has no such member. */
  mayHaveMember(id: number, key: string): boolean;
  addMembers(id: number, map: MapNode): void;
}

export class MapNode {
  readonly kind = 'map';
  readonly location: SourceLocation;
  readonly #source: MemberSource | undefined;
  readonly #id: number;
  #members: Map<string, ConfigNode> | undefined;
  #duplicates: Member[] | undefined;

  constructor(location: SourceLocation, source?: MemberSource, id = 0) {
    this.location = location;
    this.#source = source;
    this.#id = id;
  }

  get members(): Map<string, ConfigNode> {
    return this.#members ?? this.#loadMembers();
  }

  /** Members that a later one with the same key has replaced. */
  get duplicates(): readonly Member[] | undefined {
    if (!this.#members) this.#loadMembers();
    return this.#duplicates;
  }

  addDuplicate(member: Member): void {
    this.#duplicates ??= [];
    this.#duplicates.push(member);
  }

  getMember(key: string): ConfigNode | undefined {
    return this.#members || this.#source?.mayHaveMember(this.#id, key) ? this.members.get(key) : undefined;
  }

  /** Frees the members, and any change to them, if the source can supply them again. */
  releaseMembers(): void {
    if (!this.#source) return;
    this.#members = undefined;
    this.#duplicates = undefined;
  }

  #loadMembers(): Map<string, ConfigNode> {
    this.#members = new Map();
    this.#source?.addMembers(this.#id, this);
    return this.#members;
  }
}

/** A value from any of the formats. */
export type ConfigNode = ScalarNode | ListNode | MapNode;

const INTEGER_LITERAL = /^([-+]?\d+|0x[\da-fA-F]+|0o[0-7]+)$/;
/** A path shows at most this many characters of a key. */
const MAX_KEY_LENGTH = 200;

export const MAX_DEPTH = 256;
export const TOO_DEEP_MESSAGE = `Values are nested more than ${MAX_DEPTH} deep.`;

export function createScalar(
  location: SourceLocation,
  value: ScalarNode['value'],
  text = String(value),
): ScalarNode {
  return { kind: 'scalar', location, value, text };
}

export function createList(location: SourceLocation, items: ConfigNode[] = []): ListNode {
  return { kind: 'list', location, items };
}

export function createMap(location: SourceLocation, members?: Iterable<[string, ConfigNode]>): MapNode {
  const map = new MapNode(location);
  if (members) for (const [key, node] of members) addMember(map, key, node);
  return map;
}

export function addMember(map: MapNode, key: string, node: ConfigNode): void {
  if (key === '__proto__' || key === 'constructor' || key === 'prototype') return;
  const earlier = map.members.getOrInsert(key, node);
  if (earlier === node) return;
  map.addDuplicate([key, earlier]);
  map.members.set(key, node);
}

/** Formats `path` on demand, since few locations are ever reported. */
class ChildLocation implements SourceLocation {
  readonly #parent: SourceLocation;
  readonly #key: string | number;
  #path: string | undefined;
  readonly file: string | undefined;
  readonly line: number | undefined;
  readonly column: number | undefined;

  constructor(parent: SourceLocation, key: string | number, line?: number, column?: number) {
    this.#parent = parent;
    this.#key = key;
    this.file = parent.file;
    this.line = line;
    this.column = column;
  }

  get path(): string {
    this.#path ??= appendKey(this.#parent.path ?? '', this.#key);
    return this.#path;
  }
}

export function appendKey(path: string, key: string | number): string {
  if (typeof key === 'number') return `${path}[${key}]`;
  const name = key.slice(0, MAX_KEY_LENGTH);
  if (/^[\w$-]+$/.test(name)) return `${path}${path && '.'}${name}`;
  // In `{TOKEN:abc}` or `TOKEN=abc:`, a typo has made a possibly secret value part of the key.
  return `${path}[${JSON.stringify(key.replace(/^([\w-]{2,}[:=]).+/s, '$1…').slice(0, MAX_KEY_LENGTH))}]`;
}

export function getChildLocation(
  parent: SourceLocation,
  key: string | number,
  line?: number,
  column?: number,
): SourceLocation {
  return new ChildLocation(parent, key, line, column);
}

export function getMember(node: ConfigNode | undefined, key: string): ConfigNode | undefined {
  return node?.kind === 'map' ? node.getMember(key) : undefined;
}

export function getNestedMember(node: ConfigNode, keys: string[]): ConfigNode | undefined {
  return keys.reduce<ConfigNode | undefined>(getMember, node);
}

export function listChildren(node: ConfigNode): ConfigNode[] {
  if (node.kind === 'scalar') return [];
  return node.kind === 'list' ? node.items : [...node.members.values()];
}

export function getKeyLocation(node: ConfigNode, key: string): SourceLocation {
  return (getMember(node, key) ?? node).location;
}

export function isNull(node: ConfigNode): boolean {
  return node.kind === 'scalar' && node.value === null;
}

export function getText(node: ConfigNode | undefined): string | undefined {
  return node?.kind === 'scalar' && node.value !== null ? node.text : undefined;
}

export function toValue(node: ConfigNode): unknown {
  if (node.kind === 'scalar') return toExactValue(node);
  if (node.kind === 'list') return node.items.map(toValue);
  return Object.fromEntries([...node.members].map(([key, value]) => [key, toValue(value)]));
}

function toExactValue({ value, text = '' }: ScalarNode): unknown {
  const isRounded = typeof value === 'number' && !Number.isSafeInteger(value) && INTEGER_LITERAL.test(text);
  return isRounded ? new LosslessInteger(BigInt(text)) : value;
}
