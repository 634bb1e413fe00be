import type { EntryContext } from '../entry-context.js';
import {
  type ConfigNode,
  createList,
  createMap,
  createScalar,
  getText,
  isNull,
  type MapNode,
} from '../syntax/config-node.js';
import { booleanValue } from '../validation/scalar-validators.js';

/** Translates the value of a host's key into `entry`, which has Tower's keys. Locations are preserved. */
export type KeyRule = (value: ConfigNode, entry: MapNode, context: EntryContext) => void;
export type KeyRules = Record<string, KeyRule>;

/** The largest timeout that hosts with a unit of seconds accept. */
const MAX_SECONDS = 3600;

/** A key without a rule gets the one that `otherwise` returns, and by default keeps its name. */
export function applyRules(
  rules: ReadonlyMap<string, KeyRule>,
  from: MapNode,
  entry: MapNode,
  context: EntryContext,
  otherwise?: (key: string) => KeyRule,
): void {
  if (from.duplicates) for (const member of from.duplicates) entry.addDuplicate(member);
  from.members.forEach((value, key) => {
    const rule = rules.get(key);
    if (rule) {
      if (!isNull(value)) rule(value, entry, context);
    } else if (otherwise) otherwise(key)(value, entry, context);
    else setMember(entry, key, value, context);
  });
}

/** Values that apply only if no other key sets the same target. */
const fallbacks = new WeakSet<ConfigNode>();

/** Sets `key`, or `key.inner`. Lists and maps are merged; conflicting scalars are an error. */
export function mapTo(key: string, inner?: string): KeyRule {
  return (value, entry, context) =>
    setMember(entry, key, inner === undefined ? value : createMap(value.location, [[inner, value]]), context);
}

function setMember({ members }: MapNode, key: string, value: ConfigNode, context: EntryContext): void {
  const earlier = members.getOrInsert(key, value);
  if (earlier === value) return;
  members.set(key, isNull(earlier) || fallbacks.has(earlier) ? value : mergeValues(earlier, value, context));
}

function mergeValues(earlier: ConfigNode, value: ConfigNode, context: EntryContext): ConfigNode {
  if (earlier.kind === 'list' && value.kind === 'list')
    return createList(earlier.location, [...earlier.items, ...value.items]);
  if (earlier.kind === 'map' && value.kind === 'map') {
    applyRules(new Map(), value, earlier, context);
  } else if (!isNull(value) && (getText(earlier) === undefined || getText(earlier) !== getText(value))) {
    context.error(value.location, `This value contradicts ${earlier.location.path}. Keep one of the two.`);
  }
  return earlier;
}

/** Sets `key` unless another rule sets it, in either order. */
export function mapToFallback(key: string): KeyRule {
  return (value, { members }) => {
    fallbacks.add(value);
    if (!members.has(key)) members.set(key, value);
  };
}

export function setConstant(key: string, fixed: string | boolean): KeyRule {
  return ({ location }, entry, context) => mapTo(key)(createScalar(location, fixed), entry, context);
}

export function applyAll(...rules: KeyRule[]): KeyRule {
  return (value, entry, context) => {
    for (const rule of rules) rule(value, entry, context);
  };
}

export const ignoreKey: KeyRule = () => {};

export function warnNotApplied(feature: string): KeyRule {
  return ({ location }, _entry, context) => context.warn(location, `Tower does not apply ${feature}.`);
}

export function rejectUnsupported(feature: string): KeyRule {
  return ({ location }, _entry, context) => context.error(location, `Tower does not support ${feature}.`);
}

export function matchBoolean(on: KeyRule, off: KeyRule = ignoreKey): KeyRule {
  return (value, entry, context) => {
    const state = booleanValue.read(value, context);
    if (state !== undefined) (state ? on : off)(value, entry, context);
  };
}

export function matchKind(rules: Partial<Record<ConfigNode['kind'], KeyRule>>, otherwise: KeyRule): KeyRule {
  return (value, entry, context) => (rules[value.kind] ?? otherwise)(value, entry, context);
}

export function matchValue(rules: KeyRules, otherwise: KeyRule): KeyRule {
  const byText = new Map(Object.entries(rules));
  return (value, entry, context) =>
    (byText.get(getText(value)?.toLowerCase() ?? '') ?? otherwise)(value, entry, context);
}

export function applyNested(rules: KeyRules, otherwise?: (key: string) => KeyRule): KeyRule {
  const byKey = new Map(Object.entries(rules));
  return (value, entry, context) => {
    if (value.kind === 'map') applyRules(byKey, value, entry, context, otherwise);
    else context.error(value.location, 'Expected a map of keys and values.');
  };
}

function toNumber(value: ConfigNode): number {
  if (value.kind !== 'scalar' || typeof value.value === 'boolean') return Number.NaN;
  return typeof value.value === 'number' ? value.value : Number(value.text || Number.NaN);
}

/** Applies `rule` to a unitless number below `limit`, and `otherwise` to any other value. */
export function matchBelow(limit: number, rule: KeyRule, otherwise: KeyRule): KeyRule {
  return (value, entry, context) => (toNumber(value) < limit ? rule : otherwise)(value, entry, context);
}

export function fromSeconds(next: KeyRule, min = 0, max = Number.POSITIVE_INFINITY): KeyRule {
  return (value, entry, context) => {
    const ms = Math.min(Math.max(toNumber(value), min), max) * 1000;
    next(Number.isNaN(ms) ? value : createScalar(value.location, ms), entry, context);
  };
}

export const clampedSeconds: KeyRule = fromSeconds(mapTo('timeout'), 1, MAX_SECONDS);

/** For a timeout of unknown unit. Seconds are preferred, so that no call times out early. */
export const ambiguousTimeout: KeyRule = matchBelow(
  MAX_SECONDS + 1,
  applyAll(fromSeconds(mapTo('timeout')), ({ location }, _entry, context) =>
    context.warn(
      location,
      'The timeout could be seconds or milliseconds, and is read as seconds. Add a unit, or specify the host.',
    ),
  ),
  mapTo('timeout'),
);
