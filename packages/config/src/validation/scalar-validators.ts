import { findSecrets, type JsonObject } from '@x/protocol';
import { MAX_DELAY_MS } from '@x/protocol/internal';
import { parseDuration } from '../duration.js';
import { formatSuggestion, nearest, normalizeName } from '../nearest.js';
import { resolvePath } from '../paths.js';
import { toValue } from '../syntax/config-node.js';
import { TENANT_MARKER } from '../tenants/tenant-template.js';
import { expandVariables } from '../variables.js';
import { refineValidator, type Validator } from './validator.js';

const AMBIGUOUS_GROUPING = /^[1-9]\d{0,2}\.\d{3}$/;
const STRING = { type: 'string' };
const VARIABLE = { type: 'string', pattern: '\\$\\{.+\\}' };
const BOOLEAN_WORDS = new Map(
  Object.entries({ true: true, yes: true, on: true, 1: true, false: false, no: false, off: false, 0: false }),
);

/** The source text of a scalar. */
export const literalString: Validator<string> = {
  schema: { type: ['string', 'number', 'boolean'] },
  read(node, context) {
    if (node.kind !== 'scalar') {
      return context.error(
        node.location,
        `Expected a string, but found a ${node.kind}. Quote text that contains ": " or brackets.`,
      );
    }
    if (node.text === undefined)
      return context.error(node.location, 'Quote this value to preserve its source text.');
    if (node.value === null && node.text === '') return context.error(node.location, 'The value is missing.');
    return node.text;
  },
};

/** The source text of a scalar, with variables expanded and `TENANT_MARKER` for each `${tenant}`. */
export const templateString: Validator<string> = {
  schema: literalString.schema,
  read(node, context) {
    const rawText = literalString.read(node, context);
    return rawText && expandVariables(rawText, node.location, context);
  },
};

export const expandedString: Validator<string> = refineValidator(
  templateString,
  templateString.schema,
  (value, { location }, context) =>
    value.includes(TENANT_MARKER)
      ? context.error(
          location,
          '${tenant} is allowed only in "args", "env", "headers" and the paths of "sandbox".',
        )
      : value,
);

export const nonEmptyString: Validator<string> = refineValidator(
  expandedString,
  { type: 'string', minLength: 1 },
  (value, { location }, context) => value.trim() || context.error(location, 'The value is empty.'),
);

export const absolutePath: Validator<string> = {
  ...refineValidator(nonEmptyString, nonEmptyString.schema, (value, _node, context) =>
    resolvePath(value, context.paths),
  ),
  acceptsTilde: true,
};

/** An environment variable name. `$NAME` and `${NAME}` are accepted for `NAME`. */
export const variableName: Validator<string> = refineValidator(
  literalString,
  STRING,
  (rawText, { location }, context) => {
    const name = /^(?:\$\{?(?:env:)?)?([A-Za-z_][\w.()-]*)\}?$/.exec(rawText.trim())?.[1];
    const isToken =
      name && /[a-z]/.test(name) && !(name in context.paths.env) && findSecrets({ args: [name] }).length > 0;
    return name && !isToken
      ? name
      : context.error(location, 'Expected the name of an environment variable, not its value.');
  },
);

export const booleanValue: Validator<boolean> = refineValidator(
  nonEmptyString,
  { anyOf: [{ type: 'boolean' }, VARIABLE] },
  (value, { location }, context) =>
    BOOLEAN_WORDS.get(value.toLowerCase()) ?? context.error(location, 'Expected true or false.'),
);

export function oneOf<const T extends string>(choices: readonly T[]): Validator<T> {
  return refineValidator(
    nonEmptyString,
    { anyOf: [{ enum: choices }, VARIABLE] },
    (value, { location }, context) =>
      choices.find((choice) => normalizeName(choice) === normalizeName(value)) ??
      context.error(
        location,
        `Expected one of ${choices.join(', ')}.${formatSuggestion(nearest(value, choices, 1))}`,
      ),
  );
}

interface Range {
  type: 'integer' | 'number';
  minimum: number;
  maximum?: number;
}

export function numberInRange(range: Range): Validator<number> {
  const { type, minimum, maximum = Number.MAX_SAFE_INTEGER } = range;
  const bounds = range.maximum === undefined ? `of ${minimum} or more` : `from ${minimum} to ${maximum}`;
  const expected = `Expected ${type === 'integer' ? 'an integer' : 'a number'} ${bounds}.`;
  return createNumberValidator({ ...range }, VARIABLE, expected, (input) => {
    const value = Number(input);
    return value >= minimum && value <= maximum && (type === 'number' || Number.isInteger(value))
      ? value
      : undefined;
  });
}

export function createDurationValidator(minimum: number): Validator<number> {
  const expected = `Expected milliseconds or a duration such as "30s", from ${minimum} ms to 24 days.`;
  const textSchema = { type: 'string', pattern: '^(\\d+|([\\d.]+ ?[A-Za-z]+ ?)+)$|\\$\\{.+\\}' };
  return createNumberValidator(
    { type: 'integer', minimum, maximum: MAX_DELAY_MS },
    textSchema,
    expected,
    (input) => {
      const ms = parseDuration(input);
      return ms !== undefined && ms >= minimum && ms <= MAX_DELAY_MS ? Math.round(ms) : undefined;
    },
  );
}

function createNumberValidator(
  asNumber: JsonObject,
  asText: JsonObject,
  expected: string,
  convert: (input: number | string) => number | undefined,
): Validator<number> {
  return {
    schema: { anyOf: [asNumber, asText] },
    read(node, context) {
      if (node.kind !== 'scalar') return context.error(node.location, expected);
      const input = typeof node.value === 'number' ? node.value : nonEmptyString.read(node, context);
      if (input === undefined) return undefined;
      if (asNumber.type === 'integer' && AMBIGUOUS_GROUPING.test(node.text ?? '')) {
        return context.error(
          node.location,
          'The number is ambiguous: the point may separate thousands or a fraction. Remove the point.',
        );
      }
      return convert(input) ?? context.error(node.location, expected);
    },
  };
}

export const uncheckedObject: Validator<JsonObject> = {
  schema: { type: 'object' },
  read: (node, context) =>
    node.kind === 'map'
      ? (toValue(node) as JsonObject)
      : context.error(node.location, 'Expected a map of keys and values.'),
};

export const positiveInteger: Validator<number> = numberInRange({ type: 'integer', minimum: 1 });

/** Matching costs at most the product of this limit and the length of a name. */
const MAX_GLOB_LENGTH = 256;

export const globPattern: Validator<string> = refineValidator(
  nonEmptyString,
  nonEmptyString.schema,
  (value, { location }, context) => {
    if (value.length > MAX_GLOB_LENGTH)
      return context.error(
        location,
        `The glob has ${value.length} characters, over the limit of ${MAX_GLOB_LENGTH}.`,
      );
    return /[,{[]/.test(value)
      ? context.error(location, 'Expected one name or glob per item; the wildcards are * and ?.')
      : value;
  },
);

export function urlWithScheme(...schemes: string[]): Validator<string> {
  const prefixes = schemes.map((scheme) => `${scheme}://`);
  return refineValidator(nonEmptyString, nonEmptyString.schema, (value, { location }, context) =>
    prefixes.some((prefix) => value.toLowerCase().startsWith(prefix)) && URL.canParse(value)
      ? value
      : context.error(location, `Expected an absolute URL that starts with ${prefixes.join(' or ')}.`),
  );
}
