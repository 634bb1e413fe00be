import type { JsonObject } from '@x/protocol';
import type { EntryContext } from '../entry-context.js';
import { formatSuggestion, nearest } from '../nearest.js';
import {
  type ConfigNode,
  getMember,
  isNull,
  type MapNode,
  type SourceLocation,
} from '../syntax/config-node.js';

/** Validates and converts one kind of value. `schema` describes the same constraints to editors. */
export interface Validator<T> {
  schema: JsonObject;
  acceptsTilde?: boolean;
  /** Set for a restriction, which a missing value must not silently lift. */
  requiresValue?: boolean;
  /** Returns `undefined` if the value is unset, or invalid and reported to `context`. */
  read(node: ConfigNode, context: EntryContext): T | undefined;
}

/** One validator for each property of `T`. */
export type FieldValidators<T> = { [Key in keyof T]-?: Validator<T[Key]> };

export function withDescription<T>(description: string, validator: Validator<T>): Validator<T> {
  return { ...validator, schema: { description, ...validator.schema } };
}

export function refineValidator<A, B>(
  validator: Validator<A>,
  schema: JsonObject,
  next: (value: A, node: ConfigNode, context: EntryContext) => B | undefined,
): Validator<B> {
  return {
    schema,
    read(node, context) {
      const value = validator.read(node, context);
      return value === undefined ? undefined : next(value, node, context);
    },
  };
}

/** A single value is accepted as a list of one item. */
export function listOf<T>(item: Validator<T>): Validator<T[]> {
  return {
    schema: { type: 'array', items: item.schema },
    read(node, context) {
      if (isNull(node)) return undefined;
      const items = node.kind === 'list' ? node.items : [node];
      const values = items.map((each) => item.read(each, context));
      return values.includes(undefined) ? values.filter((value) => value !== undefined) : (values as T[]);
    },
  };
}

/** Keys outside `fields` are validated by `rest` if it is given, else passed to `onUnknownKey`. */
export function mapOf<T>(
  fields: Record<string, Validator<unknown>>,
  rest?: Validator<unknown>,
  onUnknownKey: UnknownKeyHandler = warnUnknownKey,
): Validator<T> {
  const validators = new Map(Object.entries(fields));
  const properties = Object.fromEntries([...validators].map(([key, validator]) => [key, validator.schema]));
  return {
    schema: {
      type: 'object',
      ...(validators.size > 0 && { properties }),
      additionalProperties: rest?.schema ?? false,
    },
    read(node, context) {
      if (isNull(node)) return undefined;
      if (node.kind !== 'map') return context.error(node.location, 'Expected a map of keys and values.');
      warnDuplicateKeys(node, context);
      const result: Record<string, unknown> = {};
      node.members.forEach((child, key) => {
        const validator = validators.get(key) ?? rest;
        if (!validator) onUnknownKey(key, validators.keys(), child.location, context);
        // A null value means unset, but in a path YAML's `~` is the home directory.
        if (isNull(child) && !(validator?.acceptsTilde && child.kind === 'scalar' && child.text === '~')) {
          if (validator?.requiresValue || (context.isStrict && child.location.file))
            context.error(child.location, 'The value is missing. Set it, or remove the key.');
          return;
        }
        const value = validator?.read(child, context);
        if (value !== undefined) result[key] = value;
      });
      return result as T;
    },
  };
}

export function objectOf<T>(fields: FieldValidators<T>, onUnknownKey?: UnknownKeyHandler): Validator<T> {
  return mapOf(fields, undefined, onUnknownKey);
}

export function requireKeys<T>(keys: (keyof T & string)[], validator: Validator<T>): Validator<T> {
  return refineValidator(validator, { ...validator.schema, required: keys }, (value, node, context) => {
    for (const key of keys) {
      const member = getMember(node, key);
      if (!member || isNull(member)) context.error(node.location, `The key "${key}" is required.`);
    }
    return value;
  });
}

export type UnknownKeyHandler = (
  key: string,
  known: Iterable<string>,
  location: SourceLocation,
  context: EntryContext,
) => void;

export const rejectUnknownKey: UnknownKeyHandler = (key, known, location, context) =>
  context.error(location, `This key is unknown.${formatSuggestion(nearest(key, known, 1))}`);

export const warnUnknownKey: UnknownKeyHandler = (key, known, location, context) =>
  context.isStrict
    ? rejectUnknownKey(key, known, location, context)
    : context.warn(location, `This key is unknown and ignored.${formatSuggestion(nearest(key, known, 1))}`);

function warnDuplicateKeys({ duplicates }: MapNode, context: EntryContext): void {
  if (!duplicates) return;
  for (const [, { location }] of duplicates)
    context.warn(location, 'Duplicate key: only the last value is used.');
}
